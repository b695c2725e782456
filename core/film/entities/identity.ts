import { type Identity, IDENTITY_FIELDS, type Look } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";

/** A Character's identity with a Look's overrides laid over it. */
export function effectiveIdentity(film: Film, look: Look): Identity {
  return { ...inheritedIdentity(film, look), ...look.identity };
}

/** What a Look shows where it says nothing itself. */
function inheritedIdentity(film: Film, { character_id, not_inherited }: Look): Identity {
  const { identity } = film.characters.require(character_id);
  if (!not_inherited) return identity;
  return Object.fromEntries(
    IDENTITY_FIELDS.filter((field) => identity[field] && !not_inherited.includes(field))
      .map((field) => [field, identity[field]]),
  );
}

/** The fields in which `one` says something that `other` does not. */
export function addedTraits(one: Identity, other: Identity): (keyof Identity)[] {
  return IDENTITY_FIELDS.filter((field) => one[field] && one[field].toLowerCase() !== other[field]?.toLowerCase());
}
