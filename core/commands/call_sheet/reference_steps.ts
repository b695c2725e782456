import type { FilmProgress } from "../../film/progress/film_progress.ts";
import { isDescribed } from "../../film/references/tile_prompt.ts";
import { counted } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { MAX_NAMED, type NextStep, step } from "./next_step.ts";

export function referenceSteps(film: Film, { sets }: FilmProgress): NextStep[] {
  if (sets.empty.length > 0) {
    const bare = sets.empty.filter((set) => !isDescribed(film, set)).length;
    const advice = bare > 0
      ? ` ${bare} would be drawn from the name alone: describe them first with update_entity.`
      : "";
    const why = `${counted(sets.empty.length, "Reference set")} with no pictures. Generate, or use import_tile_image.`;
    const isAllEmpty = sets.empty.length === Object.values(sets).flat().length;
    const which = isAllEmpty || sets.empty.length > MAX_NAMED ? { all: true } : named(sets.empty);
    return [step("generate_tile", which, why + advice)];
  }
  if (sets.unlocked.length === 0 || sets.pending.length > 0) return [];
  const why =
    `${counted(sets.unlocked.length, "Reference set")} with no lock; only locks feed production. Look first ` +
    `with view_image: see optional.`;
  // Locking all would also move the locks of changed sets, and so make Takes stale.
  return [step("lock_reference_set", sets.changed.length === 0 ? { all: true } : named(sets.unlocked), why)];
}

function named(sets: readonly ReferenceSet[]): { owners: string[] } {
  return { owners: sets.slice(0, MAX_NAMED).map((set) => set.id) };
}
