import { z } from "zod";
import { foldName } from "../../film/nearest.ts";
import { isStale } from "../../film/takes/stale.ts";
import type { Job } from "../../model/job.ts";
import { memoized } from "../../model/memo.ts";
import { holdOn } from "../../render/queue/rules/holds.ts";
import { jobLabel } from "../../render/queue/rules/job_label.ts";
import { failedJobs, queuedJobs } from "../../render/queue/rules/job_lists.ts";
import { type Standing, standingOf } from "../../render/queue/rules/standing.ts";
import { kindOf } from "../../render/work/kinds.ts";
import type { JobSetting } from "../../render/work/work_kind.ts";
import { defineCommand, READS } from "../command.ts";
import {
  hostRow,
  type QueueHost,
  type QueueSummary,
  queueSummary,
  secondsUntilAllReady,
  wholeSeconds,
} from "./get_queue.ts";
import { type JobView, jobView } from "./job_view.ts";
import { queueForecast } from "./queue_forecast.ts";

export interface BoardJob extends JobView, JobSetting {
  standing?: Standing["kind"];
  /** It is held, and its Take is stale. */
  stale?: true;
  /** A release would lift its hold. */
  releasable?: true;
  retryable?: true;
  started_at?: string;
  ended_at?: string;
  render_seconds?: number;
}

export interface QueueBoard extends QueueSummary {
  hosts: QueueHost[];
  estimated_seconds?: number;
  running: BoardJob[];
  /** The stretch that was asked for, of the `total` that match the search. */
  waiting: { total: number; from: number; jobs: BoardJob[] };
  /** The newest. */
  failed: BoardJob[];
  /** The failed Jobs that one retry_takes can be given. */
  retryable_ids: string[];
  recent: BoardJob[];
  /** The Jobs of the latest cancel that have not been queued again. */
  cancelled_ids: string[];
}

const MAX_ROWS = 200;
const MAX_ENDED = 30;
const MAX_RETRIED = 5000;

const recentlyEnded = memoized((film) =>
  newest([...film.jobs.by("state", "finished"), ...film.jobs.by("state", "cancelled")])
);

const lastCancelled = memoized((film) => {
  const when = recentlyEnded(film).find(({ state }) => state === "cancelled")?.ended_at;
  return film.jobs.by("state", "cancelled").filter((job) => job.ended_at === when && isRetryable(job) && !job.dismissed)
    .slice(0, MAX_RETRIED).map(({ id }) => id);
});

export const getQueueBoard = defineCommand({
  name: "get_queue_board",
  title: "Read what the Queue screen shows",
  description: "The hosts, the running Jobs, one stretch of those waiting, and the latest to have failed or ended.",
  input: z.strictObject({
    from: z.int().min(0).default(0),
    count: z.int().min(1).max(MAX_ROWS).default(MAX_ROWS),
    search: z.string().default("").describe("The start of a word in a label"),
  }),
  hints: READS,
  filmmakerOnly: true,
  run({ from, count, search }, { film, queue }): QueueBoard {
    const moment = queue.moment();
    const readyIn = queueForecast(moment);
    const row = (job: Job): BoardJob => {
      const view = jobView(job, queue, moment);
      const stale = view.held && view.take && isStale(film, film.takes.require(view.take));
      return {
        ...view,
        ...kindOf(job.work).setting?.(film, job),
        standing: job.state === "queued" ? standingOf(job, moment).kind : undefined,
        stale: stale || undefined,
        releasable: view.held && holdOn(film, job)?.releasable,
        retryable: isRetryable(job) || undefined,
        ready_in_seconds: wholeSeconds(readyIn.get(job.id)),
        started_at: job.started_at,
        ended_at: job.ended_at,
        render_seconds: job.render_milliseconds && job.render_milliseconds / 1000,
      };
    };
    const sought = foldName(search);
    const waiting = queuedJobs(film).map((job, index) => ({ job, position: index + 1 }))
      .filter(({ job }) => !sought || ` ${foldName(jobLabel(film, job))}`.includes(` ${sought}`));
    const failed = failedJobs(film);
    return {
      ...queueSummary(film, queue),
      hosts: moment.hosts.map(hostRow),
      estimated_seconds: secondsUntilAllReady(readyIn),
      running: film.jobs.by("state", "running").map(row),
      waiting: {
        total: waiting.length,
        from,
        jobs: waiting.slice(from, from + count).map(({ job, position }) => ({ ...row(job), position })),
      },
      failed: newest(failed).map(row),
      retryable_ids: failed.filter(isRetryable).slice(0, MAX_RETRIED).map((job) => job.id),
      recent: recentlyEnded(film).map(row),
      cancelled_ids: lastCancelled(film),
    };
  },
});

function newest(jobs: readonly Job[]): Job[] {
  const endOf = (job: Job): string => job.ended_at ?? job.queued_at;
  return jobs.toSorted((a, b) => endOf(a) < endOf(b) ? -1 : Number(endOf(a) > endOf(b))).slice(-MAX_ENDED).reverse();
}

function isRetryable({ state, work, retried_as }: Job): boolean {
  return (state === "failed" || state === "cancelled") && kindOf(work).retryable === true && !retried_as;
}
