import type { Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { LineMark } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import { PASSING_PAUSE } from "../coverage/shot_list.ts";
import { isOnScreen } from "../line_length.ts";
import { sceneLines, shotStretches } from "../script_order.ts";
import { type LaidLines, layLines } from "./lay_lines.ts";
import { type LineTiming, type RecordedPiece, type SceneTrack, sceneTrack } from "./scene_track.ts";

/** A Shot's part of its Scene's track, as plain data. The same sound always gives the same data. */
export interface PerformanceSlice {
  readonly frames: Frames;
  readonly pieces: readonly RecordedPiece[];
}

export interface ShotTiming {
  /** The Shot's length: as set, else `naturalFrames`. */
  readonly frames: Frames;
  /** What its Lines take, with the recorded pauses between them. */
  readonly naturalFrames: Frames;
  /**
   * Its Lines that take screen time, in script order, counted from its first frame and never past its last. A set
   * length scales estimates, and cuts off or pads a recording. Dual speeches may overlap.
   */
  readonly lines: readonly LineTiming[];
  /** Present when the Performance is on and covers any of its Lines. */
  readonly slice?: PerformanceSlice;
}

export function shotTiming(film: Film, shot: Shot): ShotTiming {
  return timeStretches(film, shotStretches(film, shot), shot.frames);
}

/** A Scene in time as written: its laid track, pauses included, while its Performance is on. */
export function layScene(film: Film, scene: Scene): LaidLines {
  const track = sceneTrack(film, scene.id);
  return track ? { marks: [...track.lines.values()], end: track.frames } : layLines(film, sceneLines(film, scene));
}

/** The timing that a Shot over these consecutive Lines would have. */
export function timeLines(film: Film, lines: readonly Line[], setFrames?: Frames): ShotTiming {
  return timeStretches(film, [lines], setFrames);
}

/** The timing that a Shot would have over these stretches of consecutive Lines, with a pause between each two. */
function timeStretches(film: Film, all: readonly (readonly Line[])[], setFrames?: Frames): ShotTiming {
  const stretches = all.filter((lines) => lines.some(isOnScreen));
  const track = stretches.length > 0 ? sceneTrack(film, stretches[0][0].scene_id) : undefined;
  const laid = track ? stretches.map((lines) => lines.filter(isOnScreen).map(({ id }) => track.lines.get(id)!)) : [];
  return track && laid.flat().some((line) => line.covered)
    ? recordedTiming(track, laid, setFrames)
    : estimatedTiming(film, stretches, setFrames);
}

function recordedTiming(track: SceneTrack, laid: readonly LineTiming[][], setFrames: Frames | undefined): ShotTiming {
  const limit = setFrames ?? Infinity;
  const [lines, pieces]: [LineTiming[], RecordedPiece[]] = [[], []];
  let [at, naturalFrames] = [0, 0];
  for (const stretch of laid) {
    const start = Math.min(...stretch.map((line) => line.start));
    const end = Math.max(...stretch.map((line) => line.end));
    const inShot = (frame: Frames): Frames => Math.min(limit, at + frame - start);
    lines.push(...stretch.map((line) => ({ ...line, start: inShot(line.start), end: inShot(line.end) })));
    const heard = piecesBetween(track.pieces, start, Math.min(end, start + limit - at));
    pieces.push(...heard.map((piece) => ({ ...piece, at: at + piece.at })));
    naturalFrames = at + end - start;
    if (stretch === laid.at(-1)) break;
    // The Cut holds on a Line through the recorded pause after it, which must not run into the next stretch.
    const next = Math.min(
      track.frames,
      ...[...track.lines.values()].map((line) => line.start).filter((is) => is >= end),
    );
    at = naturalFrames + next - end + PASSING_PAUSE;
  }
  const frames = setFrames ?? naturalFrames;
  return { frames, naturalFrames, lines, slice: { frames, pieces } };
}

function estimatedTiming(
  film: Film,
  stretches: readonly (readonly Line[])[],
  setFrames: Frames | undefined,
): ShotTiming {
  const marks: LineMark[] = [];
  let naturalFrames = 0;
  for (const lines of stretches) {
    const laid = layLines(film, lines, marks.length > 0 ? naturalFrames + PASSING_PAUSE : 0);
    marks.push(...laid.marks);
    naturalFrames = laid.end;
  }
  const frames = setFrames ?? naturalFrames;
  const scaled = (frame: Frames): Frames => Math.round(frame * frames / Math.max(1, naturalFrames));
  const timings = marks.map(({ line_id, start, end }) => (
    { line_id, start: scaled(start), end: scaled(end), covered: false }
  ));
  return { frames, naturalFrames, lines: timings };
}

/** Pieces that run on in one recording are joined, so that moving a mark inside a slice does not change it. */
export function piecesBetween(pieces: readonly RecordedPiece[], start: Frames, end: Frames): RecordedPiece[] {
  const slice: RecordedPiece[] = [];
  for (const piece of pieces) {
    const first = Math.max(start, piece.at);
    const frames = Math.min(end, piece.at + piece.frames) - first;
    if (frames <= 0) continue;
    const part = { ...piece, from: piece.from + first - piece.at, at: first - start, frames };
    const last = slice.at(-1);
    if (last && runsOn(last, part)) slice[slice.length - 1] = { ...last, frames: last.frames + frames };
    else slice.push(part);
  }
  return slice;
}

function runsOn(first: RecordedPiece, second: RecordedPiece): boolean {
  return first.file.sha256 === second.file.sha256 &&
    first.from + first.frames === second.from &&
    first.at + first.frames === second.at;
}
