import type { Film } from "../../../model/film.ts";
import type { Job } from "../../../model/job.ts";
import { memoized } from "../../../model/memo.ts";
import { byRank } from "./job_order.ts";

/** The queued Jobs, in the order in which they would start. */
export const queuedJobs: (film: Film) => readonly Job[] = memoized((film) =>
  film.jobs.by("state", "queued").sort(byRank)
);

/** The running Jobs, then the queued ones. */
export function unfinishedJobs(film: Film): Job[] {
  return [...film.jobs.by("state", "running"), ...queuedJobs(film)];
}

/** The failed Jobs that nobody has dismissed or retried. */
export function failedJobs(film: Film): Job[] {
  return film.jobs.by("state", "failed").filter((job) => !job.dismissed);
}
