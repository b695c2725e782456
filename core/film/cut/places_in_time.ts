/** When a place in the script comes in a Timeline. */
import type { FrameRange, Frames } from "../../../media/frame_time.ts";
import { endOf, partOf, pictureOf } from "../../../media/timeline/track.ts";
import type { LineId } from "../../model/ids.ts";
import type { PictureClip, TimedScene, Timeline } from "./timeline.ts";

/** Where a Line's picture begins. One that takes no time stands for the next that does, and none for the Scene. */
export function frameBefore(timeline: Timeline, timed: TimedScene, lineId?: LineId): Frames {
  const place = timed.scene.line_ids.indexOf(lineId!);
  if (place < 0) return timed.start;
  const spans = spansOf(timeline);
  return spans.get(timed.scene.line_ids.slice(place).find((id) => spans.has(id))!)?.start ?? timed.end;
}

/** Where a Line's picture ends. One that takes no time stands for the last that did, and none for the Scene. */
export function frameAfter(timeline: Timeline, timed: TimedScene, lineId?: LineId): Frames {
  const place = timed.scene.line_ids.indexOf(lineId!);
  if (place < 0) return timed.end;
  const spans = spansOf(timeline);
  return spans.get(timed.scene.line_ids.slice(0, place + 1).findLast((id) => spans.has(id))!)?.end ?? timed.start;
}

/** The picture with an edge at each of these frames. Each part of a divided clip keeps the Lines that play in it. */
export function pictureCutAt(timeline: Timeline, frames: readonly Frames[]): PictureClip[] {
  const spans = spansOf(timeline);
  return pictureOf(timeline).flatMap((clip) => {
    const starts = [clip.start, ...new Set(frames.filter((at) => at > clip.start && at < endOf(clip)))];
    if (starts.length === 1) return clip;
    return starts.sort((a, b) => a - b).map((start, index) => {
      const end = starts[index + 1] ?? endOf(clip);
      const lineIds = clip.lineIds.filter((id) => spans.get(id)!.start < end && spans.get(id)!.end > start);
      return { ...partOf(clip, start, end), lineIds };
    });
  });
}

const knownSpans = new WeakMap<Timeline, Map<LineId, FrameRange>>();

/** A Line at the edge of a clip goes by that edge, which a trim or a Take that comes in early may have moved. */
function spansOf(timeline: Timeline): ReadonlyMap<LineId, FrameRange> {
  return knownSpans.getOrInsertComputed(timeline, () => {
    const holding = Map.groupBy(
      pictureOf(timeline).flatMap((clip) => clip.lineIds.map((id) => ({ id, clip }))),
      ({ id }) => id,
    );
    return new Map(timeline.lines.map(({ line: { id }, start, until }) => {
      const [first, last] = [holding.get(id)?.[0].clip, holding.get(id)?.at(-1)?.clip];
      return [id, {
        start: first?.lineIds[0] === id ? first.start : start,
        end: last?.lineIds.at(-1) === id ? endOf(last) : until,
      }];
    }));
  });
}
