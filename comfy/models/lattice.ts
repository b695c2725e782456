import type { WorkflowLimits } from "../../core/model/profile.ts";
import { FPS, type Frames, toFrames } from "../../media/frame_time.ts";

/** The lengths that a model takes, in its own frames: `min_frames`, then every `frame_step`. */
export type Lattice = Pick<WorkflowLimits, "fps" | "min_frames" | "frame_step">;

/** The shortest length a model takes, in its own frames, that lasts for all of a Shot's `frames`. */
export function latticeLength({ fps, min_frames, frame_step }: Lattice, frames: Frames): number {
  // Half a frame short is enough, since `filmFrames` rounds it up.
  const needed = Math.ceil((frames - 0.5) * fps / FPS);
  return min_frames + Math.max(0, Math.ceil((needed - min_frames) / frame_step)) * frame_step;
}

/** How many film frames a model's `length` lasts, to the nearest. */
export function filmFrames({ fps }: Pick<Lattice, "fps">, length: number): Frames {
  return toFrames(length / fps);
}
