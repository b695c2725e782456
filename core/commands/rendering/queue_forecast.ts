import type { Notice } from "../../../notices/notice.ts";
import type { Job } from "../../model/job.ts";
import { forecast } from "../../render/queue/rules/estimates.ts";
import { holdOn } from "../../render/queue/rules/holds.ts";
import { needsRender } from "../../render/queue/rules/job_facts.ts";
import { unfinishedJobs } from "../../render/queue/rules/job_lists.ts";
import { type QueueMoment, standingOf } from "../../render/queue/rules/standing.ts";
import type { Context } from "../command.ts";

/** When some new Jobs will be done. */
export interface Outlook {
  /** Until the last of them is rendered, the Jobs ahead included. */
  estimated_seconds?: number;
  estimate?: string;
  /** Why none of them can start yet. */
  waiting?: Notice;
}

/** Call it inside the transaction that made `jobs`, so that a dry run is estimated like the real thing. */
export function outlook(context: Context, jobs: readonly Job[]): Outlook {
  if (jobs.length === 0) return {};
  const moment = context.queue.moment();
  const canStart = jobs.some((job) => standingOf(job, moment).kind === "moving");
  const waiting = canStart ? undefined : standingOf(jobs[0], moment).reason;
  const readyIn = queueForecast(moment);
  if (!jobs.every((job) => readyIn.has(job.id))) {
    return waiting
      ? { waiting }
      : { estimate: "Unknown until a host has been timed on such work, which takes one render." };
  }
  const milliseconds = jobs.reduce((latest, job) => Math.max(latest, readyIn.get(job.id)!), 0);
  return {
    estimated_seconds: Math.ceil(milliseconds / 1000),
    estimate: `About ${readableDuration(milliseconds)}.`,
    waiting,
  };
}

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
