import { existsSync } from "node:fs";
import { z } from "zod";
import { notFound } from "../../film/find.ts";
import { filesIn, totalBytes } from "../../film/storage/held_files.ts";
import type { Records } from "../../model/film.ts";
import type { PurgedTable } from "../../model/purge.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Project } from "../../store/project.ts";
import { REMOVED_FOLDER, RemovedFolder } from "../../store/removed_folder.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { ADDS, defineCommand, READS, SETS } from "../command.ts";
import { page } from "../paging.ts";
import { refuseDuringExport } from "./free_space.ts";
import { Inventory } from "./inventory.ts";
import { choiceArguments, plannedItems, planPurge } from "./purge_plan.ts";

const KEPT_SHOWN = 200;

export const planPurgeCommand = defineCommand({
  name: "plan_purge",
  title: "Plan a Purge",
  description: "What a Purge would move to _Removed/, and what it would keep and why. Changes nothing.",
  input: z.strictObject({ ...choiceArguments, cursor: cursorArgument }),
  hints: READS,
  filmmakerOnly: true,
  run({ cursor, ...choice }, { project, budget }) {
    const plan = planPurge(new Inventory(project), choice);
    const items = plannedItems(project.film, plan);
    return {
      plan: plan.digest,
      count: items.length,
      bytes: totalBytes(plan.files),
      played_count: items.filter((item) => item.played).length,
      kept_count: plan.kept.length,
      kept: plan.kept.slice(0, KEPT_SHOWN),
      ...page(items, (item) => item, { cursor, budget }),
    };
  },
});

export const purge = defineCommand({
  name: "purge",
  title: "Purge",
  description: "Moves the media that plan_purge listed to _Removed/. Space is freed when _Removed/ is emptied.",
  input: z.strictObject({ ...choiceArguments, plan: idArgument.describe("From plan_purge, for the same choice") }),
  hints: SETS,
  filmmakerOnly: true,
  run({ plan: agreed, ...choice }, { project }) {
    refuseDuringExport(project);
    const plan = planPurge(new Inventory(project), choice);
    if (plan.digest !== agreed) {
      throw new StudioError("conflict", "The film has changed since that plan, so nothing was purged. Plan it again.");
    }
    const count = plan.items.length + plan.unusedFiles.length;
    if (count === 0) return { count, bytes: 0 };

    // Records go before files: a crash in between leaves unused files, never a record without its file.
    const removed = new RemovedFolder(project.folder);
    const records = plan.items.flatMap(({ table, records }) => records.map((record) => ({ table, record })));
    const name = removed.begin(records);
    const imported = records.filter(({ table }) => table !== "renditions").map(({ record }) => record.id);
    try {
      project.record((tx) => records.forEach(({ table, record }) => tx.remove(table, record.id as never)), {
        alongside: () => project.history.forget(imported),
      });
    } catch (error) {
      removed.discard(name);
      throw error;
    }
    const stuck = new Set(removed.moveIn(name, plan.files.map(({ path }) => path)));
    const bytes = totalBytes(plan.files.filter(({ path }) => !stuck.has(path)));
    return { purge: name, count, bytes, ...stuck.size > 0 && { files_not_moved: stuck.size } };
  },
});

export const restorePurge = defineCommand({
  name: "restore_purge",
  title: "Restore a Purge",
  description: "Brings back what a Purge moved to _Removed/.",
  input: z.strictObject({ purge: idArgument.optional().describe("From get_storage; the last one by default") }),
  hints: ADDS,
  filmmakerOnly: true,
  run({ purge: named }, { project }) {
    const removed = new RemovedFolder(project.folder);
    const purges = removed.purges();
    if (purges.length === 0) throw new StudioError("not_found", `${REMOVED_FOLDER}/ holds no Purge to restore.`);
    const name = named ?? purges.at(-1)!;
    if (!purges.includes(name)) throw notFound("Purge", name, purges, "get_storage");

    const records = removed.records(name);
    const files = removed.moveBack(name);
    const restored = records.filter(({ table, record }) => canReturn(project, table, record));
    project.record((tx) => restored.forEach(({ table, record }) => tx.put(table, record as never)));
    removed.discard(name);
    return { purge: name, files, restored: restored.length, left_out: records.length - restored.length };
  },
});

/** Not with none of its files, and not a Rendition that has been rebuilt meanwhile or whose Take is gone. */
function canReturn({ film, media }: Project, table: PurgedTable, record: { id: string }): boolean {
  if (!filesIn(record).some((file) => existsSync(media.path(file)))) return false;
  if (table !== "renditions") return true;
  const { take_id, kind } = record as Records["renditions"];
  const rebuilt = film.renditions.by("take_id", take_id).some((rendition) => rendition.kind === kind);
  return film.takes.get(take_id) !== undefined && !rebuilt;
}
