import { setTimeout as sleep } from "node:timers/promises";
import type { JobId } from "../../../model/ids.ts";
import type { Attempt, Job } from "../../../model/job.ts";
import type { HandOverQueue } from "./attempt_record.ts";
import { TRANSFER_TRIES } from "../faults.ts";
import type { HostLink } from "./host_link.ts";
import { changeAttempt } from "../job_changes.ts";
import { hostedPart } from "../../work/kinds.ts";

/**
 * Looks on every host for the renders that were sent to an address that has gone. A rented machine often comes back at
 * a new one, and an attempt's key is the same there.
 */
export class Strays {
  /** For each host, the keys that it has been asked about, and whether it has answered. */
  readonly #asked = new WeakMap<HostLink, Map<string, boolean>>();

  constructor(private readonly queue: HandOverQueue, private readonly track: (task: Promise<void>) => void) {}

  /** Asks whichever host has still to be asked. Gives the Jobs that are not to be sent until one has answered. */
  seek(jobs: readonly Job[], links: readonly HostLink[]): Set<JobId> {
    const sought = new Set<JobId>();
    const reachable = links.filter((link) => link.health !== "offline" && !link.renderer.rehearsal);
    for (const job of jobs) {
      for (const attempt of job.attempts) {
        if (links.some((link) => link.name === attempt.host && link.health !== "offline")) continue;
        for (const link of reachable) {
          const asked = this.#asked.get(link) ?? new Map<string, boolean>();
          this.#asked.set(link, asked);
          if (!asked.has(attempt.key)) this.track(this.#ask(link, asked, job, attempt));
          if (!asked.get(attempt.key)) sought.add(job.id);
        }
      }
    }
    return sought;
  }

  async #ask(link: HostLink, asked: Map<string, boolean>, job: Job, attempt: Attempt): Promise<void> {
    asked.set(attempt.key, false);
    for (let tries = 1; !link.signal.aborted; tries++) {
      try {
        if (await holds(link, job, attempt)) this.#moveTo(link, job.id, attempt);
        break;
      } catch {
        if (link.health === "offline") return void asked.delete(attempt.key);
        // A host that cannot say must not keep the Job from the others for ever.
        if (tries >= TRANSFER_TRIES) break;
        await sleep(this.queue.pace.poll * 2 ** (tries - 1), null, { signal: link.signal }).catch(() => {});
      }
    }
    asked.set(attempt.key, true);
    this.queue.changed();
  }

  #moveTo(link: HostLink, job: JobId, { key, host }: Attempt): void {
    this.queue.project.record((tx) => changeAttempt(tx, job, key, { host: link.name }));
    this.queue.log(`A render that was sent to ${host} was found on ${link.name}.`);
  }
}

async function holds({ renderer, signal }: HostLink, { work }: Job, { key, remote_id }: Attempt): Promise<boolean> {
  const ticket = { key, remoteId: remote_id };
  return (await renderer.status(ticket, signal)).state !== "unknown" ||
    await renderer.findOutput(ticket, hostedPart(work).media, signal) !== undefined;
}
