import { type FrameRange, type Frames, toFrames, toSeconds } from "../../../media/frame_time.ts";
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { LineMark } from "../../model/performance.ts";
import { StudioError } from "../../model/studio_error.ts";
import { isOnScreen } from "../line_length.ts";
import { dualTurns } from "./dual_dialogue.ts";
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
  if (!isOnScreen(line)) {
    const why = line.skipped ? "is skipped" : `is a ${line.kind} Line`;
    throw new StudioError("invalid_input", `${line.id} ${why} and has no length, so it takes no mark. Leave it out.`);
  }
  const mark = `The mark for ${line.id} (${given.start} s to ${given.end} s)`;
  if (given.end < given.start) {
    throw new StudioError("invalid_input", `${mark} is reversed: it ends before it starts. Swap start and end.`);
  }
  const [start, end] = [toFrames(given.start), toFrames(given.end)];
  if (end > marked.frames) {
    const length = `${toSeconds(marked.frames)} s`;
    throw new StudioError("invalid_input", `${mark} runs past the end of ${marked.name}. End it by ${length}.`);
  }
  if (end === start) throw new StudioError("invalid_input", `${mark} is shorter than a frame. Give it a later end.`);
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
    throw new StudioError(
      "invalid_input",
      `The marks for ${described(mark)} and ${described(other)} overlap, and only dual dialogue may. ` +
        `Give both in one call, with one ending where or before the other starts.`,
    );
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
  if (repeated) throw new StudioError("invalid_input", `${repeated} is given two marks. Give each Line one.`);
}

function described({ line_id, start, end }: LineMark): string {
  return `${line_id} (${toSeconds(start)} s to ${toSeconds(end)} s)`;
}
