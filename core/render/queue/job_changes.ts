import type { JobId } from "../../model/ids.ts";
import type { Attempt, Job, JobFailure } from "../../model/job.ts";
import type { Transaction } from "../../model/transaction.ts";
import { afterSetback, type SetbackOptions } from "./rules/failure_policy.ts";
import { needsRender } from "./rules/job_facts.ts";

export function addAttempt(tx: Transaction, id: JobId, attempt: Attempt): Job {
  const job = tx.film.jobs.require(id);
  return store(tx, { ...job, attempts: [...job.attempts, attempt] });
}

export function changeAttempt(tx: Transaction, id: JobId, key: string, fields: Partial<Attempt>): Job {
  const job = tx.film.jobs.require(id);
  const attempts = job.attempts.map((attempt) => attempt.key === key ? { ...attempt, ...fields } : attempt);
  return store(tx, { ...job, attempts });
}

/** Forgets an attempt that its host no longer holds. */
export function dropAttempt(tx: Transaction, id: JobId, key: string): Job {
  const job = tx.film.jobs.require(id);
  return store(tx, { ...job, attempts: job.attempts.filter((attempt) => attempt.key !== key) });
}

/** Forgets an attempt whose render is finished and not wanted. A Job that ended empty-handed keeps it for a retry. */
export function setAside(tx: Transaction, id: JobId, key: string): Job {
  const uncollected = tx.film.jobs.require(id).attempts.find((attempt) => attempt.key === key);
  const job = dropAttempt(tx, id, key);
  return uncollected && job.result === undefined ? store(tx, { ...job, uncollected }) : job;
}

/** Takes from an ended Job the renders that may be waiting on a host, for its retry to go back for. */
export function takeOverAttempts(tx: Transaction, id: JobId): Attempt[] {
  const job = tx.film.jobs.require(id);
  // Its host may not have heard of the cancel, and if it has, the stop is no fault of the retry's.
  const cancelled = job.state === "cancelled"
    ? job.attempts.map((each) => ({ ...each, withdrawn: true as const }))
    : [];
  if (cancelled.length > 0) store(tx, { ...job, attempts: [] });
  return [...job.uncollected ? [job.uncollected] : [], ...cancelled].map((each) => ({ ...each, standing: undefined }));
}

/** Counts a setback against a Job. It does not fail while another host is still working on it. */
export function addSetback(tx: Transaction, id: JobId, setback: JobFailure, options: SetbackOptions = {}): Job {
  const job = tx.film.jobs.require(id);
  if (!needsRender(job)) return job;
  const isElsewhere = job.attempts.some((attempt) => !attempt.standing);
  if (isElsewhere) return store(tx, { ...job, setbacks: [...job.setbacks ?? [], setback] });
  const after = afterSetback(job, setback, new Date().toISOString(), options);
  // A host that dropped out may have finished it, so that render is left for a retry to go back for.
  const uncollected = after.state === "failed" && job.attempts.find((attempt) => attempt.standing === "given_back");
  if (!uncollected) return store(tx, after);
  return store(tx, { ...after, uncollected, attempts: job.attempts.filter((attempt) => attempt !== uncollected) });
}

export function endJob(
  tx: Transaction,
  id: JobId,
  state: "finished" | "failed" | "cancelled",
  fields: Partial<Job> = {},
): Job {
  return store(tx, { ...tx.film.jobs.require(id), ended_at: new Date().toISOString(), ...fields, state });
}

/** The Rendition is safe. The Job runs on until its post-steps are done, so a restart knows to do them. */
export function startPostSteps(tx: Transaction, id: JobId, rendition: string): Job {
  return store(tx, { ...tx.film.jobs.require(id), state: "running", result: rendition });
}

/** A Job's state follows from its attempts until it has ended or has its result; from then on none is wanted. */
function store(tx: Transaction, job: Job): Job {
  if (!needsRender(job)) {
    return tx.put("jobs", { ...job, attempts: job.attempts.map((attempt) => ({ ...attempt, standing: "unwanted" })) });
  }
  const started_at = job.attempts.find((attempt) => attempt.started_at && !attempt.standing)?.started_at;
  return tx.put("jobs", { ...job, started_at, state: started_at ? "running" : "queued" });
}
