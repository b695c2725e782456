import { join } from "node:path";
import { layTrack } from "../../../media/audio/mod.ts";
import type { Frames } from "../../../media/frame_time.ts";
import type { PerformanceSlice } from "../../film/performance/mod.ts";

export interface WriteSliceOptions {
  /** Pads the slice with silence to this length: the render's, with its tail handle. */
  frames?: Frames;
  signal?: AbortSignal;
}

/** Writes a slice as a WAV whose samples are exactly those of the recordings in the Project at `projectFolder`. */
export function writeSlice(
  projectFolder: string,
  slice: PerformanceSlice,
  destination: string,
  { frames = slice.frames, signal }: WriteSliceOptions = {},
): Promise<void> {
  const pieces = slice.pieces.map((piece) => ({ ...piece, path: join(projectFolder, piece.file.path) }));
  return layTrack(pieces, frames, destination, { signal });
}
