import { Notice } from "../../../notices/notice.ts";
import type { FilmProgress } from "../../film/progress/film_progress.ts";
import { marksOf } from "../../film/takes/played_take.ts";
import { isReleasedAsNg, movedSinceRelease } from "../../film/takes/release.ts";
import type { Film } from "../../model/film.ts";
import { compareIds, type ShotId } from "../../model/ids.ts";
import type { Job } from "../../model/job.ts";
import type { Project } from "../../store/project.ts";
import { holdOn, missingSubject } from "../queue/rules/holds.ts";
import { isImageWork, isVideoWork, needsRender, venueOf } from "../queue/rules/job_facts.ts";
import { failedJobs } from "../queue/rules/job_lists.ts";
import { isOpenFailure } from "./open_failure.ts";
import type { Ordering } from "./ordering.ts";
import { planPictureRetries, planTakeRetry } from "./retry.ts";

/** What kind of host is in use, if any is. */
export type Venue = "real" | "rehearsal" | undefined;

/** Why a queued Job will never start unless someone acts. */
export type Snag = "other_venue" | "subject_gone" | "ng" | "stale" | "by_hand" | "finals_held" | "other";

/** Whether it was queued for a real host and rehearsal is on, or the reverse. */
export function isForOtherVenue(job: Job, venue: Venue): boolean {
  return venue !== undefined && (venueOf(job) ?? venue) !== venue;
}

/** None for a Job that waits only for a host, for its turn or for another Job. */
export function snagOf(film: Film, job: Job, venue: Venue): Snag | undefined {
  if (!needsRender(job)) return undefined;
  if (isForOtherVenue(job, venue)) return "other_venue";
  const hold = job.state === "queued" ? holdOn(film, job) : undefined;
  if (!hold || hold.behind) return undefined;
  if (job.held) return "by_hand";
  if (missingSubject(film, job)) return "subject_gone";
  if (!isVideoWork(job.work)) return "other";
  if (job.work.rendition === "final" && film.queue_controls.get("queue")?.finals_held) return "finals_held";
  const take = film.takes.require(job.work.take);
  if (marksOf(film, take).ng && !isReleasedAsNg(job)) return "ng";
  return job.work.kind === "take" && movedSinceRelease(film, job, take).length > 0 ? "stale" : "other";
}

/** The failures whose work is still wanted, oldest first. A retry is worth one try; after that a cause needs mending. */
export interface OpenFailures {
  readonly worthRetry: readonly Job[];
  readonly givenUp: readonly { readonly job: Job; readonly refusal?: Notice }[];
}

export function openFailures(ordering: Ordering, venue: Venue): OpenFailures {
  const { film } = ordering.project;
  const failed = failedJobs(film).filter((job) => isOpenFailure(film, job) && !isForOtherVenue(job, venue))
    .sort((a, b) => compareIds(a.id, b.id));
  const isFirst = (job: Job): boolean =>
    !film.jobs.by("subject_id", job.subject_id!).some(({ retried_as, state }) =>
      retried_as === job.id && state === "failed"
    );
  const pictures = planPictureRetries(ordering, failed.filter((job) => isImageWork(job.work) && isFirst(job)));
  const judged = failed.map((job) => {
    if (!isFirst(job)) return { job, isWorthRetry: false };
    const plan = isVideoWork(job.work)
      ? planTakeRetry(ordering, film.takes.require(job.work.take), {})
      : pictures.get(job);
    return plan instanceof Notice ? { job, isWorthRetry: false, refusal: plan } : { job, isWorthRetry: true };
  });
  return {
    worthRetry: judged.filter(({ isWorthRetry }) => isWorthRetry).map(({ job }) => job),
    givenUp: judged.filter(({ isWorthRetry }) => !isWorthRetry),
  };
}

/** The Shots of the Cut whose Take's video is gone or cut short, which an export refuses. */
export function lostShots({ media }: Project, { shots }: FilmProgress): Set<ShotId> {
  const lost = shots.filter(({ rendition }) => rendition && !media.holds(rendition.master));
  return new Set(lost.map(({ shot }) => shot.id));
}
