import type { Burst } from "../../../media/audio/mod.ts";
import type { Line } from "../../model/line.ts";
import type { Performance, PerformanceMark, Recording } from "../../model/performance.ts";
import { autoPlace } from "./auto_place.ts";
import type { PlacedLine } from "./place_lines.ts";

/**
 * The Performance with a pick-up, which replaces only the Lines it was imported for. One of those that cannot be found
 * in it keeps the reading it had.
 */
export function withPickUp(
  performance: Performance,
  sceneLines: readonly Line[],
  pickUp: Recording,
  bursts: readonly Burst[],
  heard: readonly PlacedLine[],
): Performance {
  const recording = performance.recordings.length;
  const recordings = [...performance.recordings, pickUp];
  const others = performance.marks.filter((mark) => !pickUp.line_ids?.includes(mark.line_id));
  const placed = autoPlace({ ...performance, recordings, marks: others }, sceneLines, recording, bursts, heard).marks
    .filter((mark) => mark.recording === recording);

  const marks = new Map(performance.marks.map((mark) => [mark.line_id, mark]));
  for (const mark of placed) marks.set(mark.line_id, inPlaceOf(marks.get(mark.line_id), mark));
  return { ...performance, recordings, marks: [...marks.values()] };
}

/** A Line's new mark. If it moves to a later recording, it remembers the first reading that it stands in for. */
export function inPlaceOf(old: PerformanceMark | undefined, mark: PerformanceMark): PerformanceMark {
  const replaces = old && (old.replaces ?? { recording: old.recording, start: old.start, end: old.end });
  return replaces && replaces.recording < mark.recording ? { ...mark, replaces } : mark;
}
