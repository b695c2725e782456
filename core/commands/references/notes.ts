import type { Tile } from "../../model/reference_set.ts";

export const MAX_NAMED = 10;

/** A few names for a sentence, and how many more there are. */
export function listSome(names: readonly string[]): string {
  const more = names.length - MAX_NAMED;
  return names.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Says so when a new version will not become the current one by itself. */
export function chosenNote({ name, chosen_version_id: chosen }: Tile): string | undefined {
  return chosen && `${chosen} is chosen for "${name}" and stays current. Choose the new one with update_reference_set.`;
}
