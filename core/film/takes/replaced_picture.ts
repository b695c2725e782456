import type { Film } from "../../model/film.ts";
import type { ImageWork, Job } from "../../model/job.ts";

/** The Jobs for the same Tile or anchor that were ordered after this one had ended, other than retries of older ones. */
export function laterOrders(film: Film, job: Job, work: ImageWork): Job[] {
  const alike = film.jobs.by("subject_id", job.subject_id!)
    .filter((other) => work.kind !== "keyframe" || ("anchor" in other.work && other.work.anchor === work.anchor));
  const older = new Set<string | undefined>();
  for (const other of alike) {
    if (other.queued_at <= job.ended_at! || older.has(other.id)) older.add(other.id).add(other.retried_as);
  }
  return alike.filter(({ id }) => !older.has(id));
}

/** Whether a picture was imported or ordered in place of the one that this Job failed to make. A retry would displace it. */
export function isPictureReplaced(film: Film, job: Job, work: ImageWork): boolean {
  const pictures = work.kind === "reference_version"
    ? film.versions.by("tile_id", work.tile)
    : film.keyframes.by("shot_id", work.shot).filter(({ anchor }) => anchor === work.anchor);
  const rendered = new Set(film.jobs.by("subject_id", job.subject_id!).map(({ result }) => result));
  return pictures.some(({ id, created_at }) => created_at >= job.queued_at && !rendered.has(id)) ||
    laterOrders(film, job, work).some(({ state }) => state !== "failed" && state !== "cancelled");
}
