import type { Fingerprints } from "../../model/take.ts";

/**
 * A recipe is one release's way of working out fingerprints from the film: its length estimates, its built-in phrases,
 * its digests. A Take is only ever compared with what its own recipe gives today, so a better recipe makes nothing
 * stale. To change one:
 *
 * - A new optional field needs no recipe. Emit its fingerprint only where the field is set.
 * - A new way of working out something that old records have too takes a `recipe` argument, keeps the old arithmetic
 *   for the old numbers, and is given the Take's recipe by `shotFingerprints`. Everyone else gets `RECIPE`.
 * - The newest recipe may change until it is released. After that, add a number.
 *
 * 1. Format 1.
 * 2. A lock is known by the pictures or voice that the Shot draws from it, and an outdated Keyframe counts.
 */
export const RECIPES = [1, 2] as const;
export type Recipe = typeof RECIPES[number];

/** What new Takes are made by. */
export const RECIPE: Recipe = 2;

/** The entry that fingerprints begin with. The first recipe has none. */
export function recipeEntry(recipe: Recipe): Fingerprints {
  return recipe === 1 ? "" : `recipe=${recipe};`;
}

const ENTRIES = RECIPES.map(recipeEntry);

export function recipeBehind(fingerprints: Fingerprints): Recipe {
  return RECIPES[ENTRIES.findLastIndex((entry) => fingerprints.startsWith(entry))];
}
