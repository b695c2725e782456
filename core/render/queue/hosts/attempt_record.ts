import type { Notice } from "../../../../notices/notice.ts";
import type { JobId } from "../../../model/ids.ts";
import type { Attempt, FailureCause, Job, JobFailure } from "../../../model/job.ts";
import type { Project } from "../../../store/project.ts";
import type { Ticket } from "../../renderer.ts";
import { jobFailure } from "../faults.ts";
import type { HostLink } from "./host_link.ts";
import { addAttempt, addSetback, changeAttempt, dropAttempt, endJob, setAside } from "../job_changes.ts";
import { needsRender } from "../rules/job_facts.ts";
import type { QueuePace } from "../pace.ts";

/** What a hand-over needs of the queue around it. */
export interface HandOverQueue {
  readonly project: Project;
  readonly pace: QueuePace;
  mayStart(job: Job): boolean;
  /** Whether any host but this one is working. */
  hasOtherHost(link: HostLink): boolean;
  /** Something that is not stored has changed. */
  changed(): void;
  progressed(): void;
  log(message: string): void;
  pause(fault: Notice): void;
  /** `job` is as the setback left it. */
  setBack(link: HostLink, job: Job, setback: JobFailure): void;
}

/**
 * What the Project holds of one attempt. It is stored before the host hears of it and dropped only once the host is
 * known not to hold it, so a hand-over can be cut off anywhere and taken up again from here.
 */
export class AttemptRecord {
  constructor(readonly queue: HandOverQueue, readonly link: HostLink, readonly jobId: JobId, readonly key: string) {}

  get job(): Job {
    return this.queue.project.film.jobs.require(this.jobId);
  }

  /** Absent before it has begun, once it has ended, and once it has been found at another address. */
  get attempt(): Attempt | undefined {
    return this.job.attempts.find((attempt) => attempt.key === this.key && attempt.host === this.link.name);
  }

  get ticket(): Ticket {
    return { key: this.key, remoteId: this.attempt?.remote_id };
  }

  begin(): void {
    const attempt = { key: this.key, host: this.link.name, sent_at: new Date().toISOString() };
    this.queue.project.record((tx) => addAttempt(tx, this.jobId, attempt));
  }

  change(fields: Partial<Attempt>): void {
    this.queue.project.record((tx) => changeAttempt(tx, this.jobId, this.key, fields));
  }

  /** What happens to an attempt that was no longer wanted is not held against the Job. */
  end(setback?: JobFailure): void {
    const counts = setback && needsRender(this.job) && this.attempt?.standing !== "unwanted";
    const job = this.queue.project.record((tx) => {
      const job = this.attempt ? dropAttempt(tx, this.jobId, this.key) : this.job;
      return counts ? addSetback(tx, this.jobId, setback, { hasOtherHost: this.queue.hasOtherHost(this.link) }) : job;
    });
    if (counts) this.queue.setBack(this.link, job, setback);
  }

  /** The attempt stays, as unwanted, until its host has been made to stop it. */
  giveUpAsStalled(notice: Notice): void {
    const { started_at } = this.job;
    const milliseconds = started_at === undefined ? undefined : Date.now() - Date.parse(started_at);
    const setback = { ...jobFailure("stalled", notice, this.link.name), milliseconds };
    const job = this.queue.project.record((tx) => {
      changeAttempt(tx, this.jobId, this.key, { standing: "unwanted" });
      return addSetback(tx, this.jobId, setback);
    });
    this.queue.setBack(this.link, job, setback);
  }

  /** Its render finished after the Job had ended. */
  setAside(): void {
    this.queue.project.record((tx) => setAside(tx, this.jobId, this.key));
  }

  /** Fails the Job at once. If the attempt has begun, it is kept for a retry to go back for. */
  fail(cause: FailureCause, notice: Notice): void {
    const failure = jobFailure(cause, notice, this.link.name);
    const uncollected = this.attempt;
    const job = this.queue.project.record((tx) => {
      dropAttempt(tx, this.jobId, this.key);
      return endJob(tx, this.jobId, "failed", { failure, uncollected });
    });
    this.queue.setBack(this.link, job, failure);
  }
}
