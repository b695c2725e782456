import type { Identity, Look } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";

/** A Character's identity with a Look's overrides laid over it. */
export function effectiveIdentity(film: Film, look: Look): Identity {
  return { ...film.characters.require(look.character_id).identity, ...look.identity };
}
