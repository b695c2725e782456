import type { Notice } from "../../../../notices/notice.ts";
import type { JobId } from "../../../model/ids.ts";
import type { Attempt, Job } from "../../../model/job.ts";
import { RenderError, type RenderEvent, type RenderOutput, type RenderStatus } from "../../renderer.ts";
import { hostedPart } from "../../work/kinds.ts";
import { failureNotices } from "../queue_notices.ts";
import { AttemptRecord, type HandOverQueue } from "./attempt_record.ts";
import { Bell } from "../bell.ts";
import { type Doubt, doubtOver } from "./doubt.ts";
import { measuredLength } from "../rules/estimates.ts";
import { jobFailure, noticeOf, TRANSFER_TRIES } from "../faults.ts";
import { Fetches } from "./fetches.ts";
import type { HostLink } from "./host_link.ts";
import { needsRender, recipeOf } from "../rules/job_facts.ts";
import { jobLabel } from "../rules/job_label.ts";
import { sendAttempt } from "./send_attempt.ts";
import { Watchdog } from "./watchdog.ts";

/** Follows one attempt from upload to download, by asking its host. It can start from any point of the record. */
export class HandOver {
  phase: "preparing" | "in_doubt" | "waiting" | "running" | "collecting";
  /** The last thing that went wrong while asking about it or fetching it. */
  snag?: Notice;
  readonly watchdog: Watchdog;

  readonly #record: AttemptRecord;
  readonly #bell = new Bell();
  readonly #fetches: Fetches;
  #doubt?: Doubt;
  #isCalledBack: boolean;
  #runningSince?: number;
  #cancelledAt?: number;
  #unknownSince?: number;
  #failedPolls = 0;
  #wasCancelledBlind = false;
  /** Its host has spoken of it, so it arrived, whatever became of the submit's answer. */
  #wasHeard = false;

  constructor(
    private readonly queue: HandOverQueue,
    readonly link: HostLink,
    readonly jobId: JobId,
    readonly key: string,
    readonly chosenAfter?: string,
  ) {
    this.#record = new AttemptRecord(queue, link, jobId, key);
    this.#fetches = new Fetches(this.#record);
    this.#doubt = doubtOver(this.attempt, queue.pace);
    this.phase = !this.attempt ? "preparing" : this.attempt.started_at ? "running" : "waiting";
    this.#isCalledBack = (this.attempt?.withdrawn && !this.attempt.started_at) ?? false;
    this.watchdog = new Watchdog(queue.pace);
  }

  get job(): Job {
    return this.#record.job;
  }

  get attempt(): Attempt | undefined {
    return this.#record.attempt;
  }

  get isLeaving(): boolean {
    return this.#isCalledBack || this.attempt?.standing === "unwanted" || !needsRender(this.job);
  }

  /** Whether the Job should be kept from other hosts on its account. */
  get holdsJob(): boolean {
    if (!this.attempt) return this.phase === "preparing";
    const { standing } = this.attempt;
    return !standing || (standing === "given_back" && this.link.health !== "offline");
  }

  /** The host goes on with it long after being told to stop. */
  get isStuck(): boolean {
    return this.#cancelledAt !== undefined && performance.now() - this.#cancelledAt > this.queue.pace.cancel;
  }

  /** The host answers pings, and keeps failing to say how this render stands. */
  get isUnreadable(): boolean {
    return this.#failedPolls >= TRANSFER_TRIES;
  }

  withdraw(): void {
    this.#isCalledBack = true;
    this.#bell.ring();
  }

  /** Has it stop its render on the host without waiting for the next poll. */
  hurryCancel(): void {
    if (this.#cancelledAt === undefined && (this.phase === "waiting" || this.phase === "running")) this.#bell.ring();
  }

  hear(event: RenderEvent): void {
    this.#wasHeard ||= event.type !== "connection";
    if (event.type !== "progress") this.#bell.ring();
    else if (this.watchdog.hear(event.progress, performance.now())) this.queue.progressed();
  }

  /** Ends with the attempt, or rejects when the link to its host is closed. */
  async run(): Promise<void> {
    if (!this.attempt) await this.#send().catch((error) => this.#meet(error));
    while (this.attempt) {
      let rest = this.queue.pace.poll * 2 ** Math.min(this.#fetches.failed, TRANSFER_TRIES);
      try {
        if (this.link.health !== "offline") await this.#ask();
        else await this.#sitOutOutage();
      } catch (error) {
        if (this.#meet(error) === "paused") rest = this.queue.pace.askAgain;
      }
      if (this.attempt) await this.#bell.sleep(rest, this.link.signal);
    }
  }

  /** A host's error is waited out. Any other is this machine's, and would cost every Job its render. */
  #meet(error: unknown): "paused" | undefined {
    this.link.signal.throwIfAborted();
    this.snag = noticeOf(error);
    if (error instanceof RenderError) return void this.#pollFailed(error);
    this.queue.pause(this.snag);
    return "paused";
  }

  #pollFailed(error: RenderError): void {
    // One render that cannot be read must not keep its host resting for ever.
    if (this.isUnreadable) return;
    this.link.absorb(error);
    if (++this.#failedPolls < TRANSFER_TRIES) return;
    const label = jobLabel(this.queue.project.film, this.job);
    this.queue.log(`${this.link.name} does not say how ${label} stands: ${error.message}`);
    this.queue.changed();
  }

  async #send(): Promise<void> {
    this.#doubt = await sendAttempt(this.#record, () => this.isLeaving);
    this.snag = this.#doubt?.instead;
    if (this.attempt) this.#enter(this.#doubt ? "in_doubt" : "waiting");
  }

  async #sitOutOutage(): Promise<void> {
    this.#runningSince = this.#unknownSince = undefined;
    this.#fetches.failed = this.#failedPolls = 0;
    if (this.link.isPastGrace && !this.attempt?.standing) this.#record.change({ standing: "given_back" });
    await this.#cancelBlind();
  }

  /** A host that cannot be polled may still hear a cancel, and its GPU be spared the rest of the render. */
  async #cancelBlind(): Promise<void> {
    if (this.attempt?.standing !== "unwanted" || this.#wasCancelledBlind) return;
    const cancelling = this.link.renderer.cancel(this.#record.ticket, this.link.signal);
    this.#wasCancelledBlind = await cancelling.then(() => true, () => false);
  }

  async #ask(): Promise<void> {
    if (this.isUnreadable && !this.#doubt) {
      await this.#cancelBlind();
      if (this.#wasCancelledBlind) return this.#record.end();
    }
    await this.#follow(await this.link.renderer.status(this.#record.ticket, this.link.signal));
    if (this.isUnreadable) this.queue.changed();
    this.#failedPolls = 0;
  }

  async #follow(status: RenderStatus): Promise<void> {
    if (!this.attempt) return;
    if (this.#doubt && status.state === "unknown" && !this.#wasHeard) return await this.#awaitLateSubmit(this.#doubt);
    if (this.#doubt) this.#arrived();
    if (this.phase !== "collecting") this.snag = undefined;
    if (status.state !== "unknown") this.#unknownSince = undefined;
    if (status.state === "done") return await this.#collect(status.output, status.milliseconds);
    if (status.state === "unknown") return await this.#search();
    if (status.state === "failed") {
      if (status.cause === "interrupted" && this.attempt?.withdrawn) return this.#record.end();
      // Freeing memory only improves the odds of the next try.
      if (status.cause === "out_of_memory") await this.link.renderer.freeMemory(this.link.signal).catch(() => {});
      return this.#record.end(jobFailure(status.cause, status.notice, this.link.name));
    }
    if (this.attempt?.standing === "unwanted") return await this.#cancel();
    if (this.attempt?.standing === "given_back") this.#record.change({ standing: undefined });
    if (status.state === "running") return this.#watch(status);
    if (this.#isCalledBack) await this.#withdraw();
  }

  #arrived(): void {
    this.#doubt = undefined;
    this.link.sends.arrived(this.jobId);
    this.#enter("waiting");
  }

  /** In time the Job is let go, to be sent again. The attempt stays as unwanted, so it is stopped if it does arrive. */
  async #awaitLateSubmit({ resendAt, forgetAt }: Doubt): Promise<void> {
    if (this.attempt?.standing !== "unwanted" && this.#unknownSince === undefined && await this.#collectSaved()) return;
    this.#enter("in_doubt");
    const hasLooked = this.#unknownSince !== undefined;
    this.#unknownSince ??= performance.now();
    if (this.attempt?.standing === "unwanted") return Date.now() >= forgetAt ? this.#record.end() : undefined;
    if (!hasLooked || Date.now() < resendAt || await this.#collectSaved()) return;
    this.#record.change({ standing: "unwanted" });
  }

  /** Only the next answer tells whether it left the host's queue or had just started. */
  async #withdraw(): Promise<void> {
    if (!this.attempt?.withdrawn) {
      this.#record.change({ withdrawn: true });
      this.#bell.ring();
    }
    await this.link.renderer.withdraw(this.#record.ticket, this.link.signal);
  }

  #watch({ progress }: Extract<RenderStatus, { state: "running" }>): void {
    const now = performance.now();
    if (this.#runningSince === undefined) this.watchdog.restart(this.#runningSince = now);
    this.#started("running");
    if (progress && this.watchdog.hear(progress, now)) this.queue.progressed();

    const { project } = this.queue;
    const silence = this.watchdog.stalledFor(now, measuredLength(project.film.timings, this.link.name, this.job));
    if (silence === undefined) return;
    const step = this.watchdog.progress?.step;
    this.#record.giveUpAsStalled(failureNotices.render_stalled({ minutes: Math.ceil(silence / 60_000), step }));
  }

  async #cancel(): Promise<void> {
    if (this.#cancelledAt === undefined) this.#bell.ring();
    this.#cancelledAt ??= performance.now();
    if (this.isStuck) this.queue.changed();
    await this.link.renderer.cancel(this.#record.ticket, this.link.signal);
  }

  /** The host does not know it: it was taken back, or finished before a restart, or is lost. */
  async #search(): Promise<void> {
    if (await this.#collectSaved()) return;
    if (this.attempt?.withdrawn || this.#cancelledAt !== undefined) return this.#record.end();
    // Only a second answer counts, in case the first came from a host that was still starting.
    this.#unknownSince ??= performance.now();
    if (performance.now() - this.#unknownSince < 2 * this.queue.pace.poll) return;
    this.#record.end(jobFailure("lost", failureNotices.render_lost(), this.link.name));
  }

  /** Collects the file of a render that its host has forgotten, and says whether there is one. */
  async #collectSaved(): Promise<boolean> {
    if (!needsRender(this.job)) return false;
    const { media } = hostedPart(this.job.work);
    const output = await this.link.renderer.findOutput(this.#record.ticket, media, this.link.signal);
    if (output) await this.#collect(output);
    return output !== undefined;
  }

  async #collect(output: RenderOutput, milliseconds?: number): Promise<void> {
    if (!needsRender(this.job)) return this.#record.setAside();
    if (this.#runningSince !== undefined) milliseconds ??= performance.now() - this.#runningSince;
    this.#started("collecting");
    this.snag = await this.#fetches.try({ output, milliseconds });
  }

  #started(phase: "running" | "collecting"): void {
    this.#isCalledBack = false;
    this.#cancelledAt = this.#doubt = undefined;
    this.link.loadedRecipe = recipeOf(this.job);
    if (!this.attempt?.started_at) this.#record.change({ started_at: new Date().toISOString(), withdrawn: undefined });
    this.#enter(phase);
  }

  #enter(phase: HandOver["phase"]): void {
    if (this.phase === phase) return;
    this.phase = phase;
    this.queue.changed();
  }
}
