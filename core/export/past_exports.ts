import { existsSync, readdirSync } from "node:fs";
import { readdir, rm, rmdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { z } from "zod";
import { fileStem } from "../../media/file_stem.ts";
import type { Export } from "../model/export.ts";
import { StudioError } from "../model/studio_error.ts";
import type { Project } from "../store/project.ts";
import { MANIFEST, MEDIA_FOLDER, SHOT_LIST } from "./edit_package/file_names.ts";
import { exportNotices } from "./export_notices.ts";
import { EXPORTS_FOLDER, timeInName } from "./file_names.ts";
import { holdsPackage } from "./last_package.ts";

/** `path` is absolute. One that format 1 made has no record, and is known only by its name. */
export type PastExport = Pick<Export, "id" | "kind" | "path" | "at"> & Partial<Export>;

export type ExportState = "running" | "failed" | "cancelled" | "ready" | "gone";

/** Newest first. Only what is named as an export is listed, so nothing else can be opened or deleted as one. */
export function pastExports({ film, folder, media }: Project): PastExport[] {
  const home = media.path(EXPORTS_FOLDER);
  const found = existsSync(home) ? readdirSync(home).map((name) => join(home, name)) : [];
  const lastPackage = film.last_export.all().map((last) => resolve(folder, last.folder));
  const isWhole = (path: string): boolean => path.endsWith(".mp4") || holdsPackage(path);
  const unrecorded = [...found, ...lastPackage].filter(isWhole).map((path): PastExport => {
    return { id: basename(path), kind: path.endsWith(".mp4") ? "movie" : "package", path, at: timeInName(path) ?? "" };
  });
  const recorded = film.exports.all().map((record) => ({ ...record, path: resolve(folder, record.path) }));
  return [...new Map([...unrecorded, ...recorded].map((each) => [each.id, each])).values()]
    .filter(({ path }) => timeInName(path)).sort((a, b) => b.at.localeCompare(a.at));
}

export function findExport(project: Project, name: string): PastExport {
  const found = pastExports(project).find(({ id }) => id === name);
  if (!found) throw new StudioError("not_found", exportNotices.no_such_export({ name }));
  return found;
}

export function exportState({ film }: Project, { job_id, path }: PastExport): ExportState {
  const state = film.jobs.get(job_id)?.state ?? "finished";
  if (state === "queued" || state === "running") return "running";
  // An export appears whole or not at all, so one that is there was finished, even if its Job was cut off just then.
  if (existsSync(path)) return "ready";
  return state === "finished" ? "gone" : state;
}

/**
 * Deletes what the export wrote and nothing else, since an editor may have saved work into a package. Gives whether
 * that left nothing behind.
 */
export async function removeExportFiles({ id: name, kind, path }: PastExport): Promise<boolean> {
  if (kind === "movie") await rm(path, { force: true });
  if (!existsSync(path)) return true;
  const clips = await clipsOf(path);
  const media = join(path, MEDIA_FOLDER);
  const isDocument = (file: string): boolean =>
    file === SHOT_LIST ||
    (file.startsWith(name) && /^(_takes|_\d+)?\.(xml|otio|fcpxml|edl|srt)$/.test(file.slice(name.length)));
  for (const file of existsSync(media) ? await readdir(media) : []) if (clips.has(file)) await rm(join(media, file));
  for (const file of await readdir(path)) if (isDocument(file)) await rm(join(path, file));
  // Last, so that a deletion which is stopped can be done again.
  await rm(join(path, MANIFEST));
  for (const folder of [media, path]) {
    if (existsSync(folder) && (await readdir(folder)).length === 0) await rmdir(folder);
  }
  return !existsSync(path);
}

const manifestSchema = z.object({
  media: z.array(z.string()).optional(),
  cut: z.array(z.object({ file: z.string() })),
  clips: z.array(z.object({ file: z.string(), scene: z.string() })),
  gaps: z.array(z.object({ scene: z.string() })),
});

/** The names in a package's media folder. A format 1 manifest has no list of them, but implies them. */
async function clipsOf(path: string): Promise<Set<string>> {
  const manifest = await Deno.readTextFile(join(path, MANIFEST)).then((text) => manifestSchema.parse(JSON.parse(text)))
    .catch(() => Promise.reject(new StudioError("refused", exportNotices.manifest_gone({ path }))));
  const { cut, clips, gaps } = manifest;
  const files = manifest.media ?? [
    ...[...cut, ...clips].map(({ file }) => file),
    ...[...clips, ...gaps].map(({ scene }) => `performance_${fileStem(scene)}.wav`),
  ];
  return new Set(files.map((file) => basename(file)));
}
