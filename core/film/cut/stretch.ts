import type { Frames } from "../../../media/frame_time.ts";
import type { LineId } from "../../model/ids.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";

/** A Take and the Rendition that it plays. */
export interface PlayedTake {
  readonly take: Take;
  readonly rendition: Rendition;
}

/** A Take from its frame `in`. */
export interface TakeExcerpt extends PlayedTake {
  readonly in: Frames;
}

/** The Animatic from one cut to the next. */
export interface Stretch {
  readonly lineIds: readonly LineId[];
  /** From the start of its Scene. */
  readonly start: Frames;
  readonly frames: Frames;
  /** The Shot that is seen; absent where none covers the Lines. */
  readonly shot?: Shot;
  /** Absent in a gap. */
  readonly picture?: TakeExcerpt;
  /** The picture's one frame is held, because the Performance runs on where the Take has no more. */
  readonly held?: boolean;
  /** The Take whose sound belongs here: the picture's own, or under a cutaway the one cut away from. */
  readonly sound?: TakeExcerpt;
  /** The Performance is heard in place of `sound`. */
  readonly muted?: boolean;
  readonly cutaway?: boolean;
}

/** The part of a stretch between two frames of its Scene. */
export function partOf(stretch: Stretch, start: Frames, end: Frames): Stretch {
  const later = (excerpt?: TakeExcerpt): TakeExcerpt | undefined =>
    excerpt && { ...excerpt, in: excerpt.in + start - stretch.start };
  const picture = stretch.held ? stretch.picture : later(stretch.picture);
  return { ...stretch, start, frames: end - start, picture, sound: later(stretch.sound) };
}
