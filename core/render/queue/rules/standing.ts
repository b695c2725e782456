import type { Film } from "../../../model/film.ts";
import type { JobId } from "../../../model/ids.ts";
import type { Job } from "../../../model/job.ts";
import { holdOn } from "./holds.ts";
import { ableHosts, type HostView, obstacle, type RenderView } from "./host_view.ts";
import { needsRender } from "./job_facts.ts";

/** Where an unfinished Job stands. Only a `moving` one will finish with nobody's help. */
export interface Standing {
  readonly kind: "moving" | "paused" | "held" | "offline";
  /** Why it waits; absent while it is being worked on. */
  readonly reason?: string;
}

/** The queue at one moment. */
export interface QueueMoment {
  readonly film: Film;
  readonly paused?: string;
  readonly hosts: readonly HostView[];
  /** The Jobs that are with a host. */
  readonly placed: ReadonlyMap<JobId, Placement>;
}

export interface Placement {
  readonly host: HostView;
  readonly phase: RenderView["phase"] | "in_doubt" | "collecting";
  readonly snag?: string;
  /** The host answers, but keeps failing to say how this render stands. */
  readonly isUnreadable: boolean;
}

export const NO_HOST =
  "No host is set up. Start Second Unit with --comfy URL, or with --rehearsal for stand-in media, or add a host in App settings.";

export function standingOf(job: Job, queue: QueueMoment): Standing {
  if (!needsRender(job)) return localStanding(job, queue.film);
  const placement = queue.placed.get(job.id);
  if (placement?.isUnreadable && placement.host.health !== "offline") {
    const reason = `${placement.host.name} does not say how the render stands (${placement.snag}). ` +
      "It is asked again and again. To give the render up, cancel the Job and retry it.";
    return { kind: "offline", reason };
  }
  if (placement?.phase === "running" || placement?.phase === "collecting") {
    return startedStanding(job, placement, queue);
  }

  const hold = holdOn(queue.film, job);
  if (hold && !hold.behind) return { kind: "held", reason: hold.reason };
  if (queue.paused) return { kind: "paused", reason: `The queue is paused: ${queue.paused}` };
  if (hold?.behind) return { kind: standingOf(hold.behind, queue).kind, reason: hold.reason };
  if (placement) return sentStanding(job, placement, queue);

  if (queue.hosts.length === 0) return { kind: "offline", reason: NO_HOST };
  const able = ableHosts(job, queue.hosts);
  if (able.length === 0) {
    const obstacles = queue.hosts.map((host) => `${host.name} ${obstacle(host, job, queue.hosts)}`);
    return { kind: "offline", reason: `No host can take it: ${obstacles.join("; ")}.` };
  }
  if (able.every((host) => host.resting)) {
    return { kind: "moving", reason: `${able[0].name} is busy or dropped a request, and is asked again in a moment.` };
  }
  const reason = job.setbacks ? `Waiting to try again after: ${job.setbacks.at(-1)?.message}` : "Waiting its turn.";
  return { kind: "moving", reason };
}

function localStanding(job: Job, film: Film): Standing {
  if (job.state !== "queued") return { kind: "moving" };
  if (job.held) return { kind: "held", reason: holdOn(film, job)?.reason };
  return { kind: "moving", reason: "Waiting its turn on this machine." };
}

function startedStanding(job: Job, placement: Placement, queue: QueueMoment): Standing {
  if (placement.host.health === "offline") return strandedStanding(job, placement.host, queue);
  if (!placement.snag) return { kind: "moving" };
  // A finished render is only kept from the Project by a fault of this machine, which is what paused the queue.
  const kind = queue.paused && placement.phase === "collecting" ? "paused" : "moving";
  return { kind, reason: `Trying again after: ${placement.snag}` };
}

function sentStanding(job: Job, { host, phase, snag }: Placement, queue: QueueMoment): Standing {
  if (host.health === "offline") return strandedStanding(job, host, queue);
  if (phase === "preparing") return { kind: "moving", reason: `Being uploaded to ${host.name}.` };
  if (phase === "in_doubt") {
    const reason = `${host.name} has not said that it has the Job, which is sent again unless it arrives late.`;
    return { kind: "moving", reason: snag ? `${reason} ${snag}` : reason };
  }
  const place = host.renders.findIndex((render) => render.job.id === job.id);
  const reason = place >= host.jobsAtOnce
    ? `Next on ${host.name}.`
    : `Sent to ${host.name}, which has not started it; it may have other people's work ahead.`;
  return { kind: "moving", reason };
}

function strandedStanding(job: Job, host: HostView, queue: QueueMoment): Standing {
  return ableHosts(job, queue.hosts).length > 0
    ? { kind: "moving", reason: `${host.name} ${host.trouble}. Unless it is soon back, another host takes the Job.` }
    : { kind: "offline", reason: `${host.name} ${host.trouble}. The Job carries on when it is back.` };
}
