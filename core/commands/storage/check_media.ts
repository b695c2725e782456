import { z } from "zod";
import { digestFile } from "../../../media/digest_file.ts";
import type { Notice } from "../../../notices/notice.ts";
import { type HeldFile, heldFiles, totalBytes } from "../../film/storage/held_files.ts";
import { storageNotices } from "../../film/storage/storage_notices.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { Project } from "../../store/project.ts";
import { REMOVED_FOLDER, RemovedFolder } from "../../store/removed_folder.ts";
import { defineCommand, READS } from "../command.ts";

const PROBLEMS_SHOWN = 500;

export interface MediaProblem {
  file: string;
  problem: "missing" | "damaged";
  /** The Take, or the id of whatever else holds the file. */
  owner: string;
  fix: Notice;
}

export const checkMedia = defineCommand({
  name: "check_media",
  title: "Check media",
  description: "Finds the Project's files that are missing, or differ in size or SHA-256 from when they were kept.",
  input: z.strictObject({ quick: z.boolean().optional().describe("Compare sizes only") }),
  hints: READS,
  filmmakerOnly: true,
  async run({ quick = false }, { project, signal, progress }) {
    project.requireInPlace();
    const held = [...new Map(heldFiles(project.film).map((holder) => [holder.file.path, holder])).values()];
    const problems: MediaProblem[] = [];
    for (const [index, holder] of held.entries()) {
      signal.throwIfAborted();
      progress(index, held.length, holder.file.path);
      const problem = await problemOf(project.media.path(holder.file), holder.file, quick);
      // Its record may have been purged while the check ran.
      if (!problem || !project.film[holder.table].get(holder.id)) continue;
      problems.push({ file: holder.file.path, problem, ...remedy(project, holder, problem) });
    }
    problems.sort((a, b) => a.owner.localeCompare(b.owner, "en", { numeric: true }));
    return {
      files: held.length,
      bytes: totalBytes(held.map(({ file }) => file)),
      problem_count: problems.length,
      problems: problems.slice(0, PROBLEMS_SHOWN),
    };
  },
});

async function problemOf(path: string, file: MediaFile, quick: boolean): Promise<MediaProblem["problem"] | undefined> {
  const info = await Deno.stat(path).catch(() => undefined);
  if (!info?.isFile) return "missing";
  if (info.size !== file.bytes) return "damaged";
  if (quick) return undefined;
  const found = await digestFile(path).catch(() => undefined);
  return found?.sha256 === file.sha256 ? undefined : "damaged";
}

function remedy(
  { film, folder }: Project,
  { id, file }: HeldFile,
  problem: MediaProblem["problem"],
): Pick<MediaProblem, "owner" | "fix"> {
  const rendition = film.renditions.get(id);
  const owner = film.takes.get(rendition?.take_id ?? id)?.label ?? id;
  const removed = new RemovedFolder(folder);
  const purge = removed.purges().findLast((name) => removed.holds(name, file.path));
  if (purge) return { owner, fix: storageNotices.lost_file_in_removed({ path: `${REMOVED_FOLDER}/${purge}` }) };
  if (!rendition || file === rendition.original) return { owner, fix: storageNotices.lost_file() };
  const facts = { take: rendition.take_id, isMaster: file === rendition.master, isDamaged: problem === "damaged" };
  return { owner, fix: storageNotices.lost_take_file(facts) };
}
