import type { Notice } from "../../../../notices/notice.ts";
import type { JobId } from "../../../model/ids.ts";
import type { JobFailure } from "../../../model/job.ts";
import type { RenderNeeds } from "../../render_request.ts";
import { type Renderer, RenderError, type RenderEvent } from "../../renderer.ts";
import { Bell } from "../bell.ts";
import { noticeOf } from "../faults.ts";
import { troubleNotices } from "../queue_notices.ts";
import type { HostView } from "../rules/host_view.ts";
import type { QueuePace } from "../pace.ts";
import { SendTroubles } from "./send_troubles.ts";

export interface HostListener {
  /** The host's health or readiness has changed. */
  changed(): void;
  heard(event: RenderEvent): void;
  log(message: string): void;
  /** Whether the queue has work, so that the host's health matters by the second. */
  isNeeded(): boolean;
}

/** What the queue has learnt about one host: whether it answers, what it lacks, and how it has been behaving. */
export class HostLink {
  health: HostView["health"] = "checking";
  loadedRecipe?: string;
  /** Its failed Jobs since its last success, oldest first. */
  failures: JobFailure[] = [];
  /** Why it gets no work until the queue is resumed. */
  setAside?: Notice;
  readonly sends: SendTroubles;
  readonly lacks = new Map<string, readonly Notice[]>();
  readonly closed: Promise<void>;

  readonly #closing = new AbortController();
  readonly #bell = new Bell();
  readonly #asking = new Map<string, Promise<void>>();
  #nextCheck = Promise.withResolvers<void>();
  #outage?: { readonly since: number; readonly cause: Notice };
  #denial?: Notice;
  #unanswered = 0;
  #restUntil = 0;
  #askAgainAt = 0;

  constructor(readonly renderer: Renderer, private readonly pace: QueuePace, private readonly listener: HostListener) {
    this.sends = new SendTroubles(pace);
    renderer.watch((event) => {
      if (event.type === "connection") this.#bell.ring();
      listener.heard(event);
    }, this.signal);
    this.closed = this.#keepChecking();
  }

  get name(): string {
    return this.renderer.name;
  }

  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  get resting(): boolean {
    return this.#restUntil > 0;
  }

  get trouble(): Notice | undefined {
    const { name: host, sends: { ofHost } } = this;
    if (this.#outage) return troubleNotices.host_offline({ host, cause: this.#outage.cause });
    if (this.#denial) return troubleNotices.host_refusing({ host, cause: this.#denial });
    return this.setAside ?? (ofHost && troubleNotices.host_unreachable_by_work({ host, cause: ofHost }));
  }

  /** Whether asking it again might change what it can be given. */
  get isDoubtful(): boolean {
    return this.health !== "online" || this.trouble !== undefined || this.sends.ofJobs.size > 0 ||
      this.lacks.values().some((lacks) => lacks.length > 0);
  }

  get isPastGrace(): boolean {
    return this.#outage !== undefined && performance.now() - this.#outage.since >= this.pace.grace;
  }

  close(): void {
    this.#closing.abort();
  }

  /** Pings it now, and forgets what it lacked so that a file added since is found. */
  recheck(): Promise<void> {
    this.#askAgainAt = 0;
    this.sends.passTime(Infinity);
    this.listener.changed();
    this.#bell.ring();
    return this.signal.aborted ? Promise.resolve() : this.#nextCheck.promise;
  }

  /** Takes note of an error that is the host's rather than a Job's, and returns whether it was. */
  absorb(error: unknown): boolean {
    if (!(error instanceof RenderError)) return false;
    if (error.fault === "denied") {
      this.#denial = error.notice;
      this.#askAgainAt = performance.now() + this.pace.askAgain;
    } else if (error.fault === "busy" || error.fault === "offline") {
      this.#restUntil = performance.now() + this.pace.ping;
      if (error.fault === "offline" && !this.#outage) this.#bell.ring();
    } else return false;
    return true;
  }

  sendFailed(job: JobId, cause: Notice): void {
    const before = this.sends.ofJobs.size;
    this.sends.failed(job, cause);
    if (this.#outage) this.sends.hostIsDown();
    if (this.sends.ofJobs.size > before) {
      this.listener.log(`${job} could not be sent to ${this.name}: ${cause.message}`);
    }
    this.listener.changed();
  }

  /** Finds out what it lacks for a recipe. */
  ask(recipe: string, needs: () => RenderNeeds): Promise<void> {
    const underWay = this.#asking.get(recipe);
    if (underWay) return underWay;
    const asking = Promise.try(needs).then((wanted) => this.renderer.lacks(wanted, this.signal)).then((lacks) => {
      this.#unanswered = 0;
      this.#learn(recipe, lacks);
    }, (error) => {
      // Any other error will come up again when the Job is prepared, and be put down to that Job.
      if (!this.absorb(error)) this.#learn(recipe, []);
      else if (++this.#unanswered > 1) {
        this.#learn(recipe, [troubleNotices.host_lists_no_models(noticeOf(error))]);
      }
    }).finally(() => {
      this.#asking.delete(recipe);
      this.listener.changed();
    });
    this.#asking.set(recipe, asking);
    return asking;
  }

  #learn(recipe: string, lacks: readonly Notice[]): void {
    this.lacks.set(recipe, lacks);
    if (lacks.length > 0) this.#askAgainAt = performance.now() + this.pace.askAgain;
  }

  async #keepChecking(): Promise<void> {
    try {
      while (true) {
        const check = this.#nextCheck;
        this.#nextCheck = Promise.withResolvers();
        await this.#check().finally(check.resolve);
        await this.#bell.sleep(this.listener.isNeeded() ? this.pace.ping : this.pace.idlePing, this.signal);
      }
    } catch (error) {
      if (!this.signal.aborted) throw error;
    } finally {
      this.#nextCheck.resolve();
      await Promise.all(this.#asking.values());
    }
  }

  async #check(): Promise<void> {
    const ping = (): Promise<void> => this.renderer.ping(this.signal);
    const { suspect } = this.sends;
    // One dropped connection is not an outage.
    const [answer] = await Promise.allSettled([this.health === "online" ? ping().catch(ping) : ping()]);
    this.signal.throwIfAborted();
    // Taken after the ping, or a rest that began and ended during a slow one would wake nobody.
    const before = this.#summary();
    if (answer.status === "fulfilled") {
      if (this.#outage) this.#comeBack();
      this.health = "online";
      // A ping that set out before the send failed clears nobody.
      if (this.sends.suspect === suspect) this.sends.suspect = undefined;
    } else {
      const error: unknown = answer.reason;
      this.#outage = { since: this.#outage?.since ?? performance.now(), cause: noticeOf(error) };
      this.health = "offline";
      this.sends.hostIsDown();
    }
    if (performance.now() >= this.#restUntil) this.#restUntil = 0;
    if (performance.now() >= this.#askAgainAt) this.#giveAnotherChance();
    this.sends.passTime(performance.now());
    if (this.#summary() !== before) this.listener.changed();
  }

  /** It has probably restarted, perhaps with other files and certainly with no models loaded. */
  #comeBack(): void {
    this.#outage = this.loadedRecipe = undefined;
    this.#restUntil = this.#unanswered = 0;
    this.sends.passTime(Infinity);
    this.lacks.clear();
    this.listener.heard({ type: "connection" });
  }

  #giveAnotherChance(): void {
    this.#denial = undefined;
    for (const [recipe, lacks] of this.lacks) if (lacks.length > 0) this.lacks.delete(recipe);
  }

  #summary(): string {
    return [this.health, this.trouble?.message, this.resting, this.lacks.size, this.sends.ofJobs.size].join();
  }
}
