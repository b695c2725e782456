import type { Frames } from "../../../media/frame_time.ts";
import { latticeLength } from "../lattice.ts";

export const WAN_FPS = 16;

/** Wan renders 4n+1 frames and was trained on 81. Two seconds is the least that is asked of it. */
export const WAN_LATTICE = { fps: WAN_FPS, min_frames: 33, frame_step: 4 };

/** S2V needs 73 frames at a time, and goes on from one run into the next. Counted in latent frames. */
const RUN = { least: 19, most: 21 };

/** The first latent frame holds one frame and each other holds four. */
export function latentFrames(length: number): number {
  return (length - 1) / 4 + 1;
}

export function lengthOf(latents: number): number {
  return (latents - 1) * 4 + 1;
}

/** The runs of S2V that cover a Shot. They are equal, because each cuts the sound into pieces of its own length. */
export function speechRuns(frames: Frames): { readonly runs: number; readonly latents: number } {
  const needed = latentFrames(latticeLength(WAN_LATTICE, frames));
  const runs = Math.ceil(needed / RUN.most);
  return { runs, latents: Math.max(RUN.least, Math.ceil(needed / runs)) };
}
