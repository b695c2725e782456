import type { JobId } from "../../model/ids.ts";
import type { Attempt, Job, JobFailure } from "../../model/job.ts";
import type { Project } from "../../store/project.ts";
import { RenderError, type RenderEvent, type RenderOutput, type RenderStatus, type Ticket } from "../renderer.ts";
import { Bell } from "./bell.ts";
import { collect } from "./collect.ts";
import { measuredLength } from "./estimates.ts";
import { machineFault, messageOf, sendFailure } from "./faults.ts";
import type { HostLink } from "./host_link.ts";
import { addAttempt, addSetback, changeAttempt, dropAttempt, endJob } from "./job_changes.ts";
import { isVideoWork, needsRender, recipeOf } from "./job_facts.ts";
import { renderNeeds, renderRequest } from "./job_request.ts";
import type { QueuePace } from "./pace.ts";
import { Watchdog } from "./watchdog.ts";

/** Cut transfers in a row, to or from a host that answers pings, before the Job is given up. */
const TRANSFER_TRIES = 6;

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
  pause(reason: string): void;
  /** `job` is as the setback left it. */
  setBack(link: HostLink, job: Job, setback: JobFailure): void;
}

/**
 * One attempt, from upload to download. The attempt is stored before the host hears of it and dropped only once the
 * host is known not to hold it, so a hand-over can be cut off anywhere and taken up again from the record.
 */
export class HandOver {
  phase: "preparing" | "waiting" | "running" | "collecting";
  /** The last thing that went wrong while asking about it or fetching it. */
  snag?: string;
  readonly watchdog: Watchdog;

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
    this.phase = !this.attempt ? "preparing" : this.attempt.started_at ? "running" : "waiting";
    this.#isCalledBack = this.attempt?.withdrawn ?? false;
    this.watchdog = new Watchdog(queue.pace);
  }

  get job(): Job {
    return this.queue.project.film.jobs.require(this.jobId);
  }

  get attempt(): Attempt | undefined {
    return this.job.attempts.find((attempt) => attempt.key === this.key);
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
    const { link, queue: { project } } = this;
    try {
      const request = await renderRequest(project, this.job, link.signal);
      const prepared = await link.renderer.prepare(request, this.key, link.signal);
      if (this.isLeaving || !this.queue.mayStart(this.job)) return;
      const attempt = { key: this.key, host: link.name, sent_at: new Date().toISOString() };
      project.record((tx) => addAttempt(tx, this.jobId, attempt));
      const { remoteId } = await prepared.submit(link.signal);
      if (remoteId) this.#change({ remote_id: remoteId });
      link.cutSends = 0;
    } catch (error) {
      if (link.signal.aborted || machineFault(error)) throw error;
      await this.#sendFailed(error);
    }
    this.#enter("waiting");
  }

  async #sendFailed(error: unknown): Promise<void> {
    const isHosts = this.link.absorb(error);
    const wasCut = error instanceof RenderError && error.fault === "offline";
    // With no reply to a submit, only the host can say whether it has the Job.
    if (wasCut && this.attempt) return;
    if (isHosts && !(wasCut && ++this.link.cutSends >= TRANSFER_TRIES)) return this.#end();
    this.link.cutSends = 0;
    const failure = sendFailure(error, this.link.name);
    // If a model file has gone since the host was asked, the Job should wait for it, not fail.
    const recipe = recipeOf(this.job);
    if (failure.cause === "rejected") await this.link.ask(recipe, () => renderNeeds(this.queue.project, this.job));
    this.#end(this.link.lacks.get(recipe)?.length ? undefined : failure);
  }

  #sitOutOutage(): void {
    this.#runningSince = this.#unknownSince = undefined;
    this.#failedFetches = 0;
    if (this.link.isPastGrace && !this.attempt?.standing) this.#change({ standing: "given_back" });
  }

  async #ask(): Promise<void> {
    const status = await this.link.renderer.status(this.#ticket, this.link.signal);
    this.snag = undefined;
    if (status.state !== "unknown") this.#unknownSince = undefined;
    if (status.state === "done") return await this.#collect(status.output, status.milliseconds);
    if (status.state === "unknown") return await this.#search();
    if (status.state === "failed") {
      if (status.cause === "interrupted" && this.attempt?.withdrawn) return this.#end();
      if (status.cause === "out_of_memory") await this.link.renderer.freeMemory(this.link.signal);
      return this.#end({ cause: status.cause, message: status.message, host: this.link.name });
    }
    if (this.attempt?.standing === "unwanted") return await this.#cancel();
    if (this.attempt?.standing === "given_back") this.#change({ standing: undefined });
    if (status.state === "running") return this.#watch(status);
    if (this.#isCalledBack) await this.#withdraw();
  }

  /** Only the next answer tells whether it left the host's queue or had just started. */
  async #withdraw(): Promise<void> {
    if (!this.attempt?.withdrawn) {
      this.#change({ withdrawn: true });
      this.#bell.ring();
    }
    await this.link.renderer.withdraw(this.#ticket, this.link.signal);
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
    const message = `The render made no progress for ${Math.ceil(silence / 60_000)} min${
      step ? ` after step ${step}` : ""
    }.`;
    const setback: JobFailure = { cause: "stalled", message, host: this.link.name };
    const job = project.record((tx) => {
      changeAttempt(tx, this.jobId, this.key, { standing: "unwanted" });
      return addSetback(tx, this.jobId, setback);
    });
    this.queue.setBack(this.link, job, setback);
  }

  async #cancel(): Promise<void> {
    if (this.#cancelledAt === undefined) this.#bell.ring();
    this.#cancelledAt ??= performance.now();
    if (this.isStuck) this.queue.changed();
    await this.link.renderer.cancel(this.#ticket, this.link.signal);
  }

  /** The host does not know it: it was taken back, or finished before a restart, or never arrived, or is lost. */
  async #search(): Promise<void> {
    if (needsRender(this.job)) {
      const media = isVideoWork(this.job.work) ? "video" : "image";
      const output = await this.link.renderer.findOutput(this.#ticket, media, this.link.signal);
      if (output) return await this.#collect(output);
    }
    if (this.attempt?.withdrawn || this.#cancelledAt !== undefined) return this.#end();
    // A submit whose reply was lost may still be on its way into the host's queue.
    this.#unknownSince ??= performance.now();
    if (performance.now() - this.#unknownSince < 2 * this.queue.pace.poll) return;
    const message =
      "The host has no record of the render and no output from it, as happens when it crashes or restarts.";
    this.#end({ cause: "lost", message, host: this.link.name });
  }

  async #collect(output: RenderOutput, milliseconds?: number): Promise<void> {
    if (!needsRender(this.job)) return this.#end();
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
    if (error instanceof RenderError && !this.link.absorb(error)) return this.#end(sendFailure(error, host));
    this.snag = messageOf(error);
    if (++this.#failedFetches < TRANSFER_TRIES || !needsRender(this.job)) return;
    const message =
      `The render finished but could not be fetched: ${this.snag} A retry fetches it without rendering again.`;
    const failure: JobFailure = { cause: "no_output", message, host };
    const uncollected = this.attempt;
    const job = this.queue.project.record((tx) => {
      dropAttempt(tx, this.jobId, this.key);
      return endJob(tx, this.jobId, "failed", { failure, uncollected });
    });
    this.queue.setBack(this.link, job, failure);
  }

  /** Ends the attempt. What happens to one that was no longer wanted is not held against the Job. */
  #end(setback?: JobFailure): void {
    const counts = setback && needsRender(this.job) && this.attempt?.standing !== "unwanted";
    const job = this.queue.project.record((tx) => {
      const job = this.attempt ? dropAttempt(tx, this.jobId, this.key) : this.job;
      return counts ? addSetback(tx, this.jobId, setback, { hasOtherHost: this.queue.hasOtherHost(this.link) }) : job;
    });
    if (counts) this.queue.setBack(this.link, job, setback);
  }

  #started(phase: "running" | "collecting"): void {
    this.#isCalledBack = false;
    this.#cancelledAt = undefined;
    this.link.loadedRecipe = recipeOf(this.job);
    if (!this.attempt?.started_at) this.#change({ started_at: new Date().toISOString(), withdrawn: undefined });
    this.#enter(phase);
  }

  #change(fields: Partial<Attempt>): void {
    this.queue.project.record((tx) => changeAttempt(tx, this.jobId, this.key, fields));
  }

  #enter(phase: HandOver["phase"]): void {
    if (this.phase === phase) return;
    this.phase = phase;
    this.queue.changed();
  }

  get #ticket(): Ticket {
    return { key: this.key, remoteId: this.attempt?.remote_id };
  }
}
