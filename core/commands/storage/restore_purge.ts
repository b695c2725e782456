import { existsSync } from "node:fs";
import { z } from "zod";
import { findTakes, notFound } from "../../film/find.ts";
import { filesIn } from "../../film/storage/held_files.ts";
import { storageNotices } from "../../film/storage/storage_notices.ts";
import type { Film } from "../../model/film.ts";
import type { Rendition } from "../../model/rendition.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Project } from "../../store/project.ts";
import { type PurgedRecords, RemovedFolder } from "../../store/removed_folder.ts";
import { idArgument, idsArgument } from "../arguments.ts";
import { ADDS, type Context, defineCommand } from "../command.ts";

export const restorePurge = defineCommand({
  name: "restore_purge",
  title: "Restore a Purge",
  description: "Brings back what a Purge moved to _Removed/. A rebuild that waits for one of its Takes is cancelled.",
  input: z.strictObject({ purge: idArgument.optional().describe("From get_storage; the last one by default") }),
  hints: ADDS,
  filmmakerOnly: true,
  async run({ purge: named }, context) {
    const { project } = context;
    const removed = new RemovedFolder(project.folder);
    const purges = removed.purges();
    if (purges.length === 0) throw new StudioError("not_found", storageNotices.no_purge());
    const name = named ?? purges.at(-1)!;
    if (!purges.includes(name)) throw notFound("Purge", name, purges, "get_storage");

    const records = removed.records(name);
    const files = removed.moveBack(name);
    const restored = records.filter((purged) =>
      filesIn(purged.record).some((file) => existsSync(project.media.path(file))) && isWanted(project.film, purged)
    );
    project.record((tx) => restored.forEach(({ table, record }) => tx.put(table, record as never)));
    removed.discard(name);
    await cancelRebuilds(context, renditionsAmong(restored));
    const left_out = records.length - restored.length;
    const warnings = left_out > 0 ? [storageNotices.purge_left_out({ count: left_out })] : undefined;
    return { purge: name, files, restored: restored.length, left_out, warnings };
  },
});

export const restorePurgedTakes = defineCommand({
  name: "restore_purged_takes",
  title: "Restore purged Takes",
  description: "Brings these Takes back from _Removed/, and leaves the rest of their Purges there.",
  input: z.strictObject({ takes: idsArgument }),
  hints: ADDS,
  filmmakerOnly: true,
  async run({ takes: named }, context) {
    const { project } = context;
    const takes = findTakes(project.film, named);
    const waiting = removedRenditions(project);
    const lacking = takes.find((take) => !waiting.has(take.id));
    if (lacking) throw new StudioError("not_found", storageNotices.take_not_purged({ slate: lacking.label }));

    const renditions = takes.flatMap((take) => waiting.get(take.id)!);
    const removed = new RemovedFolder(project.folder);
    const files = removed.moveFilesBack(filesIn(renditions).map(({ path }) => path));
    project.record((tx) => renditions.forEach((rendition) => tx.put("renditions", rendition)));
    removed.forget(new Set(renditions.map(({ id }) => id)));
    await cancelRebuilds(context, renditions);
    return { takes: takes.map(({ label }) => label), files };
  },
});

/** Whether a Take lacks a video that is still in `_Removed/`, so that restoring it would save a render. */
export function isRestorable(project: Project, take: Take): boolean {
  return removedRenditions(project, take).size > 0;
}

/** By Take, the purged Renditions that can come back: the newest of each kind. */
export function removedRenditions({ folder, film, media }: Project, only?: Take): Map<Take["id"], Rendition[]> {
  const removed = new RemovedFolder(folder);
  const returning = removed.purges().flatMap((name) => {
    const records = removed.readableRecords(name).filter(({ record }) => !only || record.take_id === only.id);
    return renditionsAmong(records.filter((purged) => isWanted(film, purged)))
      .filter(({ master }) => removed.holds(name, master.path) || media.holds(master));
  });
  const newest = new Map(returning.map((rendition) => [`${rendition.take_id} ${rendition.kind}`, rendition]));
  return Map.groupBy(newest.values(), ({ take_id }) => take_id);
}

export function renditionsAmong(records: PurgedRecords): Rendition[] {
  return records.flatMap(({ table, record }) => table === "renditions" ? record as unknown as Rendition : []);
}

/** Not a Rendition that has been rebuilt meanwhile, or whose Take is gone. */
function isWanted(film: Film, purged: PurgedRecords[number]): boolean {
  return renditionsAmong([purged]).every(({ take_id, kind }) =>
    film.takes.get(take_id) && !film.renditions.by("take_id", take_id).some((rendition) => rendition.kind === kind)
  );
}

async function cancelRebuilds({ film, dispatch }: Context, renditions: readonly Rendition[]): Promise<void> {
  const job_ids = renditions.flatMap(({ take_id, kind }) =>
    film.jobs.by("subject_id", take_id)
      .filter(({ state, work }) => state === "queued" && "rebuild" in work && work.rendition === kind)
      .map(({ id }) => id)
  );
  if (job_ids.length > 0) await dispatch("control_queue", { action: "cancel", job_ids });
}
