import type { Character, Look, WardrobeItem } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import type { Location, LocationFolder } from "../../model/location.ts";
import type { Prop } from "../../model/prop.ts";

export const ENTITY_KINDS = ["character", "look", "wardrobe_item", "location", "location_folder", "prop"] as const;
export type EntityKind = typeof ENTITY_KINDS[number];

/** Any Entity's record, with its kind. */
export type Entity =
  | ({ readonly kind: "character" } & Character)
  | ({ readonly kind: "look" } & Look)
  | ({ readonly kind: "wardrobe_item" } & WardrobeItem)
  | ({ readonly kind: "location" } & Location)
  | ({ readonly kind: "location_folder" } & LocationFolder)
  | ({ readonly kind: "prop" } & Prop);

export type EntityOf<Kind extends EntityKind> = Extract<Entity, { kind: Kind }>;

export const ENTITY_TABLES = {
  character: "characters",
  look: "looks",
  wardrobe_item: "wardrobe_items",
  location: "locations",
  location_folder: "location_folders",
  prop: "props",
} as const;

export const ENTITY_NOUNS: Readonly<Record<EntityKind, string>> = {
  character: "Character",
  look: "Look",
  wardrobe_item: "Wardrobe item",
  location: "Location",
  location_folder: "Location folder",
  prop: "Prop",
};

export function entitiesOf(film: Film, kind: EntityKind): Entity[] {
  return film[ENTITY_TABLES[kind]].all().map((record) => ({ ...record, kind }) as Entity);
}

export function entityById(film: Film, id: string): Entity | undefined {
  for (const kind of ENTITY_KINDS) {
    const record = film[ENTITY_TABLES[kind]].get(id);
    if (record) return { ...record, kind } as Entity;
  }
  return undefined;
}

/** A name that tells one Character's Look or Wardrobe item from another's. */
export function fullName(film: Film, entity: Entity): string {
  return "character_id" in entity
    ? `${film.characters.require(entity.character_id).name} (${entity.name})`
    : entity.name;
}

/** A Character or Prop: what a Setup can frame. */
export function subjectById(film: Film, id: string): Character | Prop | undefined {
  return film.characters.get(id) ?? film.props.get(id);
}

/** Its id stands in for one that has been deleted. */
export function subjectName(film: Film, id: string): string {
  return subjectById(film, id)?.name ?? id;
}
