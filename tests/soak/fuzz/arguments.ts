import { join } from "node:path";
import type { Command } from "../../../core/commands/command.ts";
import type { ReadyCall } from "../../../notices/fix.ts";
import type { Film } from "../../../core/model/film.ts";
import { toTool } from "../../../mcp/tool_list.ts";
import type { Json } from "../../support/mcp_client.ts";
import type { Dice } from "./dice.ts";
import { type Files, likelyValues, namesIn } from "./vocabulary.ts";

export interface Scope {
  readonly dice: Dice;
  readonly film: Film;
  readonly files: Files;
  readonly commands: readonly Command[];
  /** The chance that a value is an odd one. */
  readonly mischief: number;
}

const ODD_TEXT = [
  "",
  " ",
  "\0",
  "a\nb\r\n\tc",
  "\ud800",
  "🎞️ é 映画 \u202eمرحبا",
  "__proto__",
  "constructor",
  "toString",
  "$& $1 ([*+?\\",
  "'); -- \" <b>&amp;</b> ]]> =1+1 %s %d",
  "../..",
  "CON",
  "-1",
  "1e309",
  "{{Ada}} {Ada} <Picture 9> <Subject 1> @Ada {",
  "<<<<<<< ours\n=======\n>>>>>>> theirs",
  "shot_",
  "set_look_999",
  "set_location_1_lighting_999",
  "atlas_1",
  "take_999",
  "1A.999",
];
const ODD_NUMBERS = [0, -1, 0.001, 0.5, 1 / 3, 15.01, 999, 86_400, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308];
const WRONG_TYPES = [null, true, 7, "seven", [], [null], [[]], {}, { id: 1 }];
const LENGTHS = [60, 200, 300, 1000, 2000, 5000, 14_000, 20_000, 40_000];

/** Arguments drawn from a command's published schema. Every path lies in the test's own folder. */
export function drawCall(command: Command, scope: Scope): ReadyCall {
  const { dice } = scope;
  if (command.name === "run_batch") {
    const others = scope.commands.filter((other) => !Object.values(other.paths ?? {}).includes("project"));
    const steps = Array.from({ length: dice.between(1, 4) }, () => drawCall(dice.pick(others), scope));
    return { tool: command.name, arguments: { steps, stop_on_error: dice.chance(0.3) } };
  }
  const args = drawObject(schemaOf(command), scope);
  // A command that only hands its path on to another does not declare it.
  for (const [name, access] of Object.entries({ path: "project", ...command.paths })) {
    // With no path, list_folder would look at the home folder.
    if (name in args || command.name === "list_folder") args[name] = drawPath(command.name, access, scope);
  }
  // Left to its default or drawn freely, a wait would be most of the run.
  if (command.name === "wait_for_jobs") args.timeout_seconds = dice.pick([0, 0.01, 0.2]);
  return { tool: command.name, arguments: args };
}

const schemas = new Map<Command, Json>();

function schemaOf(command: Command): Json {
  if (!schemas.has(command)) schemas.set(command, toTool(command).inputSchema);
  return schemas.get(command);
}

function draw(schema: Json, name: string, scope: Scope): Json {
  const { dice, mischief } = scope;
  if (dice.chance(mischief / 6)) return dice.pick(WRONG_TYPES);
  if (schema.anyOf) return draw(dice.pick(schema.anyOf), name, scope);
  if (schema.enum) return dice.pick(schema.enum);
  const types = [schema.type].flat();
  if (/\bnull\b/.test(schema.description ?? "") && dice.chance(0.2)) return null;
  switch (types[0]) {
    case "object":
      return drawObject(schema, scope);
    case "array":
      return drawArray(schema, name, scope);
    case "boolean":
      return dice.chance(name === "dry_run" ? 0.3 : 0.65);
    case "integer":
    case "number":
      return drawNumber(schema, types[0] === "integer", scope);
    default:
      return drawText(name, scope);
  }
}

function drawObject({ properties = {}, required = [] }: Json, scope: Scope): Json {
  const names = Object.keys(properties);
  const density = scope.dice.pick([1, 2, 3]) / Math.max(4, names.length - required.length);
  const given = names.filter((name) => scope.dice.chance(required.includes(name) ? 1 - scope.mischief / 8 : density));
  return Object.fromEntries(given.map((name) => [name, draw(properties[name], name, scope)]));
}

function drawArray({ items, maxItems = Infinity }: Json, name: string, scope: Scope): Json[] {
  const { dice, mischief } = scope;
  if (!dice.chance(mischief)) return Array.from({ length: dice.pick([1, 1, 2, 3]) }, () => draw(items, name, scope));
  const few = [1, 2].map(() => draw(items, name, { ...scope, mischief: 0 }));
  return Array.from({ length: Math.min(maxItems, dice.pick([0, 2, 12, 50, 200, 1000])) }, () => dice.pick(few));
}

function drawNumber(schema: Json, whole: boolean, { dice, mischief }: Scope): number {
  const least = Math.max(schema.minimum ?? 0, 0);
  if (dice.chance(mischief)) return dice.pick([...ODD_NUMBERS, least, schema.maximum ?? 64]);
  return least + (whole ? dice.pick([0, 0, 1, 2, 64]) : dice.pick([0, 0.25, 0.5, 1, 1.5, 2, 2.75, 4, 16, 128]));
}

function drawText(name: string, { dice, film, mischief }: Scope): string {
  const likely = likelyValues(film, name);
  const plain = (): string => dice.pick(likely.length > 0 ? likely : ["Rain on the glass.", "Ada waits", "close"]);
  if (!dice.chance(likely.length > 0 ? mischief : 3 * mischief)) return plain();
  return dice.pick([
    () => dice.pick(ODD_TEXT),
    () => dice.pick(ODD_TEXT),
    () => dice.pick(namesIn(film)),
    () => ` ${plain().toUpperCase()} `,
    () => plain() + dice.pick(ODD_TEXT),
    () => "".padEnd(dice.pick(LENGTHS), dice.pick(["word ", "x", '"', "映", "A line.\n", "\u0001"])),
  ])();
}

function drawPath(tool: string, access: string, { dice, files, mischief }: Scope): string {
  if (dice.chance(mischief)) return dice.pick([...files.junk, ...files.scripts, ...files.pictures, ...files.sounds]);
  if (access !== "read") return join(files.folder, `new ${dice.between(1, 1e6)}${dice.pick(["", ".png", ".jpg"])}`);
  if (/script/.test(tool)) return dice.pick(files.scripts);
  if (/voice|performance/.test(tool)) return dice.pick(files.sounds);
  return tool === "list_folder" ? files.folder : dice.pick(files.pictures);
}
