import type { Footage, Still } from "../../media/edit/footage.ts";
import type { SoundPiece } from "../../media/edit/mix_sound.ts";
import type { Frames } from "../../media/frame_time.ts";
import { paint } from "../../media/image/canvas.ts";
import { sameShape, type Size, textCard } from "../../media/image/mod.ts";
import { gainAt, isShaped } from "../../media/timeline/level.ts";
import type { GapSource, HeardClip } from "../film/cut/mod.ts";
import type { Rendition } from "../model/rendition.ts";
import type { MediaStore } from "../store/media_store.ts";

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
