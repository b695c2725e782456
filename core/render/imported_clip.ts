import { basename, extname } from "node:path";
import type { Burst } from "../../media/audio/mod.ts";
import { fileStem } from "../../media/file_stem.ts";
import type { Frames } from "../../media/frame_time.ts";
import { conformOutsideClip, finishClip, inspectOutsideClip } from "../../media/video/mod.ts";
import type { Notice } from "../../notices/notice.ts";
import { examineCuts } from "../film/checks/cut_findings.ts";
import { isSpoken } from "../film/performance/auto_place.ts";
import { shotTiming } from "../film/performance/mod.ts";
import { shotLines } from "../film/script_order.ts";
import type { ImportedRendition } from "../film/takes/imported_take.ts";
import type { Film } from "../model/film.ts";
import type { MediaFile } from "../model/media_file.ts";
import type { Shot } from "../model/shot.ts";
import type { Take } from "../model/take.ts";
import type { MediaStore } from "../store/media_store.ts";
import type { FrozenInputs } from "./inputs/freeze.ts";

export interface KeptClip {
  readonly video: ImportedRendition;
  readonly speech: readonly Burst[];
  readonly warnings: readonly Notice[];
}

export interface KeepClipOptions {
  /** The length of the Shot that it is for. */
  readonly shotFrames: Frames;
  /** Its sound is not checked. */
  readonly mute: boolean;
  readonly signal: AbortSignal;
  onProgress(done: number, total: number, message: string): void;
}

/**
 * Brings a clip from outside into the Project's folder, with all that a Rendition has. Nothing is kept until the whole
 * of it has been conformed and checked, so a bad file leaves nothing behind.
 */
export async function keepOutsideClip(
  media: MediaStore,
  path: string,
  { shotFrames, mute, signal, onProgress }: KeepClipOptions,
): Promise<KeptClip> {
  const clip = await inspectOutsideClip(path, { signal });
  // The proxy takes about as long as the master.
  const total = 2 * Math.max(1, clip.statedFrames);
  return await media.withScratchFolder(async (folder) => {
    const [master, proxy, poster] = ["master.mp4", "proxy.mp4", "poster.jpg"].map((name) => `${folder}/${name}`);
    const onFrames = (frames: Frames): void => onProgress(Math.min(frames, total / 2), total, "Conforming");
    const { hasSound, warnings, ...shape } = await conformOutsideClip(clip, master, { signal, onFrames });
    onProgress(total / 2, total, "Making its proxy");
    const { checks, cuts, speech, colours } = await finishClip(
      { master, proxy, poster, shape, expected: shape, hasSound, mute, shotFrames: shotFrames || shape.frames },
      { signal },
    );

    const extension = extname(path).match(/^\.\w{1,8}$/)?.[0] ?? "";
    const stem = fileStem(basename(path, extension)).slice(0, 60);
    const video = {
      ...shape,
      original: await media.keepCopy(path, `originals/${stem}${extension.toLowerCase()}`),
      master: await media.keep(master, `takes/${stem}.mp4`),
      proxy: await media.keep(proxy, `proxies/${stem}.mp4`),
      poster: await media.keep(poster, `posters/${stem}.jpg`),
      soundless: !hasSound || undefined,
      colours,
      checks,
      examined: { cuts: examineCuts(cuts) },
    };
    return { video, speech, warnings };
  });
}

/** Stock footage and playblasts often have no sound, which is a fault only in a clip that must carry dialogue. */
export function mayBeSilent(film: Film, shot: Shot | undefined, isGuide = false): boolean {
  return isGuide || !shot || Boolean(shotTiming(film, shot).slice) || !shotLines(film, shot).some(isSpoken);
}

/** Makes a lost master again from its original, which takes no GPU. */
export async function conformAgain(media: MediaStore, original: MediaFile, signal?: AbortSignal): Promise<MediaFile> {
  const clip = await inspectOutsideClip(media.path(original), { signal });
  return await media.withScratch(".mp4", async (master) => {
    await conformOutsideClip(clip, master, { signal });
    return await media.keep(master, `takes/${basename(original.path).split(".")[0]}.mp4`);
  });
}

/**
 * An imported Take was made from nothing of the Project's, so its frozen inputs name no prompt, picture or lock. They
 * keep what its post-steps expect of it, and the copies from which its Shot can be restored.
 */
export function importedInputs(
  { version, profile, aspect_ratio, shot, setup }: FrozenInputs,
  { width, height, frames: render_frames }: ImportedRendition,
  { frames, line_marks }: Pick<Take, "frames" | "line_marks">,
): FrozenInputs {
  const canvases = { draft: { width, height }, final: { width, height } };
  return {
    ...{ version, profile, aspect_ratio, shot, setup, canvases, frames, render_frames, line_marks },
    ...{ prompt: "", mode: "base", pictures: [], audios: [], videos: [], keyframes: [], speeches: [] },
    ...{ lock_ids: [], files: [], rehearsal: false },
  };
}
