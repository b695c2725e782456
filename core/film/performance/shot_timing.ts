import type { Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import { isOnScreen } from "../line_length.ts";
import { sceneLines, shotLines } from "../script_order.ts";
import { type LaidLines, layLines } from "./lay_lines.ts";
import { type LineTiming, type RecordedPiece, sceneTrack } from "./scene_track.ts";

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
  return timeLines(film, shotLines(film, shot), shot.frames);
}

/** A Scene in time as written: its laid track, pauses included, while its Performance is on. */
export function layScene(film: Film, scene: Scene): LaidLines {
  const track = sceneTrack(film, scene.id);
  return track ? { marks: [...track.lines.values()], end: track.frames } : layLines(film, sceneLines(film, scene));
}

/** The timing that a Shot over these consecutive Lines would have. */
export function timeLines(film: Film, lines: readonly Line[], setFrames?: Frames): ShotTiming {
  const played = lines.filter(isOnScreen);
  const track = played.length > 0 ? sceneTrack(film, played[0].scene_id) : undefined;
  const laid = track ? played.map((line) => track.lines.get(line.id)!) : [];
  if (!track || !laid.some((line) => line.covered)) return estimatedTiming(film, lines, setFrames);

  const start = Math.min(...laid.map((line) => line.start));
  const naturalFrames = Math.max(...laid.map((line) => line.end)) - start;
  const frames = setFrames ?? naturalFrames;
  const inShot = (frame: Frames): Frames => Math.min(frames, frame - start);
  return {
    frames,
    naturalFrames,
    lines: laid.map((line) => ({ ...line, start: inShot(line.start), end: inShot(line.end) })),
    slice: { frames, pieces: piecesBetween(track.pieces, start, start + Math.min(frames, naturalFrames)) },
  };
}

function estimatedTiming(film: Film, lines: readonly Line[], setFrames: Frames | undefined): ShotTiming {
  const { marks, end: naturalFrames } = layLines(film, lines);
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
