import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { clipAt, endOf, partOf, pictureOf } from "../../../media/timeline/track.ts";
import {
  type GapSource,
  type GapStill,
  heardClips,
  type PictureClip,
  type PlayedTake,
  type Timeline,
} from "../../film/cut/mod.ts";
import type { Cutaway } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { LineId, RenditionId, ShotId, TakeId } from "../../model/ids.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { Scene } from "../../model/scene.ts";

export interface ExcerptView {
  take: TakeId;
  take_label: string;
  rendition: RenditionId;
  /** Seconds into the Take. */
  in: number;
}

/** A stretch is one clip of the picture track, with what is heard as it begins. */
export interface StretchView extends Partial<ExcerptView> {
  line_ids: readonly LineId[];
  shot?: ShotId;
  shot_label?: string;
  start: number;
  seconds: number;
  /** The frame at `in` is held. */
  held?: true;
  cutaway?: true;
  /** The Take that is heard as it begins, under a cutaway or where the sound trails the picture. */
  sound?: ExcerptView;
  /** No Take is heard; the Performance is, if it is on. */
  muted?: true;
  /** The picture is black, under a card with these words. */
  title_card?: string;
  gap?: Pick<GapSource, "reason" | "shows"> & { image?: GapStill["image"] };
}

/** Part of a recording, heard from `start`. */
export interface PerformancePieceView {
  /** Its place among the Performance's recordings. */
  recording: number;
  in: number;
  start: number;
  seconds: number;
}

/** In the form that `set_cut` takes. */
export interface CutawayView {
  shot: string;
  line: LineId;
  offset: number;
  seconds: number;
  in?: number;
}

/** The clips that are a Scene's stretches: its picture, from its first frame to its last and no further. */
export function stretchesOf(timeline: Timeline): PictureClip[] {
  return pictureOf(timeline).filter((clip) => endOf(clip) > 0 && clip.start < timeline.frames)
    .map((clip) => partOf(clip, Math.max(0, clip.start), Math.min(timeline.frames, endOf(clip))));
}

export function stretchView(timeline: Timeline, clip: PictureClip): StretchView {
  const { source, cutaway } = clip;
  const heard = takeHeardAt(timeline, clip.start);
  const isSeen = "take" in source;
  const isApart = heard && (cutaway || !isSeen || heard.take !== source.take.id);
  return {
    line_ids: clip.lineIds,
    shot: clip.shot?.id,
    shot_label: clip.shot?.label,
    ...isSeen && excerptView(source, source.kind === "hold" ? source.frame : clip.in),
    start: toSeconds(clip.start),
    seconds: toSeconds(clip.frames),
    ...source.kind === "hold" && { held: true },
    ...cutaway && { cutaway },
    ...isApart && { sound: heard },
    ...isSeen && !heard && { muted: true },
    ...source.kind === "black" && { title_card: source.card },
    ...source.kind === "gap" &&
      { gap: { reason: source.reason, shows: source.shows, image: source.stills.at(0)?.image } },
  };
}

/** Nothing while its Shot is gone. */
export function cutawayView(
  film: Film,
  { shot_id, line_id, offset, frames, in: first }: Cutaway,
): CutawayView | undefined {
  const shot = film.shots.get(shot_id);
  const timed = { offset: toSeconds(offset), seconds: toSeconds(frames), in: first && toSeconds(first) };
  return shot && { shot: shot.label, line: line_id, ...timed };
}

export function performancePieces(film: Film, timeline: Timeline): PerformancePieceView[] {
  return heardClips(timeline, ["performance"]).flatMap(({ source, scene, in: first, start, frames }) => {
    if (source.kind !== "recording") return [];
    const recording = recordingPlace(film, scene, source.file);
    return { recording, in: toSeconds(first), start: toSeconds(start), seconds: toSeconds(frames) };
  });
}

export function recordingPlace(film: Film, scene: Scene, { path }: MediaFile): number {
  return film.performances.require(scene.id).recordings.findIndex(({ file }) => file.path === path);
}

function takeHeardAt({ sound: [takes] }: Timeline, frame: Frames): ExcerptView | undefined {
  const clip = clipAt(takes.clips, frame);
  if (clip?.source.kind !== "take" || clip.level.muted) return undefined;
  return excerptView(clip.source, clip.in + frame - clip.start);
}

function excerptView({ take, rendition }: PlayedTake, first: Frames): ExcerptView {
  return { take: take.id, take_label: take.label, rendition: rendition.id, in: toSeconds(first) };
}
