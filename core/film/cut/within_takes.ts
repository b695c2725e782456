import type { Frames } from "../../../media/frame_time.ts";
import { partOf, type Stretch } from "./stretch.ts";

/**
 * Keeps every stretch inside its Take. The Performance can ask for more than a Take has: a pause may outlast its tail
 * handle. The next Take then comes in early if it has the frames, and for any time still left a frame is held.
 */
export function withinTakes(laid: readonly Stretch[]): Stretch[] {
  const stretches = [...laid];
  for (const [index, stretch] of stretches.entries()) {
    const next = stretches[index + 1];
    if (!stretch.picture || !next?.picture || !next.muted) continue;
    const overrun = stretch.picture.in + stretch.frames - stretch.picture.rendition.frames;
    const early = Math.min(overrun, stretch.frames, next.picture.in);
    if (early <= 0) continue;
    stretches[index] = partOf(stretch, stretch.start, next.start - early);
    stretches[index + 1] = partOf(next, next.start - early, next.start + next.frames);
  }
  return stretches.flatMap(withHolds).filter((stretch) => stretch.frames > 0);
}

function withHolds(stretch: Stretch): Stretch[] {
  const { picture, shot, lineIds, start } = stretch;
  if (!picture) return [stretch];
  const end = start + stretch.frames;
  /** When a frame of the Take plays, or the nearer end of the stretch. */
  const timeOf = (frame: Frames): Frames => Math.min(end, Math.max(start, start + frame - picture.in));
  const [begins, runsOut] = [timeOf(0), timeOf(picture.rendition.frames)];
  const hold = (frame: Frames, from: Frames, to: Frames): Stretch => ({
    lineIds: begins === runsOut ? lineIds : [lineIds.at(frame === 0 ? 0 : -1)!],
    start: from,
    frames: to - from,
    shot,
    picture: { ...picture, in: frame },
    held: true,
  });
  return [hold(0, start, begins), partOf(stretch, begins, runsOut), hold(picture.rendition.frames - 1, runsOut, end)];
}
