import type { FrameRange } from "../../../media/frame_time.ts";
import { endOf, partOf, pictureOf } from "../../../media/timeline/track.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { Cutaway } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import { overlaps } from "../performance/scene_track.ts";
import { cutNotices } from "./cut_notices.ts";
import { playedTakeLines } from "./take_lines.ts";
import {
  type LaidClip,
  type PictureClip,
  type SoundClip,
  takeSource,
  type TimedLine,
  type Timeline,
} from "./timeline.ts";

/**
 * Lays a Scene's cutaways into its picture. They replace what was there, and do not lie on a track above it, so that
 * a format with one picture track holds the whole Cut.
 */
export function layCutaways(
  film: Film,
  scene: Scene,
  picture: readonly LaidClip[],
  lines: readonly TimedLine[],
): readonly LaidClip[] {
  const spans = new Map(lines.map(({ line, start, until }) => [line.id, { start, end: until }]));
  const cutaways = film.cuts.get(scene.id)?.cutaways ?? [];
  return cutaways.reduce((clips, cutaway) => layCutaway(film, clips, spans, cutaway), picture);
}

/** Sound runs on under a cutaway, but in parts, so that an editor finds the picture on either side linked to its own. */
export function splitUnderCutaways(sound: readonly SoundClip[], picture: readonly PictureClip[]): SoundClip[] {
  const edges = [...new Set(picture.flatMap((clip) => clip.cutaway ? [clip.start, endOf(clip)] : []))];
  return sound.flatMap((clip) => {
    const starts = [clip.start, ...edges.filter((edge) => edge > clip.start && edge < endOf(clip))];
    return starts.map((start, index) => partOf(clip, start, starts[index + 1] ?? endOf(clip)));
  });
}

/** Says so if a Scene's Timeline plays less of a cutaway than was asked for. */
export function cutShort(timeline: Timeline, { line_id, offset, frames }: Cutaway): Notice | undefined {
  const start = (timeline.lines.find(({ line }) => line.id === line_id)?.start ?? Infinity) + offset;
  const played = pictureOf(timeline)
    .filter((clip) =>
      clip.cutaway && clip.lineIds.includes(line_id) && clip.start >= start && clip.start < start + frames
    )
    .reduce((sum, clip) => sum + clip.frames, 0);
  return played < frames ? cutNotices.cutaway_cut_short({ played }) : undefined;
}

/** It ends with its Line or its Take if either has become too short for it, and lapses while its Shot or Line is gone. */
function layCutaway(
  film: Film,
  picture: readonly LaidClip[],
  spans: ReadonlyMap<LineId, FrameRange>,
  cutaway: Cutaway,
): readonly LaidClip[] {
  const shot = film.shots.get(cutaway.shot_id);
  const span = spans.get(cutaway.line_id);
  if (!shot || !span) return picture;
  const played = playedTakeLines(film, shot);
  const start = span.start + cutaway.offset;
  const frames = Math.min(cutaway.frames, span.end - start, played?.rendition.frames ?? Infinity);
  if (frames <= 0) return picture;

  // A reaction is taken from the same moment of the Line; an insert, which does not hold the Line, from its start.
  const mark = played?.marks.get(cutaway.line_id);
  const wanted = cutaway.in ?? (mark ? mark.start + cutaway.offset : 0);
  const first = played ? Math.min(wanted, played.rendition.frames - frames) : 0;
  const over = (part: LaidClip): LaidClip => ({
    ...part,
    source: played && takeSource(played),
    in: first + part.start - start,
    lineIds: [cutaway.line_id],
    shot,
    cutaway: true,
  });
  const beside = (part: LaidClip): LaidClip => {
    const within = (id: LineId): boolean => overlaps(spans.get(id)!, { start: part.start, end: endOf(part) });
    return part.lineIds.some(within) ? { ...part, lineIds: part.lineIds.filter(within) } : part;
  };

  return picture.flatMap((clip) => {
    const [from, to] = [Math.max(start, clip.start), Math.min(start + frames, endOf(clip))];
    if (from >= to) return [clip];
    const parts = [
      beside(partOf(clip, clip.start, from)),
      over(partOf(clip, from, to)),
      beside(partOf(clip, to, endOf(clip))),
    ];
    return parts.filter((part) => part.frames > 0);
  });
}
