import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import type { NightShift } from "../../model/night_shift.ts";
import type { Take } from "../../model/take.ts";
import { holdOn } from "../queue/rules/holds.ts";
import { needsRender } from "../queue/rules/job_facts.ts";
import { fits, spendingOf, total } from "./budget.ts";
import { isRetake } from "./shift_takes.ts";
import { type ShotOutcome, shotOutcomes } from "./shot_outcome.ts";
import { suspicion } from "./suspicion.ts";

/** What an open shift should do now. */
export interface ShiftPlan {
  readonly retake: readonly ShotOutcome[];
  /** Jobs that have not started, and are no longer wanted or cannot be afforded. */
  readonly cancel: readonly { readonly job: Job; readonly why: NonNullable<Take["called_off"]> }[];
  readonly change?: Pick<NightShift, "stopped"> | Pick<NightShift, "state">;
}

const SETTLED: readonly ShotOutcome["state"][] = ["good", "chosen", "replaced"];

/** It does one kind of thing at a time, as the queue asks again after every change. */
export function planShift(film: Film, shift: NightShift): ShiftPlan | undefined {
  const outcomes = shotOutcomes(film, shift.id);
  const { spent, underWay, sent, unsent, allowance } = spendingOf(film, shift.id);
  const isBusy = ({ state }: ShotOutcome): boolean => state === "rendering" || state === "checking";
  const isSuspect = !shift.stopped && suspicion(outcomes) !== undefined;
  // A bad start can be chance, so it is not final while there are first Takes in line that could outweigh it.
  if (isSuspect && unsent.every((job) => isRetake(film, job) || holdOn(film, job))) {
    return { retake: [], cancel: [], change: { stopped: "setup" } };
  }

  const needless = outcomes.filter(({ state, last, job }) =>
    last.retake && job.state === "queued" && needsRender(job) && (shift.stopped || SETTLED.includes(state))
  );
  if (needless.length > 0) return { retake: [], cancel: needless.map(({ job }) => ({ job, why: "needless" })) };
  // A Job that still has an attempt may yet be delivered by a host that dropped out.
  const tooDear = sent
    ? []
    : unsent.filter((job) => job.attempts.length === 0 && !fits(shift, [spent, allowance(job)]));
  if (tooDear.length > 0) return { retake: [], cancel: tooDear.map((job) => ({ job, why: "budget" })) };

  const wanting = shift.stopped || isSuspect ? [] : outcomes.filter(({ state }) => state === "wanting");
  let promised = total([spent, underWay, ...wanting.length > 0 ? unsent.map(allowance) : []]);
  const retake = wanting.toSorted((a, b) => a.tries.length - b.tries.length).filter(({ job }) => {
    if (!fits(shift, [promised, allowance(job)])) return false;
    promised = total([promised, allowance(job)]);
    return true;
  });
  if (retake.length > 0) return { retake, cancel: [] };
  const isOver = !sent && unsent.length === 0 && !outcomes.some(isBusy);
  return isOver ? { retake: [], cancel: [], change: { state: "ended" } } : undefined;
}
