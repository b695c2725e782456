import { type Frames, toFrames } from "../../../media/frame_time.ts";
import type { Rendition } from "../../model/rendition.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import { reviewNotices } from "./review_notices.ts";

/** Evenly from the Shot's first frame to its last, leaving out the tail handle. A single one is the middle. */
export function spreadFrames(take: Take, rendition: Rendition, count: number): Frames[] {
  const length = Math.min(take.frames, rendition.frames);
  if (count === 1) return [Math.floor(length / 2)];
  return Array.from({ length: count }, (_, index) => Math.round(index * (length - 1) / (count - 1)));
}

/** The frame at a time, which may be in the tail handle. The Take's very length means its last frame. */
export function frameAt(take: Take, { frames }: Rendition, seconds: number): Frames {
  if (toFrames(seconds) > frames) {
    throw new StudioError("invalid_input", reviewNotices.time_past_take({ take, frames, seconds }));
  }
  return Math.min(toFrames(seconds), frames - 1);
}
