import type { Attempt, Job } from "../../../model/job.ts";
import { ableHosts, type HostView, obstacle, type RenderView } from "./host_view.ts";
import { recipeOf } from "./job_facts.ts";
import { byRank, nextJob } from "./job_order.ts";

/** What should change now between the queue and its hosts. */
export interface HandOverPlan {
  readonly send: { readonly job: Job; readonly host: HostView; readonly after?: string }[];
  /** Keys of renders that are waiting on a host and should come back. */
  readonly withdraw: string[];
  /** Hosts to ask whether they have what a Job needs. */
  readonly ask: { readonly job: Job; readonly host: HostView }[];
}

export interface QueueView {
  readonly hosts: readonly HostView[];
  /** Jobs that need a render and that no host has, in queue order. */
  readonly unsent: readonly Job[];
  /** False while a Job is paused, held or waiting for a picture. Costly, so it is asked as late as possible. */
  mayStart(job: Job): boolean;
}

/**
 * Gives every idle host a Job, then lines up one more behind each busy host so that its GPU never waits for us, and
 * calls back any lined-up Job that is no longer the right one.
 */
export function planHandOvers(queue: QueueView): HandOverPlan {
  const plan: HandOverPlan = { send: [], withdraw: [], ask: [] };
  const taken = new Set<string>();
  // One upload at a time keeps a host's Jobs in order, and sends a shared input once.
  const open = queue.hosts.filter((host) =>
    host.health === "online" && !host.trouble && !host.resting &&
    !host.renders.some((render) => render.phase === "preparing" || (render.leaving && render.phase === "waiting"))
  );
  const withRoom = open.filter((host) => host.renders.length < host.jobsAtOnce);
  const first = firstChoices(queue, withRoom, taken);
  const idle: HostView[] = [];
  for (const host of withRoom) {
    const job = first.get(host);
    if (job) offer(plan, host, job);
    else idle.push(host);
  }

  const mayYetBeIdle = plan.ask.length > 0 || queue.hosts.some((host) => host.health === "checking");
  const full = mayYetBeIdle ? [] : open.filter((host) => host.renders.length === host.jobsAtOnce);
  for (const host of full) {
    const job = nextJob(candidates(queue, host, taken), recipeAfter(host));
    // A Job that has been through a crash starts on an empty host, so the next crash is not laid at another's door.
    if (!job || job.setbacks?.length) continue;
    taken.add(job.id);
    offer(plan, host, job);
  }

  plan.withdraw.push(...withdrawals(queue, idle, taken));
  return plan;
}

/** Hosts whose loaded models suit their choice go first; then those with the least to do. */
function firstChoices(queue: QueueView, hosts: readonly HostView[], taken: Set<string>): Map<HostView, Job> {
  const choices = new Map<HostView, Job>();
  const leastBusyFirst = hosts.toSorted((a, b) => a.renders.length - b.renders.length);
  for (const onlyIfLoaded of [true, false]) {
    for (const host of leastBusyFirst.filter((host) => !choices.has(host))) {
      const job = nextJob(candidates(queue, host, taken), recipeAfter(host));
      if (!job || (onlyIfLoaded && recipeOf(job) !== recipeAfter(host))) continue;
      choices.set(host, job);
      taken.add(job.id);
    }
  }
  return choices;
}

function offer(plan: HandOverPlan, host: HostView, job: Job): void {
  if (host.lacks.has(recipeOf(job))) plan.send.push({ job, host, after: recipeAfter(host) });
  else plan.ask.push({ job, host });
}

function recipeAfter(host: HostView): string | undefined {
  const last = host.renders.at(-1);
  return last ? recipeOf(last.job) : host.loadedRecipe;
}

function* candidates(queue: QueueView, host: HostView, taken: ReadonlySet<string>): Generator<Job> {
  for (const job of queue.unsent) {
    if (!taken.has(job.id) && suits(host, job, queue.hosts) && queue.mayStart(job)) yield job;
  }
}

/** A host never gets a Job that it may still have, nor one that went wrong on it while another could try. */
function suits(host: HostView, job: Job, hosts: readonly HostView[]): boolean {
  if (obstacle(host, job, hosts) || job.attempts.some((attempt) => mayBeOn(host, attempt))) return false;
  const wentWrongOn = (other: HostView): boolean => job.setbacks?.some((each) => each.host === other.name) ?? false;
  return !wentWrongOn(host) || ableHosts(job, hosts).every(wentWrongOn);
}

/** A submit that was given up for lost does not count: it is stopped if it does arrive. */
function mayBeOn(host: HostView, attempt: Attempt): boolean {
  return attempt.host === host.name && (attempt.standing !== "unwanted" || attempt.started_at !== undefined);
}

function withdrawals(queue: QueueView, idle: HostView[], taken: Set<string>): string[] {
  const unstarted = queue.hosts.filter((host) => host.health === "online")
    .flatMap((host) => host.renders.map((render, place) => ({ host, render, linedUp: place >= host.jobsAtOnce })))
    .filter(({ render }) => render.phase !== "running")
    // Those already on their way back claim their replacement first, so that one new Job calls back only one.
    .sort((a, b) => Number(b.render.leaving) - Number(a.render.leaving) || byRank(a.render.job, b.render.job));

  return unstarted.filter(({ host, render, linedUp }) => {
    if (host.trouble || !queue.mayStart(render.job) || isAheadElsewhere(render, queue.hosts)) return true;
    const better = betterChoice(queue, host, render, taken);
    if (better) taken.add(better.id);
    return better !== undefined || (linedUp && claimIdleHost(idle, render.job, queue.hosts));
  }).filter(({ render }) => !render.leaving).map(({ render }) => render.key);
}

/** After a host has come back, two may hold one Job: the one that has not started gives way. */
function isAheadElsewhere(render: RenderView, hosts: readonly HostView[]): boolean {
  return hosts.some((host) =>
    host.health === "online" &&
    host.renders.some((other) =>
      other.job.id === render.job.id && !other.leaving && (other.phase === "running" || other.key < render.key)
    )
  );
}

function betterChoice(queue: QueueView, host: HostView, render: RenderView, taken: Set<string>): Job | undefined {
  function* withItsOwn(): Generator<Job> {
    for (const job of candidates(queue, host, taken)) {
      if (byRank(job, render.job) > 0) break;
      yield job;
    }
    yield render.job;
  }
  const choice = nextJob(withItsOwn(), render.chosenAfter);
  return choice === render.job ? undefined : choice;
}

function claimIdleHost(idle: HostView[], job: Job, hosts: readonly HostView[]): boolean {
  const index = idle.findIndex((host) => suits(host, job, hosts));
  if (index >= 0) idle.splice(index, 1);
  return index >= 0;
}
