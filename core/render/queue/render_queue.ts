import { resolve } from "node:path";
import type { Notice } from "../../../notices/notice.ts";
import { readNotice, storeNotice } from "../../../notices/stored_notice.ts";
import type { JobId } from "../../model/ids.ts";
import type { Job, JobFailure } from "../../model/job.ts";
import type { Project } from "../../store/project.ts";
import { tendShifts } from "../night/shifts.ts";
import type { Renderer, RenderProgress } from "../renderer.ts";
import type { Workshop } from "../work/work_kind.ts";
import { pauseNotices, troubleNotices } from "./queue_notices.ts";
import { FAILURE_RUN, isFailureRun } from "./rules/failure_policy.ts";
import { failureNotice, noticeOf } from "./faults.ts";
import { planHandOvers } from "./rules/hand_over_plan.ts";
import { holdOn } from "./rules/holds.ts";
import type { HostLink } from "./hosts/host_link.ts";
import { HostPool } from "./hosts/host_pool.ts";
import type { HostView } from "./rules/host_view.ts";
import { needsRender } from "./rules/job_facts.ts";
import { jobLabel } from "./rules/job_label.ts";
import { queuedJobs, unfinishedJobs } from "./rules/job_lists.ts";
import { LocalWork } from "./local_work.ts";
import { DEFAULT_PACE, type QueuePace } from "./pace.ts";
import type { QueueMoment } from "./rules/standing.ts";

export interface RenderQueueOptions extends Workshop {
  readonly hosts: () => readonly Renderer[];
  readonly log: (message: string) => void;
  readonly pace?: Partial<QueuePace>;
  /** Never starts, so every Job stays as it was left. */
  readonly stopped?: boolean;
}

/** Resolves to the folder or file that it made. */
export type Export = (signal: AbortSignal, onProgress: (done: number, total: number) => void) => Promise<string>;

/** `progress` is frequent and changes no Job's standing; `change` is everything else. */
export type QueueNews = "change" | "progress";

/**
 * Works through the open Project's Jobs. Whatever changes, it takes one fresh look at the records and the hosts and
 * acts on that, so there is no state to recover but the records.
 */
export class RenderQueue {
  readonly #project: Project;
  readonly #pool: HostPool;
  readonly #local: LocalWork;
  readonly #listeners = new Set<(news: QueueNews) => void>();
  readonly #unsubscribe: () => void;
  readonly #stopping = new AbortController();
  /** Failed Jobs that a wait has already returned early for. */
  readonly reportedFailures = new Set<JobId>();
  readonly #loggedTroubles = new Map<string, string | undefined>();
  #lookIsDue = false;
  #wasNeeded = false;
  /** A pause that could not be stored, which is what a full disk leads to. */
  #unstoredPause?: Notice;

  constructor(private readonly options: RenderQueueOptions) {
    const project = this.#project = options.project;
    const queue = {
      project,
      pace: { ...DEFAULT_PACE, ...options.pace },
      mayStart: (job: Job) => this.#mayStart(job),
      hasOtherHost: (link: HostLink) => this.#hasOtherHost(link),
      isNeeded: (): boolean => this.#wasNeeded || this.#pool.handOvers.length > 0,
      changed: () => this.#lookSoon(),
      progressed: () => this.#announce("progress"),
      log: options.log,
      pause: (fault: Notice) => this.#pauseItself(fault),
      setBack: (link: HostLink, job: Job, setback: JobFailure) => this.#setBack(link, job, setback),
    };
    this.#pool = new HostPool(queue);
    this.#local = new LocalWork(options, queue);
    this.#unsubscribe = project.subscribe(() => this.#lookSoon());
    if (options.stopped) this.#stopping.abort();
    this.hostsChanged();
  }

  /** Whether a Job is running. */
  get isBusy(): boolean {
    return this.#project.film.jobs.by("state", "running").length > 0;
  }

  /** Whether work that is no longer wanted has still to be taken off a host, or cleared away here. */
  get isLettingGo(): boolean {
    return this.#local.isStopping ||
      this.hosts().some((host) => !host.trouble && host.renders.some((render) => render.leaving));
  }

  /** Why the queue is paused, if it is. */
  get paused(): Notice | undefined {
    const { film, safekeeping } = this.#project;
    const { paused, pause_notice } = film.queue_controls.get("queue") ?? {};
    const stored = pause_notice ? readNotice(pause_notice) : paused ? pauseNotices.paused_earlier(paused) : undefined;
    return safekeeping.knownAbsence ?? this.#unstoredPause ?? stored;
  }

  /** Aborts when the queue is stopped. */
  get signal(): AbortSignal {
    return this.#stopping.signal;
  }

  hosts(): HostView[] {
    return this.#pool.survey().hosts;
  }

  moment(): QueueMoment {
    return { film: this.#project.film, paused: this.paused, ...this.#pool.survey() };
  }

  /** How far a running Job has come. Never stored. */
  progressOf(id: JobId): RenderProgress | undefined {
    const handOver = this.#pool.handOvers.find((each) =>
      each.jobId === id && each.holdsJob && each.phase !== "waiting" && each.phase !== "in_doubt"
    );
    if (handOver?.phase === "collecting") return { stage: "downloading" };
    return this.#local.progressOf(this.#project.film.jobs.require(id)) ?? handOver?.watchdog.progress;
  }

  /** What a Job made. An export's path is stored as the Project's other paths are, and given whole. */
  resultOf({ work, result }: Job): string | undefined {
    return work.kind === "export" && result !== undefined ? resolve(this.#project.folder, result) : result;
  }

  /** Whether a Job's render is finished and on its way here, with nothing going wrong. */
  isFetching(id: JobId): boolean {
    return this.#pool.handOvers.some((each) => each.jobId === id && each.phase === "collecting" && !each.snag);
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: (news: QueueNews) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  hostsChanged(): void {
    if (this.signal.aborted) return;
    this.#pool.use(this.options.hosts());
    // Ended Jobs too: a host may still hold a render that was cancelled while it was away.
    this.#guard(() => this.#pool.adopt(this.#project.film.jobs.all()));
    this.#lookSoon();
  }

  /** Asks again, now, each host that is offline or lacks something. */
  async recheckHosts(): Promise<void> {
    await Promise.all(this.#pool.links.filter((link) => link.isDoubtful).map((link) => link.recheck()));
  }

  pause(reason: Notice): void {
    this.#setPaused(reason);
  }

  /** Also gives another chance to every host that was set aside, and to every render that could not be fetched. */
  resume(): void {
    this.#setPaused(undefined);
    this.#unstoredPause = undefined;
    for (const link of this.#pool.links) {
      link.setAside = undefined;
      link.failures = [];
      link.sends.passTime(Infinity);
    }
    for (const handOver of this.#pool.handOvers) handOver.hear({ type: "connection" });
    this.#lookSoon();
  }

  /** Runs an export as a Job, so that it can be waited for and cancelled. */
  runLocal(label: string, write: Export): Job {
    return this.#local.startNow({ kind: "export", label }, async (_job, { signal, progress }) => ({
      result: await write(signal, (step, steps) => progress({ step, steps })),
    }));
  }

  /** Leaves the hosts rendering: their Jobs are picked up when the Project is next opened. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#unsubscribe();
    await Promise.all([this.#pool.close(), this.#local.stop()]);
  }

  #lookSoon(): void {
    if (this.#lookIsDue) return;
    this.#lookIsDue = true;
    queueMicrotask(() => {
      this.#lookIsDue = false;
      if (this.signal.aborted) return;
      this.#guard(() => this.#look());
      this.#announce("change");
    });
  }

  #look(): void {
    // First, so that a retake is in the queue before any host is given work or any wait ends.
    tendShifts(this.#project);
    const { film } = this.#project;
    const unfinished = unfinishedJobs(film);
    // An idle queue pings seldom, so what it knows of its hosts is old.
    if (unfinished.length > 0 && !this.#wasNeeded) this.#pool.links.forEach((link) => link.recheck());
    this.#wasNeeded = unfinished.length > 0;
    const claimed = this.#pool.adopt(unfinished);
    this.#local.keepUp(unfinished, this.paused !== undefined);

    const isUnsent = (job: Job): boolean =>
      needsRender(job) && !claimed.has(job.id) && job.attempts.every((attempt) => attempt.standing);
    const unsent = this.paused ? [] : queuedJobs(film).filter(isUnsent);
    const hosts = this.hosts();
    this.#pool.carryOut(planHandOvers({ hosts, unsent, mayStart: (job) => this.#mayStart(job) }));
    if (this.#wasNeeded) hosts.forEach((host) => this.#logTrouble(host));
  }

  #logTrouble({ name, trouble }: HostView): void {
    const said = trouble?.message;
    if (said === this.#loggedTroubles.get(name)) return;
    this.#loggedTroubles.set(name, said);
    this.options.log(said ? `${name} ${said}.` : `${name} is tried again.`);
  }

  #mayStart(job: Job): boolean {
    return !this.paused && needsRender(job) && !holdOn(this.#project.film, job);
  }

  #hasOtherHost(link: HostLink): boolean {
    return this.hosts().some((host) => host.name !== link.name && !host.trouble);
  }

  #setBack(link: HostLink, job: Job, setback: JobFailure): void {
    const outcome = job.state === "failed" ? "failed" : "will be tried again";
    this.options.log(`${jobLabel(this.#project.film, job)} ${outcome} (${setback.cause}): ${setback.message}`);
    if (setback.host === undefined) return;
    const fault = { host: link.name, cause: failureNotice(setback) };
    // A full disk is only found out at the end of a render, so every further Job would be wasted whole.
    if (setback.cause === "disk_full") return this.#withholdWork(link, troubleNotices.host_disk_full(fault));
    if (job.state !== "failed") return;
    link.failures.push(setback);
    if (isFailureRun(link.failures)) {
      this.#withholdWork(link, troubleNotices.host_keeps_failing({ ...fault, count: FAILURE_RUN }));
    }
  }

  /** One bad host should neither fail the whole queue nor keep the good ones idle. */
  #withholdWork(link: HostLink, why: Notice): void {
    if (!this.#hasOtherHost(link)) {
      return this.#pauseItself(pauseNotices.only_host_failing({ host: link.name, cause: why }));
    }
    link.setAside = troubleNotices.host_set_aside(why);
    this.#lookSoon();
  }

  #pauseItself(fault: Notice): void {
    if (this.paused?.message.startsWith(fault.message) || this.signal.aborted) return;
    // That pause ends by itself when the folder is back.
    if (this.#project.safekeeping.absence) return;
    const paused = pauseNotices.paused_by_fault(fault);
    this.options.log(`The Render queue is paused: ${paused.message}`);
    try {
      this.#setPaused(paused);
    } catch {
      this.#unstoredPause = paused;
      this.#lookSoon();
    }
  }

  #setPaused(why: Notice | undefined): void {
    const pause = { paused: why?.message, pause_notice: why && storeNotice(why) };
    this.#project.record((tx) =>
      tx.put("queue_controls", { ...tx.film.queue_controls.get("queue"), id: "queue", ...pause })
    );
  }

  /** Nobody is there to catch an error from the queue's own turn, and it must not end the studio. */
  #guard(turn: () => void): void {
    try {
      turn();
    } catch (error) {
      this.#pauseItself(noticeOf(error));
    }
  }

  #announce(news: QueueNews): void {
    for (const listener of [...this.#listeners]) listener(news);
  }
}
