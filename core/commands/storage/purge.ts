import { z } from "zod";
import { totalBytes } from "../../film/storage/held_files.ts";
import { storageNotices } from "../../film/storage/storage_notices.ts";
import { StudioError } from "../../model/studio_error.ts";
import { RemovedFolder } from "../../store/removed_folder.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { defineCommand, READS, SETS } from "../command.ts";
import { page } from "../paging.ts";
import { refuseDuringExport } from "./free_space.ts";
import { choiceArguments, planChosenPurge, plannedItems } from "./purge_plan.ts";

const KEPT_SHOWN = 200;

export const planPurgeCommand = defineCommand({
  name: "plan_purge",
  title: "Plan a Purge",
  description: "What a Purge would move to _Removed/, and what it would keep and why. Changes nothing.",
  input: z.strictObject({ ...choiceArguments, cursor: cursorArgument }),
  hints: READS,
  filmmakerOnly: true,
  run({ cursor, ...choice }, { project, budget }) {
    const plan = planChosenPurge(project, choice);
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
    const plan = planChosenPurge(project, choice);
    if (plan.digest !== agreed) throw new StudioError("conflict", storageNotices.purge_plan_outdated());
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
    const warnings = [storageNotices.files_not_moved({ count: stuck.size })];
    return { purge: name, count, bytes, ...stuck.size > 0 && { files_not_moved: stuck.size, warnings } };
  },
});
