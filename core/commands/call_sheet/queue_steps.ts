import { counted } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import { jobLabel } from "../../render/queue/job_label.ts";
import { failedJobs, unfinishedJobs } from "../../render/queue/job_lists.ts";
import { isOpenFailure } from "../../render/queue/open_failure.ts";
import type { RenderQueue } from "../../render/queue/render_queue.ts";
import { standingOf } from "../../render/queue/standing.ts";
import { MAX_NAMED, type NextStep, step } from "./next_step.ts";

/** What failed Jobs call for. A retry is offered once; a second failure needs someone to read its cause. */
export function failureSteps(film: Film): NextStep[] {
  const failed = failedJobs(film).filter((job) => isOpenFailure(film, job));
  if (failed.length === 0) return [];
  const cause = (job: Job): string => `${jobLabel(film, job)}: ${job.failure?.message}`;
  const hasFailedBefore = (job: Job): boolean =>
    film.jobs.by("subject_id", job.subject_id!).filter(({ state }) => state === "failed").length > 1;
  const fresh = failed.filter((job) => !hasFailedBefore(job));
  if (fresh.length > 0) {
    const job_ids = fresh.slice(0, MAX_NAMED).map((job) => job.id);
    return [step("retry_takes", { job_ids }, `${counted(fresh.length, "Job")} failed. ${cause(fresh[0])}`)];
  }
  const why = `${counted(failed.length, "Job")} failed again: mend the cause and retry_takes, or dismiss with ` +
    `control_queue. ${cause(failed[0])}`;
  return [step("get_queue", { state: "failed" }, why)];
}

/** What unfinished Jobs call for: patience, or whatever keeps them from moving. */
export function waitingSteps(film: Film, queue: RenderQueue): NextStep[] {
  const jobs = unfinishedJobs(film);
  if (jobs.length === 0) return [];
  const moment = queue.moment();
  const waiting = counted(jobs.length, "Job");
  if (moment.paused) {
    return [
      step("control_queue", { action: "resume" }, `${waiting} cannot start: the queue is paused. ${moment.paused}`),
    ];
  }
  if (jobs.some((job) => standingOf(job, moment).kind === "moving")) {
    return [step("wait_for_jobs", {}, `${waiting} in the queue. Call again after a timeout.`)];
  }
  const { kind, reason } = standingOf(jobs[0], moment);
  if (kind === "offline") return [step("get_preflight", {}, `${waiting} cannot start. ${reason}`)];
  return [step("get_queue", {}, `${waiting} held: release with control_queue, or re-roll. ${reason}`)];
}
