import type { Notice } from "../../../../notices/notice.ts";
import type { Film } from "../../../model/film.ts";
import type { JobId } from "../../../model/ids.ts";
import type { Job } from "../../../model/job.ts";
import { failureNotice } from "../faults.ts";
import { waitingNotices } from "../queue_notices.ts";
import { holdOn } from "./holds.ts";
import { ableHosts, type HostView, obstacle, type RenderView } from "./host_view.ts";
import { needsRender } from "./job_facts.ts";

/** Where an unfinished Job stands. Only a `moving` one will finish with nobody's help. */
export interface Standing {
  readonly kind: "moving" | "paused" | "held" | "offline";
  /** Why it waits; absent while it is being worked on. */
  readonly reason?: Notice;
}

/** The queue at one moment. */
export interface QueueMoment {
  readonly film: Film;
  readonly paused?: Notice;
  readonly hosts: readonly HostView[];
  /** The Jobs that are with a host. */
  readonly placed: ReadonlyMap<JobId, Placement>;
}

export interface Placement {
  readonly host: HostView;
  readonly phase: RenderView["phase"] | "in_doubt" | "collecting";
  readonly snag?: Notice;
  /** The host answers, but keeps failing to say how this render stands. */
  readonly isUnreadable: boolean;
}

export function standingOf(job: Job, queue: QueueMoment): Standing {
  if (!needsRender(job)) return localStanding(job, queue.film);
  const placement = queue.placed.get(job.id);
  if (placement?.isUnreadable && placement.snag && placement.host.health !== "offline") {
    const reason = waitingNotices.render_unreadable({ host: placement.host.name, cause: placement.snag });
    return { kind: "offline", reason };
  }
  if (placement?.phase === "running" || placement?.phase === "collecting") {
    return startedStanding(job, placement, queue);
  }

  const hold = holdOn(queue.film, job);
  if (hold && !hold.behind) return { kind: "held", reason: hold.reason };
  if (queue.paused) return { kind: "paused", reason: waitingNotices.queue_is_paused(queue.paused) };
  if (hold?.behind) return { kind: standingOf(hold.behind, queue).kind, reason: hold.reason };
  if (placement) return sentStanding(job, placement, queue);

  if (queue.hosts.length === 0) return { kind: "offline", reason: waitingNotices.no_host() };
  const able = ableHosts(job, queue.hosts);
  if (able.length === 0) {
    const obstacles = queue.hosts.map((host) => ({ host: host.name, cause: obstacle(host, job, queue.hosts)! }));
    return { kind: "offline", reason: waitingNotices.no_able_host(obstacles) };
  }
  if (able.every((host) => host.resting)) {
    return { kind: "moving", reason: waitingNotices.host_resting(able[0].name) };
  }
  const setback = job.setbacks?.at(-1);
  const reason = setback ? waitingNotices.after_setback(failureNotice(setback)) : waitingNotices.its_turn();
  return { kind: "moving", reason };
}

function localStanding(job: Job, film: Film): Standing {
  if (job.state !== "queued") return { kind: "moving" };
  if (job.held) return { kind: "held", reason: holdOn(film, job)?.reason };
  return { kind: "moving", reason: waitingNotices.its_turn_here() };
}

function startedStanding(job: Job, placement: Placement, queue: QueueMoment): Standing {
  if (placement.host.health === "offline") return strandedStanding(job, placement.host, queue);
  if (!placement.snag) return { kind: "moving" };
  // A finished render is only kept from the Project by a fault of this machine, which is what paused the queue.
  const kind = queue.paused && placement.phase === "collecting" ? "paused" : "moving";
  return { kind, reason: waitingNotices.after_snag(placement.snag) };
}

function sentStanding(job: Job, { host, phase, snag }: Placement, queue: QueueMoment): Standing {
  if (host.health === "offline") return strandedStanding(job, host, queue);
  if (phase === "preparing") return { kind: "moving", reason: waitingNotices.being_uploaded(host.name) };
  if (phase === "in_doubt") {
    return { kind: "moving", reason: waitingNotices.submit_unanswered({ host: host.name, cause: snag }) };
  }
  const place = host.renders.findIndex((render) => render.job.id === job.id);
  const reason = place >= host.jobsAtOnce
    ? waitingNotices.next_on_host(host.name)
    : waitingNotices.not_started(host.name);
  return { kind: "moving", reason };
}

function strandedStanding(job: Job, host: HostView, queue: QueueMoment): Standing {
  const hasOtherHost = ableHosts(job, queue.hosts).length > 0;
  const reason = host.trouble && waitingNotices.stranded({ host: host.name, cause: host.trouble, hasOtherHost });
  return { kind: hasOtherHost ? "moving" : "offline", reason };
}
