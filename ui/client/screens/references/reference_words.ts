import type { ListedEntity } from "../../../../core/commands/window/references_list.ts";
import type { EntityKind } from "../../../../core/film/entities/entity.ts";
import type { SetState } from "../../../../core/film/references/set_state.ts";

export const REFERENCE_TABLES = [
  "settings",
  "scenes",
  "lines",
  "setups",
  "lightings",
  "characters",
  "looks",
  "wardrobe_items",
  "locations",
  "location_folders",
  "props",
  "reference_sets",
  "locks",
  "versions",
  "jobs",
] as const;

export const NOUNS: Readonly<Record<EntityKind, string>> = {
  character: "Character",
  look: "Look",
  wardrobe_item: "Wardrobe item",
  location: "Location",
  location_folder: "folder",
  prop: "Prop",
};

export const STATES: Readonly<Record<SetState, { tone: string; word: string }>> = {
  empty: { tone: "", word: "Empty" },
  pending: { tone: "info", word: "Being made" },
  unlocked: { tone: "warn", word: "Not locked" },
  changed: { tone: "warn", word: "Changed" },
  locked: { tone: "good", word: "Locked" },
};

export const GROUPS = [
  { kind: "character", title: "Characters" },
  { kind: "location", title: "Locations" },
  { kind: "prop", title: "Props" },
] as const;

/** "Needs description, lock", or nothing. */
export function needs({ lacks }: Pick<ListedEntity, "lacks">): string | undefined {
  return lacks && `Needs ${lacks.join(", ")}`;
}

/** Those in the most Scenes first. */
export function byBilling(a: ListedEntity, b: ListedEntity): number {
  return (b.scene_count ?? 0) - (a.scene_count ?? 0);
}
