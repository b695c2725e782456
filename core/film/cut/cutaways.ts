import type { FrameRange } from "../../../media/frame_time.ts";
import type { Cutaway } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import { overlaps } from "../performance/scene_track.ts";
import { partOf, type Stretch } from "./stretch.ts";
import { playedTakeLines } from "./take_lines.ts";

/**
 * Lays a cutaway's picture over the stretches and keeps their sound. It ends with its Line or its Take if either has
 * become too short for it, and lapses while its Shot or Line is gone.
 *
 * @param spans Each Line's time in the Scene, up to the start of the next.
 */
export function layCutaway(
  film: Film,
  stretches: readonly Stretch[],
  spans: ReadonlyMap<LineId, FrameRange>,
  cutaway: Cutaway,
): readonly Stretch[] {
  const shot = film.shots.get(cutaway.shot_id);
  const span = spans.get(cutaway.line_id);
  if (!shot || !span) return stretches;
  const played = playedTakeLines(film, shot);
  const start = span.start + cutaway.offset;
  const frames = Math.min(cutaway.frames, span.end - start, played?.rendition.frames ?? Infinity);
  if (frames <= 0) return stretches;

  // A reaction is taken from the same moment of the Line; an insert, which does not hold the Line, from its start.
  const mark = played?.marks.get(cutaway.line_id);
  const first = played && mark ? Math.min(mark.start + cutaway.offset, played.rendition.frames - frames) : 0;
  const over = (part: Stretch): Stretch => ({
    ...part,
    lineIds: [cutaway.line_id],
    shot,
    picture: played && { take: played.take, rendition: played.rendition, in: first + part.start - start },
    held: false,
    cutaway: true,
  });
  const beside = (part: Stretch): Stretch => {
    const within = (id: LineId): boolean => overlaps(spans.get(id)!, { ...part, end: part.start + part.frames });
    return part.lineIds.some(within) ? { ...part, lineIds: part.lineIds.filter(within) } : part;
  };

  return stretches.flatMap((stretch) => {
    const end = stretch.start + stretch.frames;
    const [from, to] = [Math.max(start, stretch.start), Math.min(start + frames, end)];
    if (from >= to) return [stretch];
    const parts = [
      beside(partOf(stretch, stretch.start, from)),
      over(partOf(stretch, from, to)),
      beside(partOf(stretch, to, end)),
    ];
    return parts.filter((part) => part.frames > 0);
  });
}
