import { toSeconds } from "../../../media/frame_time.ts";
import { type Animatic, type Gap, gapOf, type Stretch, type TakeExcerpt } from "../../film/cut/mod.ts";
import { piecesBetween } from "../../film/performance/mod.ts";
import type { Film } from "../../model/film.ts";
import type { LineId, RenditionId, ShotId, TakeId } from "../../model/ids.ts";

export interface ExcerptView {
  take: TakeId;
  take_label: string;
  rendition: RenditionId;
  /** Seconds into the Take. */
  in: number;
}

export interface StretchView extends Partial<ExcerptView> {
  line_ids: readonly LineId[];
  shot?: ShotId;
  shot_label?: string;
  start: number;
  seconds: number;
  /** The frame at `in` is held. */
  held?: true;
  cutaway?: true;
  /** Under a cutaway: the Take that is heard. */
  sound?: ExcerptView;
  /** No Take is heard; the Performance is, if it is on. */
  muted?: true;
  gap?: Pick<Gap, "reason" | "shows" | "image">;
}

/** Part of a recording, heard from `start`. */
export interface PerformancePieceView {
  /** Its place among the Performance's recordings. */
  recording: number;
  in: number;
  start: number;
  seconds: number;
}

export function stretchView(film: Film, stretch: Stretch): StretchView {
  const { picture, cutaway } = stretch;
  const heard = stretch.muted ? undefined : stretch.sound;
  const gap = picture ? undefined : gapOf(film, stretch);
  return {
    line_ids: stretch.lineIds,
    shot: stretch.shot?.id,
    shot_label: stretch.shot?.label,
    ...picture && excerptView(picture),
    start: toSeconds(stretch.start),
    seconds: toSeconds(stretch.frames),
    ...stretch.held && { held: true },
    ...cutaway && { cutaway },
    ...cutaway && heard && { sound: excerptView(heard) },
    ...picture && !heard && { muted: true },
    ...gap && { gap: { reason: gap.reason, shows: gap.shows, image: gap.image } },
  };
}

/** Pieces that run on in one recording are joined, so a player need not seek at every picture cut. */
export function performancePieces(film: Film, { scene, performance }: Animatic): PerformancePieceView[] {
  const recordings = film.performances.get(scene.id)?.recordings ?? [];
  return piecesBetween(performance, 0, Infinity).map(({ file, from, at, frames }) => ({
    recording: recordings.findIndex((recording) => recording.file.path === file.path),
    in: toSeconds(from),
    start: toSeconds(at),
    seconds: toSeconds(frames),
  }));
}

function excerptView({ take, rendition, in: first }: TakeExcerpt): ExcerptView {
  return { take: take.id, take_label: take.label, rendition: rendition.id, in: toSeconds(first) };
}
