import type { TrackPiece } from "../../media/audio/lay_track.ts";
import type { Footage, Still } from "../../media/edit/footage.ts";
import type { Frames } from "../../media/frame_time.ts";
import { sameShape, type Size, textCard } from "../../media/image/mod.ts";
import { MediaError } from "../../media/media_error.ts";
import type { Gap, PlayedTake, Sequence } from "../film/cut/mod.ts";
import type { RecordedPiece } from "../film/performance/mod.ts";
import type { Rendition } from "../model/rendition.ts";
import { StudioError } from "../model/studio_error.ts";
import type { MediaStore } from "../store/media_store.ts";

export interface ExportOptions {
  signal?: AbortSignal;
  onProgress?: (done: Frames, total: Frames) => void;
}

export function footageOf(store: MediaStore, rendition: Rendition): Footage {
  const { master, width, height, frames, soundless, colours } = rendition;
  return { path: store.path(master), width, height, frames, soundless, colours };
}

export function trackPieces(store: MediaStore, pieces: readonly RecordedPiece[], start: Frames): TrackPiece[] {
  return pieces.map(({ file, from, at, frames }) => {
    return { path: store.path(file), from, at: start + at, frames };
  });
}

/** Draws what a gap shows as a PNG at `path`. */
export async function drawGap(store: MediaStore, gap: Gap, frame: Size, path: string): Promise<Still> {
  const pictures = gap.picture ? [store.path(gap.picture)] : [];
  const fit = gap.picture && sameShape(gap.picture, frame) ? "cover" : "inside";
  const { bytes } = await textCard({ ...frame, title: gap.title, text: gap.text, pictures, fit });
  await Deno.writeFile(path, bytes);
  return { ...frame, path };
}

/** ffmpeg's failure, with the fix if it names the file of one of these Takes. */
export function blameTake(error: unknown, store: MediaStore, takes: readonly PlayedTake[]): unknown {
  if (!(error instanceof MediaError)) return error;
  const blamed = takes.find(({ rendition }) => error.message.includes(store.path(rendition.master)));
  if (!blamed) return error;
  return new StudioError(
    "refused",
    `Take ${blamed.take.label} cannot be read. Put its file back, rebuild it with retry_takes, or mark it NG with ` +
      `mark_takes. (${error.message})`,
  );
}

/** Refuses a sequence that is empty, or that plays a Take whose file is gone. */
export function requirePlayable(store: MediaStore, sequence: Sequence): void {
  if (sequence.frames === 0) {
    throw new StudioError(
      "refused",
      "There is no action or dialogue to play. Choose other Scenes, or import a script with import_script.",
    );
  }
  const missing = sequence.takes.filter(({ rendition }) => !store.holds(rendition.master));
  if (missing.length === 0) return;
  const named = missing.slice(0, 20).map(({ take, rendition }) => `${take.label} (${rendition.master.path})`).join(
    ", ",
  );
  throw new StudioError(
    "refused",
    `The Cut plays Takes whose files are missing or incomplete, ${missing.length} in all: ${named}. Put the files back, rebuild ` +
      `them with retry_takes, or mark the Takes NG with mark_takes.`,
  );
}
