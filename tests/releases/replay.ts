import { COMMANDS } from "../../core/commands/all_commands.ts";
import { plainWan } from "../comfy/saved_workflows.ts";
import { humVoices } from "../sound/table_voices.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { beeps, plainPicture, startQuickStudio, WHOLE_SCRIPT } from "../support/whole_film.ts";
import { allowedArguments } from "./allowed_calls.ts";
import { unpackRelease } from "./release.ts";
import { outsideClip } from "./stored_film.ts";

/** What a release did with one tool's `allowedArguments`. */
export interface Acceptance {
  readonly tool: string;
  /** The places in that list of the calls that it refused for their arguments alone. */
  readonly refused: readonly number[];
  /** The plainest call, with the defaults that it was given. */
  readonly filled: Json;
}

/** A call that went through, and the shape of its result. */
export interface Answered {
  readonly tool: string;
  readonly arguments: object;
  readonly shape: Json;
}

/** Sends every call that these listings allow. */
export async function sendAllowedCalls(tools: readonly Json[]): Promise<Acceptance[]> {
  await using studio = await startStudio();
  const acceptances: Acceptance[] = [];
  for (const { name: tool, inputSchema } of tools) {
    const calls = allowedArguments(inputSchema);
    const refused: number[] = [];
    for (const [index, args] of calls.entries()) {
      const { isError, content } = await studio.raw(tool, args);
      if (isError && new RegExp(`^${tool}(:| has no argument) `).test(content[0].text)) refused.push(index);
    }
    const filled = COMMANDS.find(({ name }) => name === tool)!.input.safeParse(calls[0]).data ?? {};
    acceptances.push({ tool, refused, filled });
  }
  return acceptances;
}

/** Makes these calls, in order, beside a release's Project. Throws at the first that fails. */
export async function sendTour(version: string, calls: readonly Omit<Answered, "shape">[]): Promise<Answered[]> {
  await using studio = await startQuickStudio({ project: false });
  humVoices(studio);
  await layOutFiles(studio, version);
  const placed = (_: string, value: unknown): unknown =>
    typeof value === "string" && value.startsWith("<files>/") ? studio.folder.join(value.slice(8)) : value;
  const answers: Answered[] = [];
  for (const { tool, arguments: args } of calls) {
    const { isError, content } = await studio.raw(tool, JSON.parse(JSON.stringify(args), placed));
    if (isError) throw new Error(`${tool} ${JSON.stringify(args)} failed: ${content[0].text}`);
    answers.push({ tool, arguments: args, shape: shapeOf(JSON.parse(content[0].text)) });
  }
  return answers;
}

async function layOutFiles({ folder }: TestStudio, version: string): Promise<void> {
  unpackRelease(version, folder.join("film"));
  await Promise.all([beeps(folder), plainPicture(folder, "#112233"), outsideClip(folder)]);
  await folder.write("workflow.json", JSON.stringify(plainWan()));
  await folder.write("draft.fountain", WHOLE_SCRIPT.replace("Goodbye.", "Good night."));
}

/** A value's fields and types. A list's shape is one item, which has the fields of them all. */
function shapeOf(value: Json): Json {
  if (value === null || typeof value !== "object") return value === null ? "null" : typeof value;
  if (Array.isArray(value)) return value.length > 0 ? [value.map(shapeOf).reduce(joined)] : [];
  // A ready call's arguments are whatever its tool takes.
  const fields = Object.entries(value).map(([key, inner]) => [key, key === "arguments" ? {} : shapeOf(inner)]);
  return Object.fromEntries(fields);
}

function joined(a: Json, b: Json): Json {
  if (typeof a !== "object" || typeof b !== "object") return a === undefined || a === "null" ? b : a;
  const keys = Object.keys({ ...a, ...b });
  return Object.assign(
    Array.isArray(a) ? [] : {},
    Object.fromEntries(keys.map((key) => [key, joined(a[key], b[key])])),
  );
}

/** The fields that a result has lost or retyped. */
export function brokenFields(was: Json, now: Json, path: string): string[] {
  if (now === undefined) return [`${path} is gone`];
  if (typeof was !== "object" || typeof now !== "object" || Array.isArray(was) !== Array.isArray(now)) {
    return was === now ? [] : [`${path} was ${JSON.stringify(was)} and is ${JSON.stringify(now)}`];
  }
  return Object.keys(was).flatMap((key) => brokenFields(was[key], now[key], `${path}.${key}`));
}
