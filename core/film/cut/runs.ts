import type { FrameRange, Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { layLines, type LineTiming, type SceneTrack, shotTiming } from "../performance/mod.ts";
import { sceneLines } from "../script_order.ts";
import { playedTake } from "../takes/played_take.ts";
import { assignments } from "./assignments.ts";
import { lineTakes } from "./line_takes.ts";
import { type TakeLines, takeLines } from "./take_lines.ts";

/** A Line with all that decides when it plays. */
export interface CutLine {
  readonly line: Line;
  readonly shot?: Shot;
  /** Absent if the Shot has no Take that holds this Line. */
  readonly source?: TakeLines;
  /** Where it falls in the Take, or would. */
  readonly mark: FrameRange;
  /** While the Performance is on: where it falls in the Scene's track, and its share of that, pause included. */
  readonly track?: { readonly laid: FrameRange; readonly share: FrameRange };
  /** The Performance sets its length and is heard in place of the Take. */
  readonly performed: boolean;
  /** It is in one of two speeches that are spoken at once. */
  readonly together?: boolean;
}

/** Lips this far out of step are not worth a jump cut. */
const SYNC_TOLERANCE: Frames = 2;

/** A Scene's Lines, grouped into the runs that play without a cut. */
export function runsOf(film: Film, scene: Scene, track: SceneTrack | undefined): CutLine[][] {
  const runs: CutLine[][] = [];
  for (const next of cutLines(film, scene, track)) {
    const run = runs.at(-1);
    if (run && runsOn(run, next)) run.push(next);
    else runs.push([next]);
  }
  return runs;
}

/** What to add to a frame of the Scene's track to get the frame of the Take that is in step with it. */
export function syncOffset({ mark, track }: CutLine): Frames {
  return mark.start - track!.laid.start;
}

function cutLines(film: Film, scene: Scene, track: SceneTrack | undefined): CutLine[] {
  const assigned = assignments(film, scene);
  const shots = new Map([...new Set(assigned.map(({ shot }) => shot))].map((shot) => [
    shot,
    shot && { take: playedTake(film, shot), timing: shotTiming(film, shot) },
  ]));
  const chosen = lineTakes(film, scene.id);
  const sources = new Map<Take, TakeLines>();
  const laid = track ? assigned.map(({ line }) => track.lines.get(line.id)!) : [];
  const asWritten = layLines(film, sceneLines(film, scene)).marks;
  const edges = track ? cutPoints(laid, track.frames) : [];

  return assigned.map(({ line, shot, together }, index) => {
    const { take: shotTake, timing } = shots.get(shot) ?? {};
    const take = chosen.get(line.id) ?? shotTake;
    const played = take && sources.getOrInsertComputed(take, () => takeLines(film, take));
    const marked = played?.marks.get(line.id);
    const estimate = timing?.lines.find(({ line_id }) => line_id === line.id);
    return {
      line,
      shot,
      together,
      source: marked && played,
      mark: marked ?? estimate ?? asWritten[index],
      track: track && { laid: laid[index], share: { start: edges[index], end: edges[index + 1] } },
      performed: line.kind === "dialogue" ? laid[index]?.covered ?? false : timing?.slice !== undefined,
    };
  });
}

/** Picture cuts as each Line begins, so a pause stays with the Line before it. Dual speeches share their overlap. */
function cutPoints(laid: readonly LineTiming[], end: Frames): Frames[] {
  const points = [0];
  let spokenTo = laid[0]?.end;
  for (let index = 1; index < laid.length; index++) {
    const line = laid[index];
    // The second speech of a dual dialogue may be the first to begin.
    const begins = Math.min(...laid.slice(index).map(({ start }) => start));
    const overlapMiddle = Math.round((Math.max(line.start, laid[index - 1].start) + Math.min(line.end, spokenTo)) / 2);
    points.push(Math.max(points[index - 1], begins >= spokenTo ? begins : overlapMiddle));
    spokenTo = Math.max(spokenTo, line.end);
  }
  return [...points, end];
}

function runsOn(run: readonly CutLine[], next: CutLine): boolean {
  const last = run.at(-1)!;
  if (next.shot !== last.shot || next.source !== last.source || next.performed !== last.performed) return false;
  if (next.performed) return !next.source || Math.abs(syncOffset(next) - syncOffset(run[0])) <= SYNC_TOLERANCE;
  const reached = Math.max(...run.map(({ mark }) => mark.end));
  if (next.line.simultaneous && next.mark.start >= run[0].mark.start && next.mark.start < reached) return true;
  // Each uncovered Line gets a card of its own, but for the pieces of a speech that another is spoken over.
  if (!next.shot) return next.together === true && last.together === true && next.line.continues === true;
  const from = last.line.simultaneous ? reached : last.mark.end;
  if (!next.source) return next.mark.start === from;
  // A Line that was skipped or dropped since the Take was made is cut out of it.
  const dropped = [...next.source.marks.values()]
    .some(({ start, end }) => start >= from && end <= next.mark.start);
  return !dropped && next.mark.start >= last.mark.start;
}
