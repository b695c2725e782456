import type { Frames } from "../../../media/frame_time.ts";
import type { Setup } from "../../model/setup.ts";
import type { ShotLimits } from "./video_model.ts";

/** The least that an editor has after the last played frame of a Shot that was planned tight around the Cut. */
export const LEAST_HANDLE: Frames = 6;

/** Never past the model's limit, unless the Shot itself is. */
export function withHandle(frames: Frames, { maxFrames }: ShotLimits): Frames {
  return Math.max(frames, Math.min(maxFrames, frames + LEAST_HANDLE));
}

/** How much a Shot's render has to hold. Other Shots have only the handle that the model's lattice leaves them. */
export function framesToRender({ planned_as }: Setup, frames: Frames, model: ShotLimits): Frames {
  return planned_as === "cut" ? withHandle(frames, model) : frames;
}
