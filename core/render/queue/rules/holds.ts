import { tileById } from "../../../film/references/sets.ts";
import { isReleasedAsNg, movedSinceRelease, releaseFor, wasReleased } from "../../../film/takes/release.ts";
import { staleMessage } from "../../../film/takes/stale_messages.ts";
import { pendingJobs } from "../../../film/takes/take_status.ts";
import type { Film } from "../../../model/film.ts";
import type { Job, VideoWork } from "../../../model/job.ts";
import type { Transaction } from "../../../model/transaction.ts";
import { awaitedJobs, isUnfinished, isVideoWork } from "./job_facts.ts";

/** Why a Job may not start, whatever the hosts are doing. */
export interface Hold {
  readonly reason: string;
  /** It is waiting for another Job, which may lift it with nobody's help. */
  readonly behind?: Job;
  /** `releaseJob` lifts it. */
  readonly releasable?: true;
}

/** A Job that this many hosts went offline under is not offered to the rest. */
const HOSTS_RISKED = 3;

/** Holds are worked out, not stored, so undoing the change behind one lifts it. */
export function holdOn(film: Film, job: Job): Hold | undefined {
  if (job.held) return { reason: "Held by hand. Release it with control_queue.", releasable: true };
  const gone = missingSubject(film, job);
  if (gone) return { reason: `${gone}. Restore that, or cancel this Job with control_queue.` };

  const downed = job.attempts.filter((attempt) => attempt.started_at && attempt.standing === "given_back");
  if (downed.length >= HOSTS_RISKED) {
    const hosts = downed.map((attempt) => attempt.host).join(", ");
    return {
      reason: `${hosts} all went offline while rendering it, so it waits for one of them. Or cancel and retry it.`,
    };
  }
  if (isVideoWork(job.work)) return videoHold(film, job, job.work);
  const behind = awaitedJobs(job).map((id) => film.jobs.get(id)).find((other) => other && isUnfinished(other));
  return behind && { reason: `Waiting for the picture from ${behind.id}.`, behind };
}

/** Lifts a hold made by hand, and lets the Job start though its Take is NG, or as stale as it is now. */
export function releaseJob(tx: Transaction, job: Job): Job {
  const released = isVideoWork(job.work) ? releaseFor(tx.film, tx.film.takes.require(job.work.take)) : undefined;
  return tx.patch("jobs", job.id, { held: undefined, released, released_with: undefined });
}

/** Why there is nothing left to make it for, if so. */
export function missingSubject(film: Film, { work }: Job): string | undefined {
  if (work.kind === "export") return undefined;
  if (work.kind === "reference_version") return tileById(film, work.tile) ? undefined : "Its Tile has been removed";
  const shot = film.shots.get(work.shot);
  if (!shot) return "Its Shot has been deleted";
  return film.scenes.get(shot.scene_id)?.omitted ? "Its Scene is omitted" : undefined;
}

function videoHold(film: Film, job: Job, work: VideoWork): Hold | undefined {
  if (work.rendition === "final" && film.queue_controls.get("queue")?.finals_held) {
    return { reason: "Finals are held. Let them go with control_queue release_finals." };
  }
  const draft = pendingJobs(film, work.take).find((other) => other.work.kind === "take" && !other.result);
  if (work.kind === "promotion" && draft) return { reason: `Waiting for its draft from ${draft.id}.`, behind: draft };
  if (work.rebuild) return undefined;
  if (film.take_marks.get(work.take)?.ng && !isReleasedAsNg(job)) {
    return { reason: "Its Take is marked NG. Cancel this Job, or release it, with control_queue.", releasable: true };
  }
  const moved = movedSinceRelease(film, job, film.takes.require(work.take)).map((source) => staleMessage(film, source));
  if (moved.length > 0) {
    const reason = `Its Take went stale (${moved.join("; ")}). Use reroll_takes, or release it with control_queue.`;
    return { reason, releasable: true };
  }
  // A new Keyframe would make the Take stale moments after its render had begun.
  const [behind] = work.kind === "take" && !wasReleased(job) ? pendingJobs(film, work.shot) : [];
  return behind && { reason: `Waiting for ${behind.id}, which is making a Keyframe for its Shot.`, behind };
}
