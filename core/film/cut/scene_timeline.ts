import type { FrameRange, Frames } from "../../../media/frame_time.ts";
import { endOf, FULL, layTracks, MUTED } from "../../../media/timeline/track.ts";
import type { SceneCut } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { SceneId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Scene } from "../../model/scene.ts";
import { piecesBetween, type RecordedPiece, type SceneTrack, sceneTrack } from "../performance/mod.ts";
import { layCutaways, splitUnderCutaways } from "./cutaways.ts";
import { fillGaps } from "./gap.ts";
import { type CutLine, runsOf, syncOffset } from "./runs.ts";
import { type SoundClip, takeSource, type TimedLine, type Timeline } from "./timeline.ts";
import { sceneTitles, withTitles } from "./titles.ts";
import { type RunClip, withinTakes } from "./within_takes.ts";

/**
 * A Scene's own Timeline, which its neighbours have no part in, and so which an edit elsewhere leaves standing. It
 * settles the Scene's length. What reaches across a Scene's edge is added by `timelineOf`.
 */
export const sceneTimeline: (film: Film, sceneId: SceneId) => Timeline = memoized((film, sceneId: SceneId) => {
  const scene = film.scenes.require(sceneId);
  return withTitles(actedTimeline(film, scene), scene, sceneTitles(film, scene));
});

/** What the Shots play, with no titles. A Bounce is made of this, or a card's time would be in the film twice. */
export function actedTimeline(film: Film, scene: Scene): Timeline {
  const { clips, lines, pieces, frames } = layRuns(film, scene);
  const inSync = withinTakes(clips);
  const picture = fillGaps(film, layCutaways(film, scene, inSync.map(({ performed: _, ...clip }) => clip), lines));
  const takes = splitUnderCutaways(inSync.flatMap(ownSound), picture);
  const source = { kind: "performance", pieces, frames } as const;
  const performance: SoundClip = { source, in: 0, start: 0, frames, level: FULL, scene, lineIds: [] };
  return {
    frames,
    scenes: frames > 0 ? [{ scene, start: 0, end: frames }] : [],
    lines,
    joins: [],
    ...layTracks({ picture }, { takes, performance: pieces.length > 0 ? [performance] : [] }),
  };
}

/** Each run of Lines as one clip, end to end, with the pieces of the Performance that are heard meanwhile. */
function layRuns(
  film: Film,
  scene: Scene,
): { clips: RunClip[]; lines: TimedLine[]; pieces: RecordedPiece[]; frames: Frames } {
  const track = sceneTrack(film, scene.id);
  const clips: RunClip[] = [];
  const marks: Omit<TimedLine, "until">[] = [];
  const pieces: RecordedPiece[] = [];
  let frames = 0;
  const trims = film.cuts.get(scene.id)?.trims;
  for (const run of runsOf(film, scene, track)) {
    const clip = trimmed(clipOf(run, scene, frames), trims);
    if (clip.frames > 0) clips.push(clip);
    marks.push(...linesIn(run, clip));
    if (track) pieces.push(...performanceUnder(clip, shareOf(run)!, track));
    frames += clip.frames;
  }
  const lines = marks.map((mark, index) => ({ ...mark, until: Math.max(mark.end, marks[index + 1]?.start ?? frames) }));
  return { clips, lines, pieces, frames };
}

function clipOf(run: readonly CutLine[], scene: Scene, start: Frames): RunClip {
  const [{ shot, source, performed }] = run;
  const { start: first, end } = rangeInTake(run);
  const lineIds = run.map(({ line }) => line.id);
  const placed = { in: first, start, frames: end - first, level: FULL };
  return { source: source && takeSource(source), ...placed, scene, lineIds, shot, performed };
}

/** A trim stops at the ends of the Take, and leaves at least a frame. What the Performance times has no slack. */
function trimmed(clip: RunClip, trims: SceneCut["trims"]): RunClip {
  if (!trims || clip.performed || clip.frames === 0) return clip;
  const [head, tail] = [trims[clip.lineIds[0]]?.head ?? 0, trims[clip.lineIds.at(-1)!]?.tail ?? 0];
  const [lowest, highest] = clip.source ? [0, clip.source.rendition.frames] : [-Infinity, Infinity];
  const untrimmedEnd = clip.in + clip.frames;
  const first = Math.max(lowest, Math.min(clip.in + head, untrimmedEnd - 1));
  const end = Math.max(first + 1, Math.min(untrimmedEnd - tail, Math.max(highest, untrimmedEnd)));
  return { ...clip, in: first, frames: end - first };
}

/** A held frame has none. */
function ownSound({ source, in: first, start, frames, scene, lineIds, performed }: RunClip): SoundClip[] {
  if (source?.kind !== "take") return [];
  return [{ source, in: first, start, frames, level: performed ? MUTED : FULL, scene, lineIds }];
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

function linesIn(run: readonly CutLine[], clip: RunClip): Omit<TimedLine, "until">[] {
  const { performed } = run[0];
  const shift = clip.start - (performed ? shareOf(run)!.start : clip.in);
  const inClip = (frame: Frames): Frames => Math.min(endOf(clip), Math.max(clip.start, frame + shift));
  return run.map(({ line, mark, track }) =>
    performed
      ? { line, start: track!.laid.start + shift, end: track!.laid.end + shift }
      : { line, start: inClip(mark.start), end: inClip(mark.end) }
  );
}

/** Time that a Take adds to its share of the track goes in the middle of it, clear of the speeches on either side. */
function performanceUnder(clip: RunClip, share: FrameRange, track: SceneTrack): RecordedPiece[] {
  const moved = (from: Frames, to: Frames, at: Frames): RecordedPiece[] =>
    piecesBetween(track.pieces, from, to).map((piece) => ({ ...piece, at: at + piece.at }));
  const shareFrames = share.end - share.start;
  if (clip.frames === shareFrames) return moved(share.start, share.end, clip.start);
  const half = Math.floor(Math.min(shareFrames, clip.frames) / 2);
  return [
    ...moved(share.start, share.start + half, clip.start),
    ...moved(share.end - half, share.end, endOf(clip) - half),
  ];
}
