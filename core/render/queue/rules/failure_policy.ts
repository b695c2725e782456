import type { FailureCause, Job, JobFailure } from "../../../model/job.ts";
import type { Timestamp } from "../../../model/media_file.ts";
import { failureNotice, jobFailure } from "../faults.ts";
import { failureNotices } from "../queue_notices.ts";

/** How many times a Job may meet each cause. A GPU repeats most faults faithfully, so few earn a second try. */
const TRIES: Readonly<Record<FailureCause, number>> = {
  lost: 3,
  disk_full: 3,
  out_of_memory: 2,
  stalled: 2,
  no_output: 2,
  rejected: 1,
  render_error: 1,
  interrupted: 1,
  missing_input: 1,
  internal: 1,
};

/** This many Jobs failing alike on one host, with no success between, means that the rest would too. */
export const FAILURE_RUN = 3;

export interface SetbackOptions {
  readonly hasOtherHost?: boolean;
}

/** The Job once an attempt has gone wrong: back in the queue, or failed if it has had its tries. */
export function afterSetback(job: Job, setback: JobFailure, now: Timestamp, options: SetbackOptions = {}): Job {
  const tries = 1 + (job.setbacks ?? []).filter((earlier) => earlier.cause === setback.cause).length;
  // A rejection costs no GPU time, and may be down to one host's nodes or limits.
  const allowed = setback.cause === "rejected" && options.hasOtherHost ? 2 : TRIES[setback.cause];
  if (tries < allowed) return { ...job, setbacks: [...job.setbacks ?? [], setback] };
  const { cause, host, milliseconds } = setback;
  const notice = failureNotices.gave_up({ last: failureNotice(setback), cause, tries });
  const failure = { ...jobFailure(cause, notice, host), milliseconds };
  return { ...job, state: "failed", failure, ended_at: now };
}

/** Whether the latest of one host's failures, oldest first, are a run of identical ones. */
export function isFailureRun(failures: readonly JobFailure[]): boolean {
  const latest = failures.slice(-FAILURE_RUN);
  return latest.length === FAILURE_RUN && new Set(latest.map(gist)).size === 1;
}

/** Sizes, ids and file names differ from Job to Job when the fault is the same. */
function gist({ cause, message }: JobFailure): string {
  return `${cause} ${message.replace(/\S*\d\S*/g, "#")}`;
}
