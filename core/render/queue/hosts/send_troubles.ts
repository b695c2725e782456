import type { Notice } from "../../../../notices/notice.ts";
import type { JobId } from "../../../model/ids.ts";
import { TRANSFER_TRIES } from "../faults.ts";
import type { QueuePace } from "../pace.ts";

/** Failed sends of one Job before it makes way for the others. */
const JOB_TRIES = 3;

/** The longest that a Job makes way, in multiples of `askAgain`. */
const LONGEST_WAIT = 15;

/** How often a host may go down while it is being sent one Job, before that Job is taken to be the cause. */
export const MOST_DOWNFALLS = 3;

interface Trouble {
  readonly failures: number;
  readonly cause: Notice;
  /** Until when it is not sent. */
  readonly until?: number;
}

/**
 * Uploads and submits that went wrong on the way to one host. They cost no GPU time, so the Job, or the whole host, is
 * left alone for a while and tried again. Only a Job that keeps taking the host down with it is given up.
 */
export class SendTroubles {
  readonly #jobs = new Map<JobId, Trouble>();
  readonly #downfalls = new Map<JobId, number>();
  #host?: Trouble;
  /** The Job of the last failed send, until a ping has told whether the host outlived it. */
  suspect?: JobId;

  constructor(private readonly pace: Pick<QueuePace, "askAgain">) {}

  /** What the last send met, while the host is left alone. */
  get ofHost(): Notice | undefined {
    return this.#host?.until === undefined ? undefined : this.#host.cause;
  }

  /** The Jobs that are left alone, with what each one's last send met. */
  get ofJobs(): Map<JobId, Notice> {
    return new Map([...this.#jobs].flatMap(([id, { until, cause }]) => until === undefined ? [] : [[id, cause]]));
  }

  failed(job: JobId, cause: Notice): void {
    const after = (before: Trouble | undefined, tries: number): Trouble => {
      const failures = (before?.failures ?? 0) + 1;
      const wait = Math.min(failures - tries + 1, LONGEST_WAIT) * this.pace.askAgain;
      return { failures, cause, until: wait > 0 ? performance.now() + wait : undefined };
    };
    this.#jobs.set(job, after(this.#jobs.get(job), JOB_TRIES));
    this.#host = after(this.#host, TRANSFER_TRIES);
    this.suspect = job;
  }

  arrived(job: JobId): void {
    this.#jobs.delete(job);
    this.#downfalls.delete(job);
    this.#host = this.suspect = undefined;
  }

  hostIsDown(): void {
    if (this.suspect) this.#downfalls.set(this.suspect, (this.#downfalls.get(this.suspect) ?? 0) + 1);
    this.suspect = undefined;
  }

  keepsDowningHost(job: JobId): boolean {
    return (this.#downfalls.get(job) ?? 0) >= MOST_DOWNFALLS;
  }

  /** Ends the waits that are over by `time`. */
  passTime(time: number): void {
    if (this.#host?.until !== undefined && this.#host.until <= time) this.#host = undefined;
    for (const [id, trouble] of this.#jobs) {
      if (trouble.until !== undefined && trouble.until <= time) this.#jobs.set(id, { ...trouble, until: undefined });
    }
  }
}
