import type { Notice } from "../../film/coverage/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import type { MediaFile } from "../../model/media_file.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { keepInputs } from "../../render/inputs/kept_inputs.ts";
import { addTake, type TakePlan } from "../../render/queue/add_takes.ts";
import type { Context } from "../command.ts";
import { fitting } from "../paging.ts";

const NOT_KEPT: MediaFile = { path: "", sha256: "", bytes: 0 };
const SHOTS_NAMED = 8;

/** A warning, once, with the first of the Shots that it and its fix apply to. */
export interface ShotsWarning extends Notice {
  shots: string[];
}

interface NewTakeOptions {
  readonly dryRun?: boolean;
  /** Asked inside the transaction, since another caller may have queued the same work while files were written. */
  isStillDue(plan: TakePlan): boolean;
}

/** Writes the plans' frozen inputs, then stores their Takes and Jobs in the one transaction that `answer` ends. */
export async function makeTakes<Answer extends object>(
  context: Context,
  plans: readonly TakePlan[],
  { dryRun, isStillDue }: NewTakeOptions,
  answer: (tx: Transaction, made: readonly { take: Take; job: Job }[]) => Answer,
): Promise<Answer> {
  const realHost = context.studio.hasRealHost;
  const files = await keepInputs(
    context.project.media,
    new Set(dryRun ? [] : plans.map((plan) => plan.frozen)),
    context.signal,
  );
  return context.record((tx) => {
    for (const plan of plans) refuseIfGone(tx.film, plan);
    const due = plans.filter(isStillDue);
    return answer(tx, due.map((plan) => addTake(tx, plan, files.get(plan.frozen) ?? NOT_KEPT, { realHost })));
  });
}

/** Another caller may have deleted what a plan was made from while its files were written. */
function refuseIfGone(film: Film, { frozen: { shot }, rerollOf }: TakePlan): void {
  if (film.shots.get(shot.id) && (!rerollOf || film.takes.get(rerollOf))) return;
  throw new StudioError("conflict", "A Shot or Take was deleted during this call, so nothing was queued. Ask again.");
}

export function warningsView(
  warned: readonly { shot: string; warnings: readonly Notice[] }[],
  budget: number,
): { warnings?: ShotsWarning[] } {
  const distinct = new Map<string, ShotsWarning>();
  for (const { shot, warnings } of warned) {
    for (const warning of warnings) {
      const key = JSON.stringify([warning.message, warning.fix]);
      const entry = distinct.get(key) ?? { ...warning, shots: [] };
      if (entry.shots.length < SHOTS_NAMED && !entry.shots.includes(shot)) entry.shots.push(shot);
      distinct.set(key, entry);
    }
  }
  // One of each message goes first, so that a warning repeated for every Scene cannot crowd out the others.
  const alike = [...Map.groupBy(distinct.values(), ({ message }) => message).values()];
  const warnings = [...alike.map(([first]) => first), ...alike.flatMap((each) => each.slice(1))];
  return warnings.length > 0 ? { warnings: fitting(warnings, budget * 0.08) } : {};
}
