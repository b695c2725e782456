import { type FrameRange, type Frames, toFrames } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { LineMark } from "../../model/performance.ts";
import { StudioError } from "../../model/studio_error.ts";
import { isOnScreen } from "../line_length.ts";
import { dualTurns } from "./dual_dialogue.ts";
import { performanceNotices } from "./performance_notices.ts";
import { overlaps } from "./scene_track.ts";

/** A mark as a caller gives it, in seconds. */
export interface GivenMark {
  readonly start: number;
  readonly end: number;
}

/** What a mark lies in: a recording or a Take. */
export interface Marked {
  readonly name: string;
  readonly frames: Frames;
}

/** A Line's mark in whole frames, refusing one that is reversed, empty or past the end. */
export function markRange(line: Line, given: GivenMark, marked: Marked): FrameRange {
  const refusal = (notice: Notice): StudioError => new StudioError("invalid_input", notice);
  if (!isOnScreen(line)) throw refusal(performanceNotices.mark_on_no_length({ line }));
  const facts = { line, start: given.start, end: given.end };
  if (given.end < given.start) throw refusal(performanceNotices.mark_reversed(facts));
  const [start, end] = [toFrames(given.start), toFrames(given.end)];
  if (end > marked.frames) {
    throw refusal(performanceNotices.mark_past_end({ ...facts, name: marked.name, frames: marked.frames }));
  }
  if (end === start) throw refusal(performanceNotices.mark_empty(facts));
  return { start, end };
}

/**
 * Refuses marks that overlap, unless they are the two speeches of a dual dialogue. Only overlaps that involve a
 * `changed` Line count, so that one left by a script revision does not block other work.
 */
export function refuseOverlaps(
  sceneLines: readonly Line[],
  marks: readonly (LineMark & { readonly recording?: number })[],
  changed: readonly LineId[],
): void {
  const played = new Set(sceneLines.filter(isOnScreen).map((line) => line.id));
  const live = marks.filter((mark) => played.has(mark.line_id));
  for (const mark of live.filter(({ line_id }) => changed.includes(line_id))) {
    const other = live.find((other) =>
      other !== mark && overlaps(mark, other) && !areDual(sceneLines, mark.line_id, other.line_id)
    );
    if (!other) continue;
    const lines = [mark, other].map(({ line_id }) => sceneLines.find(({ id }) => id === line_id)!);
    throw new StudioError("invalid_input", performanceNotices.marks_overlap({ lines, marks: [mark, other] }));
  }
}

/** Whether two Lines are in the two speeches of one dual dialogue. */
export function areDual(sceneLines: readonly Line[], a: LineId, b: LineId): boolean {
  return dualTurns(sceneLines.filter(isOnScreen)).some((speeches) =>
    speeches.length === 2 && speeches.every((speech) => speech.some(({ id }) => id === a || id === b))
  );
}

/** Two marks for one Line in one call are a slip, and neither can be assumed to be the one meant. */
export function refuseRepeats(lineIds: readonly LineId[]): void {
  const repeated = lineIds.find((id, index) => lineIds.indexOf(id) !== index);
  if (repeated) throw new StudioError("invalid_input", performanceNotices.mark_repeated({ line: repeated }));
}
