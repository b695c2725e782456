import type { FilmProgress } from "../../film/progress/film_progress.ts";
import { isDescribed } from "../../film/references/tile_prompt.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSetId } from "../../model/ids.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { MAX_NAMED, type NextStep, step } from "./next_step.ts";
import { steps } from "./step_notices.ts";

/** `troubled` sets have a failed or held picture, which has a step of its own. */
export function referenceSteps(film: Film, { sets }: FilmProgress, troubled: ReadonlySet<ReferenceSetId>): NextStep[] {
  const [empty, unlocked, pending] = [sets.empty, sets.unlocked, sets.pending]
    .map((some) => some.filter(({ id }) => !troubled.has(id)));
  if (empty.length > 0) {
    const bare = empty.filter((set) => !isDescribed(film, set)).length;
    const isAllEmpty = empty.length === Object.values(sets).flat().length;
    const which = troubled.size === 0 && (isAllEmpty || empty.length > MAX_NAMED) ? { all: true } : named(empty);
    return [step("generate_tile", which, steps.empty_sets({ count: empty.length, bare }))];
  }
  if (unlocked.length === 0 || pending.length > 0) return [];
  // Locking all would also move the locks of changed sets, and so make Takes stale.
  const which = sets.changed.length + troubled.size === 0 ? { all: true } : named(unlocked);
  return [step("lock_reference_set", which, steps.unlocked_sets(unlocked.length))];
}

function named(sets: readonly ReferenceSet[]): { owners: string[] } {
  return { owners: sets.slice(0, MAX_NAMED).map((set) => set.id) };
}
