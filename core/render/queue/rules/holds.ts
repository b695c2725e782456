import { releaseFor } from "../../../film/takes/release.ts";
import type { Film } from "../../../model/film.ts";
import type { Job } from "../../../model/job.ts";
import type { Transaction } from "../../../model/transaction.ts";
import { shiftHold } from "../../night/shift_hold.ts";
import { kindOf } from "../../work/kinds.ts";
import type { Hold } from "../../work/work_kind.ts";
import { type Gone, holdNotices } from "../../work/work_notices.ts";
import { isVideoWork } from "./job_facts.ts";

/** A Job that this many hosts went offline under is not offered to the rest. */
const HOSTS_RISKED = 3;

/** Holds are worked out, not stored, so undoing the change behind one lifts it. */
export function holdOn(film: Film, job: Job): Hold | undefined {
  if (job.held) return { reason: holdNotices.held_by_hand(job), releasable: true };
  const gone = missingSubject(film, job);
  if (gone) return { reason: holdNotices.held_without_subject({ job, gone }) };

  const downed = job.attempts.filter((attempt) => attempt.started_at && attempt.standing === "given_back");
  if (downed.length >= HOSTS_RISKED) {
    return { reason: holdNotices.held_for_downed_hosts(downed.map((attempt) => attempt.host)) };
  }
  return kindOf(job.work).hosted?.hold(film, job) ?? shiftHold(film, job);
}

/** Lifts a hold made by hand, and lets the Job start though its Take is NG, or as stale as it is now. */
export function releaseJob(tx: Transaction, job: Job): Job {
  const released = isVideoWork(job.work) ? releaseFor(tx.film, tx.film.takes.require(job.work.take)) : undefined;
  return tx.patch("jobs", job.id, { held: undefined, released, released_with: undefined });
}

/** Why there is nothing left to make it for, if so. */
export function missingSubject(film: Film, { work }: Job): Gone | undefined {
  return kindOf(work).gone?.(film, work);
}
