import type { Notice } from "../../../../notices/notice.ts";
import type { JobId } from "../../../model/ids.ts";
import type { Job } from "../../../model/job.ts";
import { troubleNotices } from "../queue_notices.ts";
import { recipeOf, venueOf } from "./job_facts.ts";

/** A host at one moment, as the scheduling rules see it. */
export interface HostView {
  readonly name: string;
  readonly rehearsal: boolean;
  readonly jobsAtOnce: number;
  readonly health: "checking" | "online" | "offline";
  /** Why it is given no work. */
  readonly trouble?: Notice;
  /** It asked for a moment's peace. */
  readonly resting: boolean;
  /** What it lacks for each recipe it has been asked about. */
  readonly lacks: ReadonlyMap<string, readonly Notice[]>;
  /** The Jobs that keep failing to reach it and are making way for others, with what each last met. */
  readonly unsendable: ReadonlyMap<JobId, Notice>;
  /** The recipe of its last render, whose models it probably still holds. */
  readonly loadedRecipe?: string;
  /** What it has of ours or is about to be sent, oldest first. */
  readonly renders: readonly RenderView[];
}

export interface RenderView {
  readonly key: string;
  readonly job: Job;
  readonly phase: "preparing" | "waiting" | "running";
  /** The recipe whose models the host was expected to hold when this was chosen. */
  readonly chosenAfter?: string;
  /** It is being withdrawn or cancelled. */
  readonly leaving: boolean;
}

/** Why this host cannot take this Job. */
export function obstacle(host: HostView, job: Job, hosts: readonly HostView[]): Notice | undefined {
  const venue = venueOf(job);
  if (host.rehearsal && (venue === "real" || hosts.some((other) => !other.rehearsal))) {
    return troubleNotices.host_only_rehearses(host.name);
  }
  if (!host.rehearsal && venue === "rehearsal") return troubleNotices.host_is_real(host.name);
  if (host.trouble) return host.trouble;
  const cause = host.unsendable.get(job.id);
  if (cause) return troubleNotices.host_not_reached({ host: host.name, cause });
  const lacks = host.lacks.get(recipeOf(job));
  return lacks?.length ? troubleNotices.host_not_ready({ host: host.name, lacks }) : undefined;
}

/** The hosts that can take a Job, or may turn out to once they have been asked. */
export function ableHosts(job: Job, hosts: readonly HostView[]): HostView[] {
  return hosts.filter((host) => obstacle(host, job, hosts) === undefined);
}
