import type { JobId } from "../../../model/ids.ts";
import type { Job } from "../../../model/job.ts";
import type { Renderer, RenderEvent } from "../../renderer.ts";
import { troubleNotices } from "../queue_notices.ts";
import type { HandOverQueue } from "./attempt_record.ts";
import { HandOver } from "./hand_over.ts";
import type { HandOverPlan } from "../rules/hand_over_plan.ts";
import { HostLink } from "./host_link.ts";
import type { HostView, RenderView } from "../rules/host_view.ts";
import { changeAttempt } from "../job_changes.ts";
import { recipeOf } from "../rules/job_facts.ts";
import { hostedPart } from "../../work/kinds.ts";
import type { Placement } from "../rules/standing.ts";
import { Strays } from "./strays.ts";

/** The hosts in use, and the hand-overs under way on them. */
export class HostPool {
  #links: HostLink[] = [];
  readonly #handOvers = new Map<string, HandOver>();
  readonly #unended = new Set<Promise<void>>();

  readonly #strays: Strays;
  /** The Jobs that have been seen with an attempt, until they have none. */
  readonly #attempted = new Set<JobId>();

  constructor(private readonly queue: HandOverQueue & { isNeeded(): boolean }) {
    this.#strays = new Strays(queue, (task) => this.#track(task));
  }

  get links(): readonly HostLink[] {
    return this.#links;
  }

  get handOvers(): HandOver[] {
    return [...this.#handOvers.values()];
  }

  /** Lets go of the hosts that are not listed. Their renders go on, and are picked up if they are listed again. */
  use(renderers: readonly Renderer[]): void {
    for (const link of this.#links) if (!renderers.includes(link.renderer)) link.close();
    for (const { key, link } of this.#handOvers.values()) if (link.signal.aborted) this.#handOvers.delete(key);
    const distinct = new Map(renderers.map((renderer) => [renderer.name, renderer]));
    this.#links = [...distinct.values()].map((renderer) =>
      this.#links.find((link) => link.renderer === renderer) ?? this.#connect(renderer)
    );
  }

  async close(): Promise<void> {
    this.use([]);
    await Promise.all(this.#unended);
  }

  /**
   * Follows each stored attempt that nothing is following, oldest first: those of `jobs`, and of the Jobs given before.
   * Gives the Jobs that a host has, or is being asked about.
   */
  adopt(jobs: readonly Job[]): Set<JobId> {
    for (const job of jobs) if (job.attempts.length > 0) this.#attempted.add(job.id);
    const attempted = [...this.#attempted].map((id) => this.queue.project.film.jobs.require(id));
    for (const job of attempted) if (job.attempts.length === 0) this.#attempted.delete(job.id);
    this.#follow(attempted);
    const held = this.handOvers.filter((each) => each.holdsJob).map((each) => each.jobId);
    return new Set([...held, ...this.#strays.seek(attempted, this.#links)]);
  }

  #follow(jobs: readonly Job[]): void {
    const orphans = jobs.flatMap((job) => job.attempts.map((attempt) => ({ job, attempt })))
      // A hand-over loses its attempt to another when that is found at a new address, or taken over by a retry.
      .filter(({ attempt }) => !this.#handOvers.get(attempt.key)?.attempt)
      .sort((a, b) => a.attempt.sent_at.localeCompare(b.attempt.sent_at));
    for (const { job, attempt } of orphans) {
      const link = this.#link(attempt.host);
      if (link) this.#start(new HandOver(this.queue, link, job.id, attempt.key, recipeOf(job)));
      else if (!attempt.standing) {
        this.queue.project.record((tx) => changeAttempt(tx, job.id, attempt.key, { standing: "given_back" }));
      }
    }
  }

  carryOut(plan: HandOverPlan): void {
    for (const key of plan.withdraw) this.#handOvers.get(key)?.withdraw();
    for (const { host, job } of plan.ask) {
      this.#link(host.name)?.ask(recipeOf(job), () => hostedPart(job.work).needs(this.queue.project, job.work));
    }
    for (const { host, job, after } of plan.send) {
      this.#start(new HandOver(this.queue, this.#link(host.name)!, job.id, crypto.randomUUID(), after));
    }
    for (const handOver of this.#handOvers.values()) {
      if (handOver.attempt?.standing === "unwanted") handOver.hurryCancel();
    }
  }

  /** The hosts as the scheduling rules see them, and the Jobs that they have. */
  survey(): { hosts: HostView[]; placed: Map<JobId, Placement> } {
    const placed = new Map<JobId, Placement>();
    const byLink = Map.groupBy(this.#handOvers.values(), (handOver) => handOver.link);
    const hosts = this.#links.map((link) => {
      const handOvers = byLink.get(link) ?? [];
      const host = hostView(link, handOvers);
      for (const { jobId, phase, snag, isUnreadable } of handOvers.filter((handOver) => handOver.holdsJob)) {
        if (!placed.has(jobId) || phase === "running" || phase === "collecting") {
          placed.set(jobId, { host, phase, snag, isUnreadable });
        }
      }
      return host;
    });
    return { hosts, placed };
  }

  #link(name: string): HostLink | undefined {
    return this.#links.find((link) => link.name === name);
  }

  #connect(renderer: Renderer): HostLink {
    const heard = (event: RenderEvent): void => {
      if (event.type !== "connection") return this.#handOvers.get(event.key)?.hear(event);
      for (const handOver of this.#handOvers.values()) if (handOver.link.renderer === renderer) handOver.hear(event);
    };
    const { changed, isNeeded, log, pace } = this.queue;
    const link = new HostLink(renderer, pace, { changed, isNeeded, log, heard });
    this.#track(link.closed);
    return link;
  }

  #start(handOver: HandOver): void {
    this.#handOvers.set(handOver.key, handOver);
    this.#track(
      handOver.run().catch((error) => {
        if (!handOver.link.signal.aborted) throw error;
      }).finally(() => {
        if (this.#handOvers.get(handOver.key) === handOver) this.#handOvers.delete(handOver.key);
        this.queue.changed();
      }),
    );
  }

  #track(task: Promise<void>): void {
    const tracked = task.finally(() => this.#unended.delete(tracked));
    this.#unended.add(tracked);
  }
}

function hostView(link: HostLink, handOvers: readonly HandOver[]): HostView {
  // What the host may never get, or will not speak of, must not keep it from other work.
  const renders = handOvers.flatMap(({ key, job, phase, chosenAfter, isLeaving, isUnreadable }): RenderView[] =>
    phase === "collecting" || phase === "in_doubt" || isUnreadable
      ? []
      : [{ key, job, phase, chosenAfter, leaving: isLeaving }]
  );
  const { name, health, resting, lacks, loadedRecipe, renderer: { rehearsal, jobsAtOnce } } = link;
  const unreadable = handOvers.filter((handOver) => handOver.isUnreadable && handOver.holdsJob);
  const cause = unreadable.length > jobsAtOnce ? unreadable[0].snag : undefined;
  const trouble = link.trouble ??
    (handOvers.some((handOver) => handOver.isStuck) ? troubleNotices.host_stuck(name) : undefined) ??
    (cause && troubleNotices.host_unreadable({ host: name, cause }));
  const unsendable = link.sends.ofJobs;
  return { name, rehearsal, jobsAtOnce, health, trouble, resting, lacks, unsendable, loadedRecipe, renders };
}
