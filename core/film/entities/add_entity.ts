import type { Character } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Location } from "../../model/location.ts";
import type { CastMember } from "../../model/scene.ts";
import type { Transaction } from "../../model/transaction.ts";

const DEFAULT_LOOK = "Default";

/** A Character with its default Look. */
export function addCharacter(tx: Transaction, name: string): Character {
  const id = tx.newId("character");
  const look = tx.put("looks", { id: tx.newId("look"), character_id: id, name: DEFAULT_LOOK, identity: {} });
  return tx.put("characters", { id, name, aliases: [], identity: {}, default_look_id: look.id });
}

export function addLocation(tx: Transaction, name: string): Location {
  return tx.put("locations", { id: tx.newId("location"), name, aliases: [], description: "", ambience: "" });
}

/** A cast with these Characters in it. Those who are new to it wear their default Look. */
export function castWith(film: Film, cast: readonly CastMember[], characterIds: readonly CharacterId[]): CastMember[] {
  const newcomers = new Set(characterIds).difference(new Set(cast.map((member) => member.character_id)));
  return [
    ...cast,
    ...[...newcomers].map((id) => ({ character_id: id, look_id: film.characters.require(id).default_look_id })),
  ];
}
