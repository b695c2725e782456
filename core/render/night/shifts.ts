import { newTakeLabel } from "../../film/labels.ts";
import type { Job } from "../../model/job.ts";
import type { Budget, NightShift } from "../../model/night_shift.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { Project } from "../../store/project.ts";
import { addJob } from "../queue/add_job.ts";
import { endJob } from "../queue/job_changes.ts";
import { isVideoWork } from "../queue/rules/job_facts.ts";
import { retakeRank } from "../queue/rules/job_order.ts";
import { planShift } from "./shift_plan.ts";
import type { ShotOutcome } from "./shot_outcome.ts";

/** Makes these Takes, one for each Shot, the first of a new shift. */
export function startShift(
  tx: Transaction,
  takes: readonly Take[],
  order: Budget & Pick<NightShift, "until_good">,
): NightShift {
  const id = tx.newId("shift");
  for (const take of takes) tx.patch("takes", take.id, { shift_id: id });
  return tx.put("night_shifts", { id, state: "open", ...order, ordered_at: new Date().toISOString() });
}

/** No open shift orders another retake. The queue then cancels those that are waiting. */
export function stopRetakes(tx: Transaction): NightShift[] {
  return tx.film.night_shifts.by("state", "open")
    .map(({ id, stopped = "by_hand" }) => tx.patch("night_shifts", id, { stopped }));
}

/** Does all that the open shifts call for now. */
export function tendShifts(project: Project): void {
  const { film } = project;
  for (const shift of film.night_shifts.by("state", "open")) {
    const plan = planShift(film, shift);
    if (!plan) continue;
    project.record((tx) => {
      for (const { job, why } of plan.cancel) {
        endJob(tx, job.id, "cancelled");
        if (isVideoWork(job.work)) tx.patch("takes", job.work.take, { called_off: why });
      }
      for (const outcome of plan.retake) addRetake(tx, outcome);
      if (!plan.change) return;
      const ended_at = "state" in plan.change ? new Date().toISOString() : undefined;
      tx.patch("night_shifts", shift.id, { ...plan.change, ended_at });
    });
    return tendShifts(project);
  }
}

/** The same frozen inputs with the next seed. No file has to be written, so the queue can order it in its own turn. */
function addRetake(tx: Transaction, { shot, last, job }: ShotOutcome): Job {
  if (!isVideoWork(job.work)) throw new Error(`${job.id} renders no Take.`);
  const retake = (last.retake ?? 0) + 1;
  const take = tx.put("takes", {
    ...last,
    id: tx.newId("take"),
    label: newTakeLabel(tx, tx.film.setups.require(shot.setup_id)),
    seed: last.seed < Number.MAX_SAFE_INTEGER ? last.seed + 1 : 0,
    reroll_of: last.id,
    retake,
    called_off: undefined,
    word_marks: undefined,
    created_at: new Date().toISOString(),
  });
  const added = addJob(tx, { ...job.work, take: take.id }, { released: job.released });
  return tx.patch("jobs", added.id, { rank: retakeRank(added.rank, retake) });
}
