import type { JobId } from "../../model/ids.ts";
import type { Job } from "../../model/job.ts";
import type { Renderer, RenderEvent } from "../renderer.ts";
import type { HandOverQueue } from "./attempt_record.ts";
import { HandOver } from "./hand_over.ts";
import type { HandOverPlan } from "./hand_over_plan.ts";
import { HostLink } from "./host_link.ts";
import type { HostView, RenderView } from "./host_view.ts";
import { changeAttempt } from "./job_changes.ts";
import { recipeOf } from "./job_facts.ts";
import { renderNeeds } from "./job_request.ts";
import type { Placement } from "./standing.ts";

const STUCK = "goes on with a render that it was told to stop, and needs a restart";

/** The hosts in use, and the hand-overs under way on them. */
export class HostPool {
  #links: HostLink[] = [];
  readonly #handOvers = new Map<string, HandOver>();
  readonly #unended = new Set<Promise<void>>();

  constructor(private readonly queue: HandOverQueue & { isNeeded(): boolean }) {}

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

  /** Follows each stored attempt that nothing is following, oldest first. */
  adopt(jobs: readonly Job[]): void {
    const orphans = jobs.flatMap((job) => job.attempts.map((attempt) => ({ job, attempt })))
      .filter(({ attempt }) => !this.#handOvers.has(attempt.key))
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
      this.#link(host.name)?.ask(recipeOf(job), () => renderNeeds(this.queue.project, job));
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
      for (const { jobId, phase, snag } of handOvers.filter((handOver) => handOver.holdsJob)) {
        if (!placed.has(jobId) || phase === "running" || phase === "collecting") {
          placed.set(jobId, { host, phase, snag });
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
    const { changed, isNeeded, pace } = this.queue;
    const link = new HostLink(renderer, pace, { changed, isNeeded, heard });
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
  const renders = handOvers.flatMap(({ key, job, phase, chosenAfter, isLeaving }): RenderView[] =>
    phase === "collecting" ? [] : [{ key, job, phase, chosenAfter, leaving: isLeaving }]
  );
  const { name, health, resting, lacks, loadedRecipe, renderer: { rehearsal, jobsAtOnce } } = link;
  const trouble = link.trouble ?? (handOvers.some((handOver) => handOver.isStuck) ? STUCK : undefined);
  return { name, rehearsal, jobsAtOnce, health, trouble, resting, lacks, loadedRecipe, renders };
}
