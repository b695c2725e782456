import { MediaError } from "../../../../media/media_error.ts";
import type { Notice } from "../../../../notices/notice.ts";
import { RenderError } from "../../renderer.ts";
import { failureNotices } from "../queue_notices.ts";
import type { AttemptRecord } from "./attempt_record.ts";
import { collect, type FinishedRender } from "./collect.ts";
import { isMachineFault, noticeOf, sendFailure, TRANSFER_TRIES } from "../faults.ts";
import { needsRender } from "../rules/job_facts.ts";

/** Fetches in a row in which the host says that its file is gone, or gives it damaged, before it is made again. */
const VERDICTS = 2;

/** The tries at bringing one finished render home. */
export class Fetches {
  /** How many in a row have failed. */
  failed = 0;
  #verdicts = 0;

  constructor(private readonly record: AttemptRecord) {}

  /** Gives what went wrong, if anything did. Rejects only for a fault of this machine, or when the link is closed. */
  async try(render: Pick<FinishedRender, "output" | "milliseconds">): Promise<Notice | undefined> {
    const { link, jobId, key, queue } = this.record;
    try {
      await collect(queue.project, { ...render, jobId, key, renderer: link.renderer }, link.signal);
      link.failures = [];
    } catch (error) {
      if (link.signal.aborted || isMachineFault(error)) throw error;
      this.#meet(error);
      return noticeOf(error);
    }
  }

  #meet(error: unknown): void {
    const { record } = this;
    this.failed++;
    const isVerdict = error instanceof RenderError && !record.link.absorb(error);
    this.#verdicts = isVerdict ? this.#verdicts + 1 : 0;
    if (this.#verdicts >= VERDICTS) return record.end(sendFailure(error, record.link.name));
    if (!needsRender(record.job)) return;
    // The file came whole, so fetching it again would change nothing.
    if (error instanceof MediaError) {
      return record.fail("no_output", failureNotices.no_master(error.notice));
    }
    if (this.failed < TRANSFER_TRIES || isVerdict) return;
    record.fail("no_output", failureNotices.not_fetched(noticeOf(error)));
  }
}
