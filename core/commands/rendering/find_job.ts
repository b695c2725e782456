import { notFound } from "../../film/find.ts";
import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import { unfinishedJobs } from "../../render/queue/rules/job_lists.ts";

/** Jobs by id, each once. A Take's id or label means its latest Job. */
export function findJobs(film: Film, typed: readonly string[]): Job[] {
  return [...new Set(typed.map((each) => findJob(film, each.trim())))];
}

function findJob(film: Film, typed: string): Job {
  const job = film.jobs.get(typed.toLowerCase());
  if (job) return job;
  const take = film.takes.get(typed.toLowerCase()) ?? film.takes.by("label", typed.toUpperCase())[0];
  const latest = take && film.jobs.by("subject_id", take.id).at(-1);
  if (latest) return latest;
  const unfinished = unfinishedJobs(film);
  throw notFound("Job", typed, (unfinished.length > 0 ? unfinished : film.jobs.all()).map(({ id }) => id), "get_queue");
}
