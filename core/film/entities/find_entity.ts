import type { Film } from "../../model/film.ts";
import type { CharacterId, PropId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import { StudioError } from "../../model/studio_error.ts";
import { notFound } from "../find.ts";
import {
  entitiesOf,
  type Entity,
  ENTITY_KINDS,
  ENTITY_NOUNS,
  entityById,
  type EntityKind,
  type EntityOf,
  fullName,
} from "./entity.ts";
import { entityNotices } from "./entity_notices.ts";
import { nameKey, namesOf } from "./names.ts";

const entitiesByName = memoized((film) => {
  const index = new Map<string, Entity[]>();
  for (const entity of ENTITY_KINDS.flatMap((kind) => entitiesOf(film, kind))) {
    const owners = "character_id" in entity ? namesOf(film.characters.require(entity.character_id)) : [];
    const qualified = owners.flatMap((
      owner,
    ) => [`${owner} (${entity.name})`, `${owner}/${entity.name}`, `${owner}'s ${entity.name}`]);
    for (const key of new Set([...namesOf(entity), ...qualified].map(nameKey))) {
      index.get(key)?.push(entity) ?? index.set(key, [entity]);
    }
  }
  return index;
});

/** The Entity with this id, name or alias, in any letter case. A Look or Wardrobe item can also be "Ada (Young)". */
export function findEntity<Kind extends EntityKind = EntityKind>(
  film: Film,
  typed: string,
  kinds: readonly Kind[] = ENTITY_KINDS as readonly EntityKind[] as Kind[],
): EntityOf<Kind> {
  const byId = entityById(film, typed.trim().toLowerCase());
  const named = byId ? [byId] : entitiesByName(film).get(nameKey(typed)) ?? [];
  const wanted = named.filter((entity): entity is EntityOf<Kind> & Entity => kinds.includes(entity.kind as Kind));
  // After a merge, a Character's alias is also the name of one of its Looks.
  const matches = wanted.filter((entity: Entity) =>
    !("character_id" in entity && wanted.some(({ id }) => id === entity.character_id))
  );
  if (matches.length === 1) return matches[0];

  const noun = kinds.length === ENTITY_KINDS.length ? "Entity" : kinds.map((kind) => ENTITY_NOUNS[kind]).join(" or ");
  const candidates = (matches.length > 0 ? matches : named).slice(0, 12);
  const sought = { film, typed, noun, found: candidates };
  if (matches.length > 1) {
    throw new StudioError("invalid_input", entityNotices.entity_ambiguous(sought), candidates.map(({ id }) => id));
  }
  if (named.length > 0) throw new StudioError("invalid_input", entityNotices.entity_of_other_kind(sought));
  const names = kinds.flatMap((kind) => entitiesOf(film, kind))
    .filter((entity) => kinds.length === 1 || film.characters.by("default_look_id", entity.id).length === 0)
    .map((entity) => fullName(film, entity));
  throw notFound(noun, typed, names, "list_entities");
}

/** The Characters and Props with these ids or names, each once. */
export function findSubjectIds(film: Film, typed: readonly string[]): (CharacterId | PropId)[] {
  return [...new Set(typed.map((name) => findEntity(film, name, ["character", "prop"]).id))];
}

export function isEntityName(film: Film, typed: string): boolean {
  return entityById(film, typed.trim().toLowerCase()) !== undefined || entitiesByName(film).has(nameKey(typed));
}
