import { z } from "zod";
import type { Job, JobState } from "../../model/job.ts";
import { outstandingJobs, type WaitEnd, waitForJobs as wait } from "../../render/queue/wait.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { findJobs } from "./find_job.ts";
import { type JobBrief, jobBrief } from "./job_view.ts";
import { queueForecast } from "./queue_forecast.ts";
import { fitting } from "./queued_view.ts";

/** Past this many Jobs, those with nothing to report are only an id and a state. */
const TOLD_IN_FULL = 30;

export interface WaitView extends WaitEnd {
  counts: Partial<Record<JobState, number>>;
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
    const jobs = ids.map((id) => film.jobs.require(id));
    const counts: WaitView["counts"] = {};
    for (const { state } of jobs) counts[state] = (counts[state] ?? 0) + 1;
    const readyIn = end.outcome === "timeout" ? queueForecast(moment) : undefined;
    const latest = ids.reduce((latest, id) => Math.max(latest, readyIn?.get(id) ?? 0), 0);

    const isNotable = (job: Job): boolean => {
      const rendition = film.renditions.get(job.result);
      return job.state === "failed" || job.state === "running" || !!rendition?.checks?.length ||
        !!rendition?.post_error;
    };
    const view = (job: Job): WaitView["jobs"][number] =>
      jobs.length <= TOLD_IN_FULL || isNotable(job) ? jobBrief(job, queue, moment) : { id: job.id, state: job.state };
    let listed = fitting(jobs.map(view), budget - 3000);
    if (listed.length < jobs.length) {
      listed = fitting(jobs.toSorted((a, b) => Number(isNotable(b)) - Number(isNotable(a))).map(view), budget - 3000);
    }
    return { ...end, counts, estimated_seconds: Math.ceil(latest / 1000) || undefined, jobs: listed };
  },
});
