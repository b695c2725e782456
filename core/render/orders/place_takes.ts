import { pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import type { MediaFile } from "../../model/media_file.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { keepInputs } from "../inputs/kept_inputs.ts";
import { releaseJob } from "../queue/rules/holds.ts";
import { endJob } from "../queue/job_changes.ts";
import { addTake } from "./add_takes.ts";
import type { TakePlan } from "./new_take.ts";
import { orderRefusals } from "./order_notices.ts";
import type { Ordering } from "./ordering.ts";

const NOT_KEPT: MediaFile = { path: "", sha256: "", bytes: 0 };

export interface PlacingOptions {
  readonly signal: AbortSignal;
  /** Writes no file, for a transaction that will be taken back. */
  readonly dryRun?: boolean;
  /** Asked inside the transaction, since another caller may have queued the same work while files were written. */
  readonly isStillDue?: (plan: TakePlan) => boolean;
}

/** Writes the plans' frozen inputs. The function that it gives stores their Takes and Jobs. */
export async function prepareTakes(
  { project, realHost }: Ordering,
  plans: readonly TakePlan[],
  { signal, dryRun, isStillDue = () => true }: PlacingOptions,
): Promise<(tx: Transaction) => { take: Take; job: Job }[]> {
  const files = await keepInputs(project.media, new Set(dryRun ? [] : plans.map((plan) => plan.frozen)), signal);
  return (tx) => {
    if (plans.some((plan) => isGone(tx.film, plan))) {
      throw new StudioError("conflict", orderRefusals.deleted_meanwhile());
    }
    return plans.filter(isStillDue).map((plan) => {
      const { take, job } = addTake(tx, plan, files.get(plan.frozen) ?? NOT_KEPT, { realHost });
      const superseded = plan.supersedes && plan.rerollOf ? pendingJobs(tx.film, plan.rerollOf) : [];
      for (const { id, state } of superseded) if (state === "queued") endJob(tx, id, "cancelled");
      return { take, job: plan.knownStale ? releaseJob(tx, job) : job };
    });
  };
}

function isGone(film: Film, { frozen: { shot }, rerollOf }: TakePlan): boolean {
  return !film.shots.get(shot.id) || (rerollOf !== undefined && !film.takes.get(rerollOf));
}
