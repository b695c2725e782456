import type { FilmProgress } from "../../film/progress/film_progress.ts";
import { counted } from "../../film/wording.ts";
import { type NextStep, step } from "./next_step.ts";

const MAX_SHOWN = 4;

/** What would make the film better and takes judgement, so that it never stands between a film and its package. */
export function suggestions({ shots, sets }: FilmProgress): NextStep[] {
  const labels = (some: typeof shots): string[] => some.slice(0, MAX_SHOWN).map(({ take }) => take!.label);
  const unjudged = shots.filter(({ state }) => state === "rendered");
  const broken = unjudged.filter(({ failedChecks }) => failedChecks);
  const drafts = shots.filter(({ state, isFinal }) => state === "approved" && !isFinal);
  return [
    broken.length > 0 && step(
      "view_take",
      { takes: labels(broken) },
      `The Cut plays ${counted(broken.length, "Take")} that failed a check. Mark NG to have the Shot queued again.`,
    ),
    broken.length === 0 && unjudged.length > 0 && step(
      "view_take",
      { takes: labels(unjudged) },
      `${counted(unjudged.length, "Take")} in the Cut not yet judged. Look, then circle or NG with mark_takes.`,
    ),
    drafts.length > 0 && step(
      "promote_takes",
      { takes: labels(drafts), dry_run: true },
      `${counted(drafts.length, "approved Take")} in the Cut with no final. Leave out dry_run to spend the GPU time.`,
    ),
    sets.changed.length > 0 && step(
      "get_reference_sets",
      { owner: sets.changed[0].id },
      `${counted(sets.changed.length, "Reference set")} with new pictures that production will not use until locked.`,
    ),
  ].filter((suggestion) => suggestion !== false);
}
