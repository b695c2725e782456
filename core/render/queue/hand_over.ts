import type { JobId } from "../../model/ids.ts";
import type { Attempt, Job } from "../../model/job.ts";
import { RenderError, type RenderEvent, type RenderOutput, type RenderStatus } from "../renderer.ts";
import { AttemptRecord, type HandOverQueue } from "./attempt_record.ts";
import { Bell } from "./bell.ts";
import { collect } from "./collect.ts";
import { measuredLength } from "./estimates.ts";
import { machineFault, messageOf, sendFailure, TRANSFER_TRIES } from "./faults.ts";
import type { HostLink } from "./host_link.ts";
import { isVideoWork, needsRender, recipeOf } from "./job_facts.ts";
import { sendAttempt } from "./send_attempt.ts";
import { Watchdog } from "./watchdog.ts";

/** Follows one attempt from upload to download, by asking its host. It can start from any point of the record. */
export class HandOver {
  phase: "preparing" | "waiting" | "running" | "collecting";
  /** The last thing that went wrong while asking about it or fetching it. */
  snag?: string;
  readonly watchdog: Watchdog;

  readonly #record: AttemptRecord;
  readonly #bell = new Bell();
  #isCalledBack: boolean;
  #runningSince?: number;
  #cancelledAt?: number;
  #unknownSince?: number;
  #failedFetches = 0;

  constructor(
    private readonly queue: HandOverQueue,
    readonly link: HostLink,
    readonly jobId: JobId,
    readonly key: string,
    readonly chosenAfter?: string,
  ) {
    this.#record = new AttemptRecord(queue, link, jobId, key);
    this.phase = !this.attempt ? "preparing" : this.attempt.started_at ? "running" : "waiting";
    this.#isCalledBack = this.attempt?.withdrawn ?? false;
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
    const standing = this.attempt?.standing;
    return !standing || (standing === "given_back" && this.link.health !== "offline");
  }

  /** The host goes on with it long after being told to stop. */
  get isStuck(): boolean {
    return this.#cancelledAt !== undefined && performance.now() - this.#cancelledAt > this.queue.pace.cancel;
  }

  withdraw(): void {
    this.#isCalledBack = true;
    this.#bell.ring();
  }

  /** Has it stop its render on the host without waiting for the next poll. */
  hurryCancel(): void {
    if (this.#cancelledAt === undefined && this.phase !== "collecting") this.#bell.ring();
  }

  hear(event: RenderEvent): void {
    if (event.type !== "progress") this.#bell.ring();
    else if (this.watchdog.hear(event.progress, performance.now())) this.queue.progressed();
  }

  /** Ends with the attempt, or rejects when the link to its host is closed. */
  async run(): Promise<void> {
    if (!this.attempt) await this.#send().catch((error) => this.#meet(error));
    while (this.attempt) {
      let rest = this.queue.pace.poll * 2 ** this.#failedFetches;
      try {
        if (this.link.health !== "offline") await this.#ask();
        else this.#sitOutOutage();
      } catch (error) {
        if (this.#meet(error) === "paused") rest = this.queue.pace.askAgain;
      }
      if (this.attempt) await this.#bell.sleep(rest, this.link.signal);
    }
  }

  /** A host's error is waited out. Any other is this machine's, and would cost every Job its render. */
  #meet(error: unknown): "paused" | undefined {
    this.link.signal.throwIfAborted();
    this.snag = machineFault(error) ?? messageOf(error);
    if (error instanceof RenderError) return void this.link.absorb(error);
    this.queue.pause(this.snag);
    return "paused";
  }

  async #send(): Promise<void> {
    await sendAttempt(this.#record, () => this.isLeaving);
    if (this.attempt) this.#enter("waiting");
  }

  #sitOutOutage(): void {
    this.#runningSince = this.#unknownSince = undefined;
    this.#failedFetches = 0;
    if (this.link.isPastGrace && !this.attempt?.standing) this.#record.change({ standing: "given_back" });
  }

  async #ask(): Promise<void> {
    const status = await this.link.renderer.status(this.#record.ticket, this.link.signal);
    this.snag = undefined;
    if (status.state !== "unknown") this.#unknownSince = undefined;
    if (status.state === "done") return await this.#collect(status.output, status.milliseconds);
    if (status.state === "unknown") return await this.#search();
    if (status.state === "failed") {
      if (status.cause === "interrupted" && this.attempt?.withdrawn) return this.#record.end();
      if (status.cause === "out_of_memory") await this.link.renderer.freeMemory(this.link.signal);
      return this.#record.end({ cause: status.cause, message: status.message, host: this.link.name });
    }
    if (this.attempt?.standing === "unwanted") return await this.#cancel();
    if (this.attempt?.standing === "given_back") this.#record.change({ standing: undefined });
    if (status.state === "running") return this.#watch(status);
    if (this.#isCalledBack) await this.#withdraw();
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
    const where = step ? ` after step ${step}` : "";
    this.#record.giveUpAsStalled(`The render made no progress for ${Math.ceil(silence / 60_000)} min${where}.`);
  }

  async #cancel(): Promise<void> {
    if (this.#cancelledAt === undefined) this.#bell.ring();
    this.#cancelledAt ??= performance.now();
    if (this.isStuck) this.queue.changed();
    await this.link.renderer.cancel(this.#record.ticket, this.link.signal);
  }

  /** The host does not know it: it was taken back, or finished before a restart, or never arrived, or is lost. */
  async #search(): Promise<void> {
    if (needsRender(this.job)) {
      const media = isVideoWork(this.job.work) ? "video" : "image";
      const output = await this.link.renderer.findOutput(this.#record.ticket, media, this.link.signal);
      if (output) return await this.#collect(output);
    }
    if (this.attempt?.withdrawn || this.#cancelledAt !== undefined) return this.#record.end();
    // A submit whose reply was lost may still be on its way into the host's queue.
    this.#unknownSince ??= performance.now();
    if (performance.now() - this.#unknownSince < 2 * this.queue.pace.poll) return;
    const message =
      "The host has no record of the render and no output from it, as happens when it crashes or restarts.";
    this.#record.end({ cause: "lost", message, host: this.link.name });
  }

  async #collect(output: RenderOutput, milliseconds?: number): Promise<void> {
    if (!needsRender(this.job)) return this.#record.end();
    const { link, jobId, key, queue: { project } } = this;
    if (this.#runningSince !== undefined) milliseconds ??= performance.now() - this.#runningSince;
    this.#started("collecting");
    try {
      await collect(project, { jobId, key, renderer: link.renderer, output, milliseconds }, link.signal);
      link.failures = [];
    } catch (error) {
      if (link.signal.aborted || machineFault(error)) throw error;
      this.#fetchFailed(error);
    }
  }

  #fetchFailed(error: unknown): void {
    const host = this.link.name;
    if (error instanceof RenderError && !this.link.absorb(error)) return this.#record.end(sendFailure(error, host));
    this.snag = messageOf(error);
    if (++this.#failedFetches < TRANSFER_TRIES || !needsRender(this.job)) return;
    this.#record.leaveUncollected(
      `The render finished but could not be fetched: ${this.snag} A retry fetches it without rendering again.`,
    );
  }

  #started(phase: "running" | "collecting"): void {
    this.#isCalledBack = false;
    this.#cancelledAt = undefined;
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
