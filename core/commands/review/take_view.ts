import { toSeconds } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { isSeen } from "../../film/takes/dailies_order.ts";
import { isHidden, marksOf, playedRendition, playedTake, takeLineMarks } from "../../film/takes/played_take.ts";
import { postStepsFailure } from "../../film/takes/review_notices.ts";
import { type StaleReason, staleReasons } from "../../film/takes/stale.ts";
import { latestRender, takeStatus } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { LineId, NoteId, RenditionId, ShotId, TakeId } from "../../model/ids.ts";
import type { JobState } from "../../model/job.ts";
import type { Rendition, RenditionKind } from "../../model/rendition.ts";
import type { Author } from "../../model/step.ts";
import type { ImportedFrom, Take, TakeKind } from "../../model/take.ts";
import type { TakeNote } from "../../model/take_marks.ts";
import { failureNotice } from "../../render/queue/faults.ts";
import type { Context } from "../command.ts";
import { type ChecksDetail, checksDetail, type ChecksView, checksView } from "./finding_views.ts";

export interface TakeFlags {
  circled: boolean;
  pinned: boolean;
  ng: boolean;
}

export interface TakeView extends TakeFlags, ChecksView, ChecksDetail {
  id: TakeId;
  label: string;
  shot: ShotId;
  /** Absent while the Take is hidden. */
  shot_label?: string;
  status: JobState;
  /** Why its last render failed; for a finished Take, that was a promotion or a rebuild. */
  failure?: Notice;
  kind: TakeKind;
  seed: number;
  /** It came from a file of this name, and has no seed. */
  imported?: ImportedFrom;
  /** The Shot's length, without the tail handle. */
  seconds: number;
  seen: boolean;
  /** It is the Take that its Shot plays. */
  played?: true;
  hidden?: true;
  stale: StaleReason[];
  notes: NoteView[];
  renditions: RenditionView[];
  line_marks?: LineMarkView[];
}

export interface NoteView {
  id: NoteId;
  text: string;
  at?: number;
  author: Author;
  /** The filmmaker has changed what an agent wrote. */
  edited?: true;
}

export interface RenditionView {
  id: RenditionId;
  kind: RenditionKind;
  /** Absolute paths. */
  master: string;
  proxy?: string;
  original?: string;
  width: number;
  height: number;
  seconds: number;
  rehearsal?: boolean;
  /** The master is not on disk, or is cut short. */
  missing?: true;
  post_error?: Notice;
}

export interface LineMarkView {
  line: LineId;
  start: number;
  end: number;
  explicit?: true;
}

export function takeView(context: Context, take: Take): TakeView {
  const { film } = context;
  const shot = film.shots.get(take.shot_id);
  const render = latestRender(film, take);
  return {
    id: take.id,
    label: take.label,
    shot: take.shot_id,
    shot_label: shot?.label,
    status: takeStatus(film, take),
    failure: render?.state === "failed" ? render.failure && failureNotice(render.failure) : undefined,
    kind: take.kind,
    seed: take.seed,
    imported: take.imported,
    seconds: toSeconds(take.frames),
    ...takeFlags(film, take),
    seen: isSeen(film, take),
    played: (shot && playedTake(film, shot)?.id === take.id) || undefined,
    hidden: isHidden(film, take) || undefined,
    stale: staleReasons(film, take, { realHost: context.studio.hasRealHost }),
    notes: marksOf(film, take).notes?.map(noteView) ?? [],
    ...checksView(film, playedRendition(film, take)),
    renditions: film.renditions.by("take_id", take.id).map((rendition) => renditionView(context, rendition)),
  };
}

/** With all that there is to tell of one Take. */
export function takeInDetail(context: Context, take: Take): TakeView & { line_marks: LineMarkView[] } {
  const { film, studio } = context;
  return {
    ...takeView(context, take),
    ...checksDetail(film, studio.app.models, playedRendition(film, take)),
    line_marks: lineMarkViews(film, take),
  };
}

export function takeFlags(film: Film, take: Take): TakeFlags {
  const { circled = false, pinned = false, ng = false } = marksOf(film, take);
  return { circled, pinned, ng };
}

export function noteView({ id, text, frame, author, edited }: TakeNote): NoteView {
  return { id, text, at: frame === undefined ? undefined : toSeconds(frame), author, edited };
}

export function lineMarkViews(film: Film, take: Take): LineMarkView[] {
  const explicit = marksOf(film, take).line_marks;
  return takeLineMarks(film, take).map((mark) => ({
    line: mark.line_id,
    start: toSeconds(mark.start),
    end: toSeconds(mark.end),
    explicit: explicit?.includes(mark) || undefined,
  }));
}

function renditionView({ project }: Context, rendition: Rendition): RenditionView {
  const master = project.media.path(rendition.master);
  return {
    id: rendition.id,
    kind: rendition.kind,
    master,
    proxy: rendition.proxy && project.media.path(rendition.proxy),
    original: rendition.original && project.media.path(rendition.original),
    width: rendition.width,
    height: rendition.height,
    seconds: toSeconds(rendition.frames),
    rehearsal: rendition.rehearsal || undefined,
    missing: !project.media.holds(rendition.master) || undefined,
    post_error: postStepsFailure(rendition),
  };
}
