import type { Burst } from "../../../media/audio/mod.ts";
import type { FrameRange } from "../../../media/frame_time.ts";
import type { Line } from "../../model/line.ts";
import type { Performance, PerformanceMark } from "../../model/performance.ts";
import { isOnScreen } from "../line_length.ts";
import { burstsWithin, type PlacedLine, placeLines, spreadLines } from "./place_lines.ts";

/** Under this confidence, a mark is worth listening to. */
export const UNSURE_BELOW = 0.8;

export function isSpoken(line: Line): boolean {
  return line.kind === "dialogue" && isOnScreen(line);
}

/** The recording that holds a Line: where its mark is, else the newest that was imported for it. */
export function recordingOf(performance: Performance, line: Line): number | undefined {
  const marked = performance.marks.find((mark) => mark.line_id === line.id)?.recording;
  const imported = performance.recordings.findLastIndex(({ line_ids }) => line_ids?.includes(line.id) ?? true);
  return marked ?? (imported < 0 ? undefined : imported);
}

/**
 * The Performance with one recording's Lines placed afresh on the speech found in it. Explicit marks stay, and the
 * Lines that were `heard` go where their words are. The others are placed between them. `sceneLines` are all of the
 * Scene's, in order.
 */
export function autoPlace(
  performance: Performance,
  sceneLines: readonly Line[],
  recording: number,
  bursts: readonly Burst[],
  heard: readonly PlacedLine[] = [],
): Performance {
  const old = new Map(performance.marks.map((mark) => [mark.line_id, mark]));
  const lines = sceneLines.filter((line) => isSpoken(line) && recordingOf(performance, line) === recording);
  const free = new Set(lines.filter((line) => !old.get(line.id)?.explicit).map((line) => line.id));
  const kept = performance.marks.filter((mark) => !free.has(mark.line_id));
  // Words that are spoken for: explicit marks, Lines since cut, and readings that a pick-up replaced.
  const taken = kept.flatMap((mark) => mark.replaces ? [mark, mark.replaces] : [mark])
    .filter((range) => range.recording === recording);
  const { frames } = performance.recordings[recording];
  const unclaimed = gapsBetween(taken, frames).flatMap((gap) => burstsWithin(bursts, gap));

  const placed: PlacedLine[] = [];
  let run: Line[] = [];
  let start = 0;
  const placeRunUpTo = (end: number): void => {
    // With no pauses to go by (music under the voices, say), length of text is all there is.
    const window = { start, end };
    placed.push(...(bursts.length > 0 ? placeLines(run, unclaimed, window) : spreadLines(run, window, 0)));
    run = [];
  };
  for (const [index, line] of lines.entries()) {
    const limit = old.get(lines.slice(index).find(({ id }) => !free.has(id))?.id!)?.start ?? frames;
    const words = heard.find(({ line_id }) => line_id === line.id);
    const room = words && gapsBetween(taken, frames)
      .map((gap) => ({ start: Math.max(gap.start, words.start, start), end: Math.min(gap.end, words.end, limit) }))
      .find((part) => part.end - part.start > (words.end - words.start) / 2);
    const fixed = free.has(line.id) ? room : old.get(line.id)!;
    if (!fixed) run.push(line);
    else {
      placeRunUpTo(fixed.start);
      if (free.has(line.id)) placed.push({ ...words!, ...fixed });
      start = Math.max(start, fixed.end);
    }
  }
  placeRunUpTo(frames);

  const marks = placed.map((mark): PerformanceMark => {
    const replaces = old.get(mark.line_id)?.replaces;
    return { ...mark, recording, ...(replaces && { replaces }) };
  });
  return { ...performance, marks: [...kept, ...marks] };
}

function gapsBetween(ranges: readonly FrameRange[], frames: number): FrameRange[] {
  const gaps: FrameRange[] = [];
  let start = 0;
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    if (range.start > start) gaps.push({ start, end: range.start });
    start = Math.max(start, range.end);
  }
  return [...gaps, { start, end: frames }];
}
