import { join } from "node:path";
import { layTrack } from "../../../media/audio/mod.ts";
import { soundBytes } from "../../../media/audio/track_file.ts";
import { drawTitle } from "../../../media/edit/captions.ts";
import {
  clipBytes,
  transcodeFootage,
  transcodeHold,
  type TranscodeOptions,
  transcodeOverlay,
  transcodeStills,
} from "../../../media/edit/transcode.ts";
import { moveFile } from "../../../media/move_file.ts";
import { type MediaStore, TRANSCODES_FOLDER } from "../../store/media_store.ts";
import { shortDigest } from "../../store/short_digest.ts";
import { drawBlack, drawGap, footageOf } from "../sources.ts";
import type { PackageFile, Recipe } from "./package_media.ts";

/** Raise this when the same recipe comes to give different bytes. */
const RECIPE_VERSION = 2;

export function cacheFolder(store: MediaStore): string {
  return store.path(TRANSCODES_FOLDER);
}

/**
 * The paths of those files that an earlier export made. A name holds the file's size and date, so one that has since
 * been changed is made again. That can happen from outside: a format 1 package's clips are hard links to these.
 */
export async function cachedFiles(store: MediaStore, files: readonly PackageFile[]): Promise<Map<string, string>> {
  const folder = await store.makeFolder(TRANSCODES_FOLDER);
  const wanted = new Set(files.map(cacheKey));
  const cached = new Map<string, string>();
  for await (const { name } of Deno.readDir(folder)) {
    const [key] = name.split(".");
    if (!wanted.has(key)) continue;
    const path = join(folder, name);
    const info = await Deno.stat(path).catch(() => undefined);
    if (!info) continue;
    if (name === entryName(key, info)) cached.set(key, path);
    else await Deno.remove(path).catch(() => {});
  }
  return cached;
}

/** Makes a file in the cache and returns its path. */
export function makeFile(store: MediaStore, file: PackageFile, options: TranscodeOptions): Promise<string> {
  return store.withScratch("", async (scratch) => {
    await follow(store, file, scratch, options);
    const path = join(cacheFolder(store), entryName(cacheKey(file), await Deno.stat(scratch)));
    await moveFile(scratch, path);
    return path;
  });
}

const cacheKeys = new WeakMap<PackageFile, string>();

/** The same for the same content, whatever the file is called. */
export function cacheKey(file: PackageFile): string {
  return cacheKeys.getOrInsertComputed(file, ({ recipe, frames }) => {
    const content = JSON.stringify([RECIPE_VERSION, recipe.kind, frames, ingredients(recipe)]);
    return shortDigest(content, 32);
  });
}

export function expectedBytes({ recipe, frames }: PackageFile): number {
  if (recipe.kind === "track") return soundBytes(frames);
  const copied = recipe.kind === "take" && recipe.format.codec === "source";
  return copied ? recipe.rendition.master.bytes + soundBytes(frames) : clipBytes(recipe.format);
}

function ingredients(recipe: Recipe): unknown {
  switch (recipe.kind) {
    case "black":
      return recipe.format;
    case "title":
      return [recipe.title, recipe.format];
    case "track":
      return recipe.pieces.map(({ file, from, at, frames }) => [file.sha256, from, at, frames]);
    case "gap":
      return [
        recipe.gap.title,
        recipe.gap.text,
        recipe.gap.stills.map(({ picture, from }) => [picture.sha256, from]),
        recipe.format,
      ];
    case "hold":
      return [recipe.rendition.master.sha256, recipe.frame, recipe.format];
    case "take":
      return [recipe.rendition.master.sha256, recipe.format];
  }
}

async function follow(store: MediaStore, file: PackageFile, path: string, options: TranscodeOptions): Promise<void> {
  const { recipe } = file;
  switch (recipe.kind) {
    case "take":
      return await transcodeFootage(footageOf(store, recipe.rendition), recipe.format, path, options);
    case "hold":
      return await transcodeHold(footageOf(store, recipe.rendition), recipe.frame, recipe.format, path, options);
    case "black":
      return await store.withScratchFolder(async (work) => {
        const black = await drawBlack(recipe.format.frame, join(work, "black"));
        await transcodeStills([{ ...black, frames: file.frames }], recipe.format, work, path, options);
      });
    case "title":
      return await store.withScratchFolder(async (work) => {
        const still = { ...recipe.format.frame, path: join(work, "title.png") };
        await Deno.writeFile(still.path, await drawTitle(recipe.title, still));
        await transcodeOverlay(still, recipe.format, path, options);
      });
    case "track": {
      const pieces = recipe.pieces.map((piece) => ({ ...piece, path: store.path(piece.file) }));
      return await layTrack(pieces, file.frames, path, options);
    }
    case "gap":
      return await store.withScratchFolder(async (work) => {
        const stills = await drawGap(store, recipe.gap, file.frames, recipe.format.frame, join(work, "card"));
        await transcodeStills(stills, recipe.format, work, path, options);
      });
  }
}

export function entryName(key: string, { size, mtime }: Deno.FileInfo): string {
  return `${key}.${size}.${Number(mtime)}`;
}
