import type { FrameRange, Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { LineMark } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import { piecesBetween, type RecordedPiece, type SceneTrack, sceneTrack } from "../performance/mod.ts";
import { layCutaway } from "./cutaways.ts";
import { type CutLine, runsOf, syncOffset } from "./runs.ts";
import type { Stretch } from "./stretch.ts";
import { withinTakes } from "./within_takes.ts";

/** A Scene's Cut in time. Every position counts from the Scene's start. */
export interface Animatic {
  readonly scene: Scene;
  readonly frames: Frames;
  /** End to end. */
  readonly stretches: readonly Stretch[];
  /** When each Line is played or spoken, in script order. */
  readonly lines: readonly LineMark[];
  /** Each Line's time up to the start of the next, within which a cutaway lies. */
  readonly spans: ReadonlyMap<LineId, FrameRange>;
  /** The Performance as it is heard; empty while it is off. */
  readonly performance: readonly RecordedPiece[];
}

export function sceneAnimatic(film: Film, scene: Scene): Animatic {
  const track = sceneTrack(film, scene.id);
  const laid: Stretch[] = [];
  const lines: LineMark[] = [];
  const performance: RecordedPiece[] = [];
  let frames = 0;
  for (const run of runsOf(film, scene, track)) {
    const stretch = stretchOf(run, frames);
    laid.push(stretch);
    lines.push(...linesIn(run, stretch));
    if (track) performance.push(...performanceUnder(stretch, shareOf(run)!, track));
    frames += stretch.frames;
  }

  const spans = new Map(lines.map(({ line_id, start, end }, index) => {
    return [line_id, { start, end: Math.max(end, lines[index + 1]?.start ?? frames) }];
  }));
  let stretches: readonly Stretch[] = withinTakes(laid.filter((stretch) => stretch.frames > 0));
  for (const cutaway of film.cuts.get(scene.id)?.cutaways ?? []) {
    stretches = layCutaway(film, stretches, spans, cutaway);
  }
  return { scene, frames, stretches, lines, spans, performance };
}

function stretchOf(run: readonly CutLine[], start: Frames): Stretch {
  const [{ shot, source, performed }] = run;
  const { start: first, end } = rangeInTake(run);
  const excerpt = source && { take: source.take, rendition: source.rendition, in: first };
  const lineIds = run.map(({ line }) => line.id);
  return { lineIds, start, frames: end - first, shot, picture: excerpt, sound: excerpt, muted: performed };
}

/** The Performance times what it covers. Elsewhere the Take's marks do, but action never shortens a recorded pause. */
function rangeInTake(run: readonly CutLine[]): FrameRange {
  const share = shareOf(run);
  const shareFrames = share ? share.end - share.start : 0;
  if (run[0].performed) {
    const start = share!.start + syncOffset(run[0]);
    return { start, end: start + shareFrames };
  }
  const { start } = run[0].mark;
  const end = Math.max(...run.map(({ mark }) => mark.end));
  const spoken = run.some(({ line }) => line.kind === "dialogue");
  return { start, end: spoken ? end : Math.max(end, start + shareFrames) };
}

function shareOf(run: readonly CutLine[]): FrameRange | undefined {
  const [first, last] = [run[0].track, run.at(-1)!.track];
  return first && last && { start: first.share.start, end: last.share.end };
}

function linesIn(run: readonly CutLine[], stretch: Stretch): LineMark[] {
  const { performed } = run[0];
  const shift = stretch.start - (performed ? shareOf(run)! : run[0].mark).start;
  return run.map(({ line, mark, track }) => {
    const { start, end } = performed ? track!.laid : mark;
    return { line_id: line.id, start: start + shift, end: end + shift };
  });
}

/** Time that a Take adds to its share of the track goes in the middle of it, clear of the speeches on either side. */
function performanceUnder(stretch: Stretch, share: FrameRange, track: SceneTrack): RecordedPiece[] {
  const moved = (from: Frames, to: Frames, at: Frames): RecordedPiece[] =>
    piecesBetween(track.pieces, from, to).map((piece) => ({ ...piece, at: at + piece.at }));
  const shareFrames = share.end - share.start;
  if (stretch.frames === shareFrames) return moved(share.start, share.end, stretch.start);
  const half = Math.floor(Math.min(shareFrames, stretch.frames) / 2);
  return [
    ...moved(share.start, share.start + half, stretch.start),
    ...moved(share.end - half, share.end, stretch.start + stretch.frames - half),
  ];
}
