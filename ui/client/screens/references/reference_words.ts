import type { ListedEntity } from "../../../../core/commands/references/references_list.ts";
import type { EntityKind } from "../../../../core/film/entities/entity.ts";
import type { SetState } from "../../../../core/film/references/set_state.ts";
import { counted } from "../../parts/wording.ts";

export const REFERENCE_TABLES = [
  "settings",
  "scenes",
  "lines",
  "setups",
  "shots",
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

/** The colour and the word of an Entity's dot. It is green only when every Shot gets what it should. */
export function dotOf({ state, part, unsent, kind }: ListedEntity): { tone: string; word: string } | undefined {
  if (!state) return undefined;
  if (state === "locked" && unsent) {
    return { tone: "warn", word: kind === "location" ? "One picture for inside and out" : "Not in its Shots" };
  }
  const { tone, word } = STATES[state];
  return part ? { tone: tone || "warn", word: `${part}: ${word.toLowerCase()}` } : { tone, word };
}

/** What goes under an Entity's name: the most pressing thing, else how much it is used. */
export function noteOf(entity: ListedEntity): string {
  const { lacks, part, unsent, state, scene_count } = entity;
  if (scene_count === undefined) return "Folder";
  if (state === "locked" ? unsent : part && !lacks?.includes("lock")) return dotOf(entity)!.word;
  return lacks ? `Needs ${lacks.join(", ")}` : counted(scene_count, "Scene");
}

/** Those in the most Scenes first. */
export function byBilling(a: ListedEntity, b: ListedEntity): number {
  return (b.scene_count ?? 0) - (a.scene_count ?? 0);
}
