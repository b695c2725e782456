import type { Film } from "../../model/film.ts";
import type { ShotId } from "../../model/ids.ts";
import { isUnfinished, type Job, type JobState } from "../../model/job.ts";
import type { Timestamp } from "../../model/media_file.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take, TakeKind } from "../../model/take.ts";
import { hasFailed, isCandidate, marksOf, playedRendition } from "./played_take.ts";

/** The queued and running Jobs of a Take, of a Rendition's checks, of a Tile, or of a Shot's Keyframes; oldest first. */
export function pendingJobs(film: Film, subject: NonNullable<Job["subject_id"]>): Job[] {
  return film.jobs.by("subject_id", subject).filter(isUnfinished);
}

/** The last Job that rendered a Take or is to, promotions included. Its `failure` says why a Take failed. */
export function latestRender(film: Film, take: Take): Job | undefined {
  return film.jobs.by("subject_id", take.id).findLast((job) =>
    job.work.kind === "take" || job.work.kind === "promotion"
  );
}

/** A Take with a Rendition is finished, whatever becomes of a promotion. So is one whose Renditions were purged. */
export function takeStatus(film: Film, take: Take): JobState {
  if (film.renditions.by("take_id", take.id).length > 0) return "finished";
  const wasRendered = film.jobs.by("subject_id", take.id).some((job) => job.result !== undefined);
  if (wasRendered && pendingJobs(film, take.id).length === 0) return "finished";
  return latestRender(film, take)?.state ?? "finished";
}

/** Whether a Shot has a Take or is about to. A draft does not stand in for a final, nor rehearsal media for the real thing. */
export function hasUsableTake(
  film: Film,
  shot: Shot,
  kind: TakeKind,
  realHost: boolean,
  { mustBeGood = false } = {},
): boolean {
  const suffices = (rendition: string): boolean => kind === "draft" || rendition === "final";
  return film.takes.by("shot_id", shot.id).some((take) => {
    if (!isCandidate(film, take)) return false;
    const { circled, pinned } = marksOf(film, take);
    if (mustBeGood && !circled && !pinned && hasFailed(film, take)) return false;
    const rendition = playedRendition(film, take);
    if (rendition && suffices(rendition.kind) && !(realHost && rendition.rehearsal)) return true;
    return pendingJobs(film, take.id).some(({ work }) =>
      "rendition" in work && suffices(work.rendition) && !(realHost && work.rehearsal_only)
    );
  });
}

/** Whether a Take is rendered or still to be. */
function isLive(film: Film, take: Take): boolean {
  return !["failed", "cancelled"].includes(takeStatus(film, take));
}

/** The newest re-roll of a Take that is rendered and not NG. */
export function finishedReroll(film: Film, take: Take): Take | undefined {
  return film.takes.by("reroll_of", take.id)
    .map((reroll) => finishedReroll(film, reroll) ?? reroll)
    .findLast((reroll) => playedRendition(film, reroll) && !marksOf(film, reroll).ng);
}

/** Whether another Take stands in its place: its re-roll, or a re-roll of that one. */
export function isRerolled(film: Film, take: Take): boolean {
  return film.takes.by("reroll_of", take.id).some((reroll) => isLive(film, reroll) || isRerolled(film, reroll));
}

/** Whether a Take is worth re-rolling once it is stale: nobody has rejected, purged or re-rolled it. */
export function isInPlay(film: Film, take: Take): boolean {
  const hasVideo = playedRendition(film, take) !== undefined || pendingJobs(film, take.id).length > 0;
  return hasVideo && !marksOf(film, take).ng && !isRerolled(film, take);
}

/** Whether its Shot has been given a Take since then, that is rendered or still to be. */
export function hasTakeSince(film: Film, shotId: ShotId, time: Timestamp): boolean {
  return film.takes.by("shot_id", shotId).some((take) =>
    take.created_at >= time && isLive(film, take) && (!take.imported || isCandidate(film, take))
  );
}
