import { FPS, toFrames, toSeconds } from "../../../../media/frame_time.ts";

export interface Mark {
  line: string;
  start: number;
  end: number;
}

export type Edge = "start" | "end";

/**
 * The marks that change when one edge is moved to `seconds`. An edge that meets its neighbour pushes it along, as a
 * roll does in an editor, and no mark becomes shorter than a frame. `neighbours` are those that it may not overlap.
 */
export function trimmed(mark: Mark, edge: Edge, seconds: number, neighbours: readonly Mark[], length: number): Mark[] {
  const frame = 1 / FPS;
  const snapped = (least: number, most: number): number =>
    toSeconds(toFrames(Math.max(least, Math.min(seconds, most))));
  const { line } = mark;
  if (edge === "end") {
    const next = neighbours.filter(({ start }) => start >= mark.end).toSorted((a, b) => a.start - b.start).at(0);
    const end = snapped(mark.start + frame, next ? next.end - frame : length);
    const pushed = next && end > next.start ? [{ line: next.line, start: end, end: next.end }] : [];
    return [{ line, start: mark.start, end }, ...pushed];
  }
  const before = neighbours.filter(({ end }) => end <= mark.start).toSorted((a, b) => a.end - b.end).at(-1);
  const start = snapped(before ? before.start + frame : 0, mark.end - frame);
  const pushed = before && start < before.end ? [{ line: before.line, start: before.start, end: start }] : [];
  return [{ line, start, end: mark.end }, ...pushed];
}
