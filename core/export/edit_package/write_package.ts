import { join } from "node:path";
import { onAllCores } from "../../../media/edit/on_all_cores.ts";
import { editorPath } from "../../../media/timeline/editor_path.ts";
import { fileStem } from "../../../media/file_stem.ts";
import type { MediaStore } from "../../store/media_store.ts";
import { appearWhole, existingFolder, requireRoom, requireWritable } from "../destination.ts";
import { newExportName } from "../file_names.ts";
import { blameTake } from "../playable.ts";
import type { ExportOptions } from "../sources.ts";
import { cachedFiles, cacheFolder, cacheKey, expectedBytes, makeFile } from "./clip_cache.ts";
import { writeDocuments } from "./documents.ts";
import { MEDIA_FOLDER } from "./file_names.ts";
import type { PackageFile } from "./package_media.ts";
import type { PackagePlan } from "./plan.ts";

/** A package that has passed every check and has a name, but of which nothing is written yet. */
export interface PreparedPackage {
  readonly plan: PackagePlan;
  readonly name: string;
  /** The folder that it will appear in. */
  readonly parent: string;
  /** The package's own folder, as the editor's machine will see it. */
  readonly editorFolder: string;
  /** Paths in the cache, by cache key. */
  readonly cached: ReadonlyMap<string, string>;
  /** What the cache lacks, each content once, longest first so that no core is left with a long one at the end. */
  readonly toMake: readonly PackageFile[];
}

/** @param editorParent `parent` as the editor's machine sees it. */
export async function preparePackage(
  store: MediaStore,
  plan: PackagePlan,
  parent: string,
  editorParent = parent,
): Promise<PreparedPackage> {
  await requireWritable(parent);
  const cached = await cachedFiles(store, plan.files);
  const toMake = [...new Map(plan.files.map((file) => [cacheKey(file), file]))]
    .flatMap(([key, file]) => cached.has(key) ? [] : file)
    .sort((a, b) => b.frames - a.frames);
  await requireRoomFor(cacheFolder(store), toMake, parent, plan.files);
  const name = newExportName(parent, `${fileStem(plan.title) || "Film"}${plan.isPickUp ? "_pickup" : ""}`);
  return { plan, name, parent, editorFolder: editorPath(editorParent, name), cached, toMake };
}

/** Finished transcodes stay in the cache whatever happens, so an export that was stopped resumes where it was. */
export async function writePackage(
  store: MediaStore,
  { plan, name, parent, editorFolder, cached, toMake }: PreparedPackage,
  { signal, onProgress }: ExportOptions = {},
): Promise<void> {
  const paths = new Map(cached);
  const total = totalOf(plan.files, (file) => file.frames);
  let done = total - totalOf(toMake, (file) => file.frames);
  onProgress?.(done, total);
  await onAllCores(toMake, async (file, signal) => {
    let reported = 0;
    const onFrames = (frames: number): void => {
      const reached = Math.min(frames, file.frames);
      if (reached <= reported) return;
      onProgress?.(done += reached - reported, total);
      reported = reached;
    };
    paths.set(cacheKey(file), await makeFile(store, file, { signal, onFrames }));
    onFrames(file.frames);
  }, signal).catch((error) => Promise.reject(blameTake(error, store, plan.takes)));

  await appearWhole(parent, name, async (folder) => {
    const media = join(folder, MEDIA_FOLDER);
    await Deno.mkdir(media, { recursive: true });
    // Never a hard link, or a program that wrote to one package's clip would change every package that has it.
    // One at a time, since more would not make the disk faster, and would leave no core to answer calls.
    for (const file of plan.files) {
      signal?.throwIfAborted();
      await Deno.copyFile(paths.get(cacheKey(file))!, join(media, file.name));
    }
    await writeDocuments(store, plan, { folder, name, editorFolder }, { signal });
  });
}

async function requireRoomFor(
  cache: string,
  toMake: readonly PackageFile[],
  parent: string,
  files: readonly PackageFile[],
): Promise<void> {
  const destination = existingFolder(parent);
  const made = totalOf(toMake, expectedBytes);
  const copied = totalOf(files, expectedBytes);
  const sameDisk = (await Deno.stat(cache)).dev === (await Deno.stat(destination)).dev;
  await requireRoom(parent, sameDisk ? made + copied : copied, "package");
  if (!sameDisk) await requireRoom(cache, made, "package");
}

function totalOf(files: readonly PackageFile[], measure: (file: PackageFile) => number): number {
  return files.reduce((sum, file) => sum + measure(file), 0);
}
