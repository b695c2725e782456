import { Notice } from "../../../notices/notice.ts";
import { heldImage } from "../../film/references/held_image.ts";
import { tileById } from "../../film/references/sets.ts";
import { comingPicture } from "../../film/references/tile_source.ts";
import { importNotices } from "../../film/takes/import_notices.ts";
import { playedRendition } from "../../film/takes/played_take.ts";
import { isPictureReplaced } from "../../film/takes/replaced_picture.ts";
import { latestRender, pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { ImageInput, ImageWork, Job, JobWork, VideoWork } from "../../model/job.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { hasLostVideo, missingRenders, unfinishedRenditions } from "../missing_renditions.ts";
import { addJob } from "../queue/add_job.ts";
import { missingSubject } from "../queue/rules/holds.ts";
import { takeOverAttempts } from "../queue/job_changes.ts";
import { isImageWork, isVideoWork } from "../queue/rules/job_facts.ts";
import { awaitedJobs } from "../work/pictures.ts";
import { isOpenFailure } from "./open_failure.ts";
import { orderRefusals } from "./order_notices.ts";
import type { Ordering } from "./ordering.ts";
import { originalInputs, outOfTheFilm } from "./original_inputs.ts";

/** Adds one Job. */
export type Retry = (tx: Transaction) => Job;

export interface RetryWishes {
  /** Also render again what has gone missing. */
  readonly rebuild?: boolean;
  /** It was asked for by name, so it is retried though it is NG, purged or replaced. */
  readonly isNamed?: boolean;
}

/** Whether a Take has anything that a retry of everything should make. */
export function needsRetry({ project }: Ordering, take: Take, { rebuild = false }: RetryWishes): boolean {
  const { film } = project;
  if (outOfTheFilm(film, take) || pendingJobs(film, take.id).length > 0) return false;
  const latest = latestRender(film, take);
  return (latest !== undefined && isOpenFailure(film, latest)) || unfinishedRenditions(project, take).length > 0 ||
    (rebuild && hasLostVideo(project, take));
}

/** A Take's failed render, missing Renditions and failed post-steps over again. */
export function planTakeRetry(ordering: Ordering, take: Take, { rebuild, isNamed }: RetryWishes): Retry[] | Notice {
  const { project, project: { film } } = ordering;
  const [pending] = pendingJobs(film, take.id);
  if (pending) return orderRefusals.already_queued(pending);
  const played = playedRendition(film, take);
  if (take.imported && !project.media.holds(played?.master) && !project.media.holds(played?.original)) {
    return importNotices.imported_take({ take, shot: take.shot_id });
  }
  const latest = latestRender(film, take);
  const missing = missingRenders(project, take);
  const rebuilds = rebuild && (isNamed || hasLostVideo(project, take)) ? missing : [];
  const renders = rebuilds.map((work): Retry => (tx) => addJob(tx, { ...work, rebuild: true }));
  const isWanted = latest && (isNamed ? hasGivenUp(latest) : isOpenFailure(film, latest));
  if (isWanted && !rebuilds.some((work) => isSameRendition(latest, work))) renders.push((tx) => again(tx, latest));

  const inputs = renders.length > 0 ? originalInputs(ordering, take) : undefined;
  if (inputs instanceof Notice) return inputs;
  const retries = [...renders, ...unfinishedRenditions(project, take).map((rendition) => postSteps(take, rendition))];
  if (retries.length > 0) return retries;
  return missing.length > 0 ? orderRefusals.missing_rendition(take) : orderRefusals.not_failed({ retry: take });
}

/** Failed pictures over again. Give the Jobs oldest first, as one may be made from the picture of another. */
export function planPictureRetries(ordering: Ordering, jobs: readonly Job[]): Map<Job, Retry[] | Notice> {
  const { film } = ordering.project;
  const retried = new Set<Job>();
  return new Map(jobs.map((job): [Job, Retry[] | Notice] => {
    const latest = lastTry(film, job);
    const { work } = latest;
    if (!isImageWork(work) || !hasGivenUp(job)) return [job, orderRefusals.not_failed({ job })];
    if (!hasGivenUp(latest)) return [job, orderRefusals.already_queued(latest)];
    if (retried.has(latest)) return [job, []];
    if (missingSubject(film, latest)) return [job, orderRefusals.subject_gone(latest)];
    if (isPictureReplaced(film, latest, work)) return [job, orderRefusals.picture_replaced(latest)];
    const source = awaitedJobs(work).map((id) => lastTry(film, film.jobs.require(id)))
      .find((source) => !retried.has(source) && !pictureInPlaceOf(ordering, source));
    if (source) return [job, orderRefusals.source_failed({ job: latest, source })];
    retried.add(latest);
    return [job, [(tx) => again(tx, latest, relinked(ordering, work))]];
  }));
}

/** A picture that was to be made from another Job's is made from whatever has taken that one's place. */
function relinked(ordering: Ordering, work: ImageWork): ImageWork {
  const { film } = ordering.project;
  const references = work.order.references
    .map((input) => "job" in input ? pictureInPlaceOf(ordering, film.jobs.require(input.job)) ?? input : input);
  const isStandIn = references.some((input) => "image" in input && heldImage(film, input.image)?.rehearsal);
  return { ...work, order: { ...work.order, references, ...(isStandIn && { rehearsal_only: true }) } };
}

function pictureInPlaceOf({ project: { film }, realHost }: Ordering, job: Job): ImageInput | undefined {
  const placed = job.work.kind === "reference_version" ? tileById(film, job.work.tile) : undefined;
  if (placed) return comingPicture(film, placed.tile, { realHost });
  const latest = lastTry(film, job);
  return hasGivenUp(latest) ? undefined : { job: latest.id };
}

function lastTry(film: Film, job: Job): Job {
  return job.retried_as ? lastTry(film, film.jobs.require(job.retried_as)) : job;
}

function hasGivenUp(job: Job): boolean {
  return job.state === "failed" || job.state === "cancelled";
}

function isSameRendition({ work }: Job, other: VideoWork): boolean {
  return isVideoWork(work) && work.rendition === other.rendition;
}

/** A render that finished on its host is gone back for, not made again. */
function again(tx: Transaction, job: Job, work: JobWork = job.work): Job {
  const attempts = takeOverAttempts(tx, job.id);
  const retry = addJob(tx, work, { released: job.released, released_with: job.released_with, attempts });
  tx.patch("jobs", job.id, { dismissed: true, retried_as: retry.id });
  return retry;
}

function postSteps(take: Take, rendition: Rendition): Retry {
  const work = { kind: "post_steps", take: take.id, shot: take.shot_id } as const;
  return (tx) => addJob(tx, work, { state: "running", result: rendition.id, started_at: new Date().toISOString() });
}
