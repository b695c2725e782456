import { forecast } from "../../render/queue/estimates.ts";
import { holdOn } from "../../render/queue/holds.ts";
import { needsRender } from "../../render/queue/job_facts.ts";
import { unfinishedJobs } from "../../render/queue/job_lists.ts";
import type { QueueMoment } from "../../render/queue/standing.ts";

/** Milliseconds until each Job is rendered, were the queue running. Held Jobs have none. */
export function queueForecast({ film, hosts }: QueueMoment): Map<string, number> {
  if (film.timings.size === 0) return new Map();
  const jobs = unfinishedJobs(film).filter((job) => {
    const hold = job.state === "queued" ? holdOn(film, job) : undefined;
    return needsRender(job) && (!hold || hold.behind);
  });
  return forecast(jobs, hosts, film.timings, Date.now());
}

/** "40 s", "12 min", "3 h 5 min". */
export function readableDuration(milliseconds: number): string {
  if (milliseconds < 90_000) return `${Math.ceil(milliseconds / 1000)} s`;
  const minutes = Math.round(milliseconds / 60_000);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
