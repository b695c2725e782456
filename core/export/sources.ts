import type { Footage, Still } from "../../media/edit/footage.ts";
import type { SoundPiece } from "../../media/edit/mix_sound.ts";
import type { Frames } from "../../media/frame_time.ts";
import { paint } from "../../media/image/canvas.ts";
import { sameShape, type Size, textCard } from "../../media/image/mod.ts";
import { MediaError } from "../../media/media_error.ts";
import { gainAt, isShaped } from "../../media/timeline/level.ts";
import { clipsIn } from "../../media/timeline/track.ts";
import type { Notice } from "../../notices/notice.ts";
import { type GapSource, type HeardClip, type PlayedTake, takesOn, type Timeline } from "../film/cut/mod.ts";
import { soundNotices } from "../film/cut/sound_notices.ts";
import { pendingJobs } from "../film/takes/take_status.ts";
import type { Film } from "../model/film.ts";
import type { Rendition } from "../model/rendition.ts";
import { StudioError } from "../model/studio_error.ts";
import type { MediaStore } from "../store/media_store.ts";
import { exportNotices } from "./export_notices.ts";

export interface ExportOptions {
  signal?: AbortSignal;
  onProgress?: (done: Frames, total: Frames) => void;
}

export function footageOf(store: MediaStore, rendition: Rendition): Footage {
  const { master, width, height, frames, soundless, colours } = rendition;
  return { path: store.path(master), width, height, frames, soundless, colours };
}

export function soundPiece(store: MediaStore, clip: HeardClip): SoundPiece {
  const { source, in: from, start: at, frames } = clip;
  const inFootage = source.kind === "take";
  const file = inFootage ? source.rendition.master : source.kind === "sound" ? source.sound.file : source.file;
  const shaped = isShaped(clip) && { gainAt: (frame: Frames): number => gainAt(clip, frame) };
  return { path: store.path(file), inFootage, from, at, frames, ...shaped };
}

/** Draws the picture under a card, as a PNG whose path begins with `stem`. */
export async function drawBlack(frame: Size, stem: string): Promise<Still> {
  const path = `${stem}.png`;
  await Deno.writeFile(path, (await paint(frame, "#000000", [], "png")).bytes);
  return { ...frame, path };
}

/** Draws what a gap shows in its first `frames`, as PNGs whose paths begin with `stem`. */
export async function drawGap(
  store: MediaStore,
  { title, text, stills }: GapSource,
  frames: Frames,
  frame: Size,
  stem: string,
): Promise<(Still & { frames: Frames })[]> {
  const cards = stills.length > 0 ? stills : [{ picture: undefined, from: 0 }];
  const drawn = [];
  for (const [index, { picture, from }] of cards.entries()) {
    const pictures = picture ? [store.path(picture)] : [];
    const fit = picture && sameShape(picture, frame) ? "cover" : "inside";
    const path = `${stem}_${index}.png`;
    await Deno.writeFile(path, (await textCard({ ...frame, title, text, pictures, fit })).bytes);
    drawn.push({ ...frame, path, frames: (cards[index + 1]?.from ?? frames) - from });
  }
  return drawn;
}

/** ffmpeg's failure, with the fix if it names the file of one of these Takes. */
export function blameTake(error: unknown, store: MediaStore, takes: readonly PlayedTake[]): unknown {
  if (!(error instanceof MediaError)) return error;
  const blamed = takes.find(({ rendition }) => error.message.includes(store.path(rendition.master)));
  return blamed ? new StudioError("refused", exportNotices.master_unreadable({ played: blamed, error })) : error;
}

/** What is to be said of a Timeline that plays a Take or a sound whose file is gone. */
export function lostMasters(film: Film, store: MediaStore, timeline: Timeline): Notice | undefined {
  const missing = takesOn(timeline).filter(({ rendition }) => !store.holds(rendition.master));
  const unqueued = missing.filter(({ take }) => pendingJobs(film, take.id).length === 0);
  if (unqueued.length > 0) return exportNotices.masters_missing({ missing: unqueued, coming: false });
  if (missing.length > 0) return exportNotices.masters_missing({ missing, coming: true });
  const sounds = clipsIn(timeline.sound).flatMap(({ source }) => source.kind === "sound" ? source.sound : []);
  const sound = sounds.find(({ file }) => !store.holds(file));
  return sound && soundNotices.sound_file_missing({ sound });
}

export function requirePlayable(film: Film, store: MediaStore, timeline: Timeline): void {
  const refusal = timeline.frames === 0 ? exportNotices.nothing_to_play() : lostMasters(film, store, timeline);
  if (refusal) throw new StudioError("refused", refusal);
}
