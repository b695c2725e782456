import type { FrameRange, Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { LineId, SceneId, ShotId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Take } from "../../model/take.ts";
import { assignments } from "../cut/assignments.ts";
import { takeLineMarks } from "./line_marks.ts";

/** The parts of a Take that the Cut shows and lets be heard, or would if its Shot played it. */
export interface FramesInCut {
  readonly picture: readonly FrameRange[];
  readonly sound: readonly FrameRange[];
  /** The Lines that are heard from it. */
  readonly lines: ReadonlySet<LineId>;
}

/**
 * It is worked out from the Cut's choices and not from the Timeline, which depends on the Takes that pass. Coverage that
 * the Cut has no place for yet is taken whole, since any of it may be wanted.
 */
export function framesInCut(film: Film, take: Take, clipFrames: Frames): FramesInCut {
  const marks = takeLineMarks(film, take);
  const shotOfLine = shotsOfLines(film, take.scene_id);
  const cut = film.cuts.get(take.scene_id);
  const cutaways = cut?.cutaways.filter(({ shot_id }) => shot_id === take.shot_id) ?? [];
  const isAssigned = (line: LineId): boolean => shotOfLine.get(line) === take.shot_id;
  if (cutaways.length === 0 && !marks.some(({ line_id }) => isAssigned(line_id))) {
    const whole = [{ start: 0, end: Math.max(take.frames, ...marks.map(({ end }) => end)) }];
    return { picture: whole, sound: whole, lines: new Set(marks.map(({ line_id }) => line_id)) };
  }

  const runs: FrameRange[] = [];
  // A Line that plays another Take asks nothing of this one.
  const plays = (line?: LineId): boolean =>
    line !== undefined && isAssigned(line) && (cut?.takes?.[line] ?? take.id) === take.id;
  for (const [index, { line_id, ...mark }] of marks.entries()) {
    if (!plays(line_id)) continue;
    const [runsIn, runsOn] = [plays(marks[index - 1]?.line_id), plays(marks[index + 1]?.line_id)];
    const { head = 0, tail = 0 } = cut?.trims?.[line_id] ?? {};
    const [start, end] = [mark.start + (runsIn ? 0 : head), mark.end - (runsOn ? 0 : tail)];
    const run = runsIn ? runs.pop()! : { start, end };
    runs.push({ start: Math.min(run.start, start), end: Math.max(run.end, end) });
  }
  const inserts = cutaways.map(({ line_id, offset, frames, in: chosen }) => {
    const mark = marks.find((each) => each.line_id === line_id);
    const start = chosen ?? (mark ? mark.start + offset : 0);
    return { start, end: start + frames };
  });
  const lines = new Set(marks.map(({ line_id }) => line_id).filter(plays));
  // Where a clip is too short for its Lines, the Cut holds its last frame.
  const picture = [...runs, ...inserts].map(({ start, end }) => ({ start: Math.min(start, clipFrames - 1), end }));
  return { picture, sound: runs, lines };
}

const shotsOfLines = memoized((film, sceneId: SceneId): Map<LineId, ShotId | undefined> => {
  const scene = film.scenes.get(sceneId);
  return new Map(scene ? assignments(film, scene).map(({ line, shot }) => [line.id, shot?.id]) : []);
});
