import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { ReadyCall } from "../../../notices/fix.ts";
import { TABLE_NAMES } from "../../../core/model/film.ts";
import type { Author } from "../../../core/model/step.ts";
import { Project } from "../../../core/store/project.ts";
import { everyRead } from "../../support/every_read.ts";
import { recordsOf } from "../../support/records.ts";
import { drawCall, type Scope } from "./arguments.ts";
import type { Dice } from "./dice.ts";
import type { Files } from "./vocabulary.ts";
import type { Witness } from "./witness.ts";

/** They belong to the machine and not to a film, and could point the studio at any address. */
const NOT_FUZZED = ["get_app_settings", "update_app_settings", "regenerate_token"];

/** What pulls records from under other records, and so comes up more often than its share. */
const UPHEAVALS = [
  ...["undo", "undo", "undo", "redo", "redo", "import_script", "merge_entities", "merge_entities"],
  ...["delete_entity", "delete_coverage", "update_lines", "create_entity", "plan_coverage", "update_lighting"],
];

const SLOW = [
  ...["import_tile_image", "import_voice_clip", "import_keyframe", "import_performance", "import_script", "add_panel"],
  ...["update_performance", "bounce_performance", "generate_tile", "edit_tile", "generate_keyframe", "edit_keyframe"],
  ...["queue_take", "reroll_takes", "promote_takes", "retry_takes", "view_take", "view_image", "preview_atlas"],
  ...["export_edit_package", "render_animatic"],
];

/** More than this are cancelled, since rendering a thousand Takes would find nothing new. */
const MAX_UNFINISHED = 4;

/** A refused call is drawn again, so that tools whose arguments must agree with each other also get their turn. */
const MAX_TRIES = 6;

/** Makes `length` random calls on the open Project. */
export async function playSequence(witness: Witness, dice: Dice, files: Files, length: number): Promise<void> {
  const { dispatcher } = witness.studio.app;
  const all = dispatcher.commandsFor("filmmaker").filter(({ name }) => !NOT_FUZZED.includes(name));
  const home = witness.project.folder;
  witness.checkState({ tool: "open_project", arguments: {} });
  for (let count = 0; count < length; count++) {
    const caller: Author = dice.chance(0.7) ? "agent" : "filmmaker";
    const commands = all.filter((command) => caller === "filmmaker" || !command.filmmakerOnly);
    const command = dice.chance(0.15) ? dispatcher.find(dice.pick(UPHEAVALS), caller) : dice.pick(all);
    const scope: Scope = { dice, files, commands, film: witness.project.film, mischief: dice.pick([0, 0, 0.1, 0.3]) };
    for (let tries = 0, done = false; tries < MAX_TRIES && !done; tries++) {
      const call = await agreed(witness, drawCall(command, scope));
      done = !(await witness.call(call, command.filmmakerOnly ? "filmmaker" : caller)).error;
      if (witness.project.folder !== home) await witness.studio.call("open_project", { path: home });
      witness.checkState(call);
    }
    await thinQueue(witness);
    if (count % 60 === 59) await readEverything(witness);
  }
}

/** Starts calls that do slow work, and pulls the film about under them. */
export async function playOverlaps(witness: Witness, dice: Dice, files: Files, rounds: number): Promise<void> {
  const { dispatcher } = witness.studio.app;
  async function play(tools: readonly string[], tries: number): Promise<void> {
    const command = dispatcher.find(dice.pick(tools), "filmmaker");
    const scope: Scope = { dice, files, commands: [], film: witness.project.film, mischief: 0 };
    const { error } = await witness.call(await agreed(witness, drawCall(command, scope), false), "filmmaker", {
      alone: false,
    });
    if (error && tries > 1) await play([command.name], tries - 1);
  }
  for (let round = 0; round < rounds; round++) {
    const slow = Promise.all([1, 2, 3].map(() => play(SLOW, 2 * MAX_TRIES)));
    for (let count = 0; count < 4; count++) {
      await sleep(dice.pick([0, 2, 20]));
      await play([...UPHEAVALS, "purge", "update_reference_set", "delete_failed_takes"], MAX_TRIES);
    }
    await slow;
    witness.checkState({ tool: "overlapping calls", arguments: { round } });
    await thinQueue(witness);
  }
}

/** Removes or cuts short about a third of the Project's files, as a bad copy would. */
export function damageFiles(folder: string, dice: Dice): void {
  for (const part of ["media", "cache"]) {
    const entries = readdirSync(join(folder, part), { recursive: true, withFileTypes: true });
    for (const entry of entries.filter((entry) => entry.isFile() && dice.chance(0.35))) {
      const path = join(entry.parentPath, entry.name);
      if (dice.chance(0.5)) Deno.removeSync(path);
      else Deno.truncateSync(path, dice.pick([0, 20, 300]));
    }
  }
}

/** A Purge needs the digest of its plan, which no draw would hit. */
async function agreed(witness: Witness, call: ReadyCall, alone = true): Promise<ReadyCall> {
  if (call.tool !== "purge") return call;
  const { plan: _, ...choice } = call.arguments;
  const { result } = await witness.call({ tool: "plan_purge", arguments: choice }, "filmmaker", { alone });
  return result ? { tool: "purge", arguments: { ...choice, plan: result.plan } } : call;
}

async function thinQueue(witness: Witness): Promise<void> {
  const job_ids = witness.project.film.jobs.by("state", "queued").slice(MAX_UNFINISHED, 5000).map(({ id }) => id);
  if (job_ids.length > 0) await witness.call({ tool: "control_queue", arguments: { action: "cancel", job_ids } });
}

export async function readEverything(witness: Witness): Promise<void> {
  const { film } = witness.project;
  const screens = [
    ...["get_window", "get_storage", "list_images", "list_dailies_scenes", "get_cut_outline"]
      .map((tool) => ({ tool, arguments: {} })),
    ...film.scenes.all().filter((scene) => !scene.omitted).slice(0, 4)
      .map(({ id }) => ({ tool: "get_cut_scene", arguments: { scene: id } })),
    ...film.shots.all().slice(0, 6).map(({ id }) => ({ tool: "get_dailies", arguments: { shot: id } })),
  ];
  for (const [caller, calls] of [["agent", everyRead(film, 6)], ["filmmaker", screens]] as const) {
    for (const call of calls) {
      const { error } = await witness.call(call, caller);
      if (error && error.kind !== "internal") witness.note(`${call.tool}: ${error.message}`, call.arguments);
    }
  }
}

/** Undoes every step and redoes them all, reading on the way, and finds each state as it was left. */
export async function rewind(witness: Witness, dice: Dice): Promise<void> {
  const { history } = witness.project;
  for (const [tool, next] of [["undo", () => history.nextUndo()], ["redo", () => history.nextRedo()]] as const) {
    while (next()) {
      const call = { tool, arguments: {} };
      const { error } = await witness.call(call, "filmmaker");
      if (error) return witness.note(`${tool}: ${error.message}`);
      witness.checkState(call);
      if (dice.chance(0.03) || !next()) await readEverything(witness);
    }
  }
}

/** Closes the Project, and compares what was in memory with what the database gives back. */
export async function reopen(witness: Witness): Promise<void> {
  const { film, folder } = witness.project;
  const { studio } = witness.studio.app;
  await studio.close();
  const reopened = Project.open(folder);
  const unlike = TABLE_NAMES.filter((name) =>
    !isDeepStrictEqual(recordsOf(film, [name]), recordsOf(reopened.film, [name]))
  );
  reopened.close();
  if (unlike.length > 0) witness.note(`reopening changed ${unlike}`);
  await studio.open(folder);
}
