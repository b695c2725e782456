import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import type { Hold } from "../work/work_kind.ts";
import { fits, isWithHost, spendingOf } from "./budget.ts";
import { shiftHolds } from "./night_notices.ts";
import { shiftOf } from "./shift_takes.ts";

/**
 * Keeps a shift within its budget. The queue asks again in the same turn as it records a hand-over, so two hosts cannot
 * both be given the last render that is left.
 */
export function shiftHold(film: Film, job: Job): Hold | undefined {
  const shift = shiftOf(film, job);
  if (!shift || (shift.max_renders ?? shift.max_hours) === undefined || isWithHost(job)) return undefined;
  const { spent, underWay, sent, allowance } = spendingOf(film, shift.id);
  const own = allowance(job);
  if (sent && shift.max_hours !== undefined && own.milliseconds === 0) {
    return { reason: shiftHolds.awaiting_timing(), behind: sent };
  }
  if (fits(shift, [spent, underWay, own])) return undefined;
  return { reason: shiftHolds.awaiting_budget(), behind: sent };
}
