import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { JobId } from "../../model/ids.ts";
import { isUnfinished, type Job } from "../../model/job.ts";
import { withSequels } from "../night/shift_takes.ts";
import { Bell } from "./bell.ts";
import { failureNotice } from "./faults.ts";
import { waitingNotices } from "./queue_notices.ts";
import { jobLabel } from "./rules/job_label.ts";
import { unfinishedJobs } from "./rules/job_lists.ts";
import type { RenderQueue } from "./render_queue.ts";
import { type QueueMoment, type Standing, standingOf } from "./rules/standing.ts";

const LETTING_GO = 3000;

export interface WaitEnd {
  readonly outcome: "finished" | "timeout" | "job_failed" | "offline" | "paused" | "held";
  readonly reason?: Notice;
}

export interface WaitOptions {
  readonly milliseconds: number;
  readonly signal: AbortSignal;
  /** `done` counts Jobs, with a fraction for each that is part rendered. */
  readonly onProgress?: (done: number, total: number, message: string) => void;
}

/** What a wait that names no Jobs is for: those unfinished, and any that failed unheard since work was last queued. */
export function outstandingJobs(queue: RenderQueue, film: Film): Job[] {
  const unheard = film.jobs.by("state", "failed")
    .filter((job) => isFreshFailure(queue, job) && job.ended_at! >= film.jobs.all().at(-1)!.queued_at);
  return [...unheard, ...unfinishedJobs(film)];
}

/** Ends when the Jobs have, or when they cannot without help. Aborting it leaves the Jobs alone. */
export async function waitForJobs(queue: RenderQueue, ids: readonly JobId[], options: WaitOptions): Promise<WaitEnd> {
  const deadline = performance.now() + options.milliseconds;
  const bell = new Bell();
  const ring = (): void => bell.ring();
  let hostsChecked = false;
  // What was last heard of a host may be seconds old, and whoever waits has often just started it.
  queue.recheckHosts().then(() => {
    hostsChecked = true;
    ring();
  });
  const unsubscribe = queue.subscribe(ring);
  queue.signal.addEventListener("abort", ring);
  try {
    while (true) {
      if (queue.signal.aborted) {
        return { outcome: "paused", reason: waitingNotices.project_closed() };
      }
      // The queue looks at a change, and orders any retake, once the code that made the change has yielded.
      await Promise.resolve();
      const moment = queue.moment();
      const jobs = withSequels(moment.film, ids.map((id) => moment.film.jobs.require(id)));
      reportProgress(queue, moment.film, jobs, options.onProgress);
      const end = failureAmong(queue, moment.film, jobs) ?? standstill(moment, jobs.filter(isUnfinished));
      const left = deadline - performance.now();
      if (end && (end.outcome !== "offline" || hostsChecked || left <= 0)) return end;
      if (left <= 0) return { outcome: "timeout" };
      await bell.sleep(left, options.signal);
    }
  } finally {
    unsubscribe();
    queue.signal.removeEventListener("abort", ring);
  }
}

/** Gives unwanted work a moment to stop, so that a pause or a cancel has happened by the time it is answered. */
export async function waitForLettingGo(queue: RenderQueue): Promise<void> {
  const deadline = performance.now() + LETTING_GO;
  const bell = new Bell();
  const unsubscribe = queue.subscribe(() => bell.ring());
  try {
    // The queue looks at a change once the code that made it has yielded.
    await Promise.resolve();
    while (performance.now() < deadline && queue.isLettingGo) {
      await bell.sleep(deadline - performance.now(), queue.signal);
    }
  } finally {
    unsubscribe();
  }
}

function isFreshFailure(queue: RenderQueue, job: Job): boolean {
  return job.state === "failed" && !job.dismissed && !queue.reportedFailures.has(job.id);
}

/** A failure cuts one wait short, so that the same ids can be waited for again; it still colours the last. */
function failureAmong(queue: RenderQueue, film: Film, jobs: readonly Job[]): WaitEnd | undefined {
  const fresh = jobs.filter((job) => isFreshFailure(queue, job));
  const [failed] = fresh.length > 0 || jobs.some(isUnfinished) ? fresh : jobs.filter((job) => job.state === "failed");
  for (const job of fresh) queue.reportedFailures.add(job.id);
  if (!failed?.failure) return undefined;
  const cause = failureNotice(failed.failure);
  return { outcome: "job_failed", reason: waitingNotices.job_failed({ label: jobLabel(film, failed), cause }) };
}

/** A pause is told at once. Holds and missing hosts are told once nothing else is left to wait for. */
function standstill(moment: QueueMoment, unfinished: readonly Job[]): WaitEnd | undefined {
  if (unfinished.length === 0) return { outcome: "finished" };
  const first = new Map<Standing["kind"], Notice | undefined>();
  for (const job of unfinished) {
    const { kind, reason } = standingOf(job, moment);
    if (kind === "paused") return { outcome: kind, reason };
    if (kind === "moving" && !moment.paused) return undefined;
    if (!first.has(kind)) first.set(kind, reason);
  }
  if (first.has("moving")) return undefined;
  const outcome = first.has("offline") ? "offline" : "held";
  return { outcome, reason: first.get(outcome) };
}

function reportProgress(queue: RenderQueue, film: Film, jobs: readonly Job[], report: WaitOptions["onProgress"]): void {
  if (!report || jobs.length === 0) return;
  const ended = jobs.filter((job) => !isUnfinished(job)).length;
  const running = jobs.filter((job) => job.state === "running");
  const parts = running.map((job) => {
    const { step = 0, steps = 1 } = queue.progressOf(job.id) ?? {};
    return job.result ? 0.95 : 0.05 + 0.85 * Math.min(1, step / (steps || 1));
  });
  const working = running.slice(0, 3).map((job) => jobLabel(film, job)).join(", ");
  const message = `${ended} of ${jobs.length} Jobs done${working && `; working on ${working}`}`;
  const done = parts.reduce((sum, part) => sum + part, ended);
  report(Math.round(done * 1000) / 1000, jobs.length, message);
}
