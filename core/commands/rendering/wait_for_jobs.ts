import { z } from "zod";
import { failedKinds } from "../../film/takes/verdict.ts";
import type { Job, JobState } from "../../model/job.ts";
import { withSequels } from "../../render/night/shift_takes.ts";
import { failedJobs } from "../../render/queue/rules/job_lists.ts";
import type { RenderQueue } from "../../render/queue/render_queue.ts";
import type { QueueMoment } from "../../render/queue/rules/standing.ts";
import { outstandingJobs, type WaitEnd, waitForJobs as wait } from "../../render/queue/wait.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { fitting } from "../paging.ts";
import { findJobs } from "./find_job.ts";
import { type JobBrief, jobBrief } from "./job_view.ts";
import { queueForecast } from "./queue_forecast.ts";

/** Past this many Jobs, those with nothing to report are only an id and a state. */
const TOLD_IN_FULL = 30;

export interface WaitView extends WaitEnd {
  counts: Partial<Record<JobState, number>>;
  /** Failed Jobs, not dismissed, that this wait was not for. */
  other_failures?: number;
  /** Until the last of those that remain is rendered. */
  estimated_seconds?: number;
  /** When they do not all fit, those that need attention come first. */
  jobs: (JobBrief | Pick<Job, "id" | "state">)[];
}

export const waitForJobs = defineCommand({
  name: "wait_for_jobs",
  title: "Wait for Jobs",
  description: "Wait for Jobs (default: all unfinished). outcome: finished, timeout (call again), or early with a " +
    "reason: job_failed, offline (no host can take them), paused, held. Ending a wait never stops a render.",
  input: z.strictObject({
    job_ids: z.array(idArgument).optional(),
    timeout_seconds: z.number().min(0).max(600).optional().describe("Default 25"),
  }),
  hints: READS,
  async run({ job_ids, timeout_seconds = 25 }, { film, queue, signal, progress, budget }): Promise<WaitView> {
    const ids = (job_ids ? findJobs(film, job_ids) : outstandingJobs(queue, film)).map((job) => job.id);
    const end = await wait(queue, ids, { milliseconds: timeout_seconds * 1000, signal, onProgress: progress });

    const moment = queue.moment();
    const jobs = withSequels(film, ids.map((id) => film.jobs.require(id)));
    const counts: WaitView["counts"] = {};
    for (const { state } of jobs) counts[state] = (counts[state] ?? 0) + 1;
    const readyIn = end.outcome === "timeout" ? queueForecast(moment) : undefined;
    const latest = jobs.reduce((latest, { id }) => Math.max(latest, readyIn?.get(id) ?? 0), 0);
    return {
      ...end,
      counts,
      other_failures: new Set(failedJobs(film)).difference(new Set(jobs)).size || undefined,
      estimated_seconds: Math.ceil(latest / 1000) || undefined,
      jobs: listed(jobs, queue, moment, budget - JSON.stringify(end).length - 500),
    };
  },
});

function listed(jobs: readonly Job[], queue: RenderQueue, moment: QueueMoment, characters: number): WaitView["jobs"] {
  const isNotable = (job: Job): boolean => {
    const rendition = moment.film.renditions.get(job.result);
    return job.state === "failed" || job.state === "running" || failedKinds(moment.film, rendition).length > 0 ||
      rendition?.post_error !== undefined;
  };
  const view = (job: Job): WaitView["jobs"][number] =>
    jobs.length <= TOLD_IN_FULL || isNotable(job) ? jobBrief(job, queue, moment) : { id: job.id, state: job.state };
  const inOrder = fitting(jobs.map(view), characters);
  if (inOrder.length === jobs.length) return inOrder;
  return fitting([...jobs.filter(isNotable), ...jobs.filter((job) => !isNotable(job))].map(view), characters);
}
