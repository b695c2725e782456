import type { Models } from "../../../media/local/local_models.ts";
import { checkNotices } from "../../film/checks/check_notices.ts";
import type { ShotProgress } from "../../film/progress/cut_progress.ts";
import { ASPECTS } from "../../model/finding.ts";
import { canExamine } from "../../render/checks/run_checks.ts";
import { MAX_NAMED, type NextStep, step } from "./next_step.ts";

/** The Takes in the Cut that could have more checks than they have had, and those that the checks leave to a person. */
export function checkSuggestions(models: Models, shots: readonly ShotProgress[]): NextStep[] {
  const possible = ASPECTS.filter((aspect) => canExamine(models, aspect));
  const unchecked = shots.filter(({ notRun }) => notRun.some((aspect) => possible.includes(aspect)));
  const doubtful = shots.filter(({ state, hasDoubts }) => state === "rendered" && hasDoubts);
  const takes = doubtful.slice(0, MAX_NAMED).map(({ take }) => take!.label);
  return [
    unchecked.length > 0 && step("check_takes", {}, checkNotices.takes_unchecked({ count: unchecked.length })),
    doubtful.length > 0 && step("get_takes", { takes }, checkNotices.takes_in_doubt({ count: doubtful.length })),
  ].filter((each) => each !== false);
}
