// A Character has a voice. A Look may have one of its own, as the child that someone once was does.

import type { Look } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId, LookId, ReferenceSetId } from "../../model/ids.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { referenceSetId, setLock, tileIdIn } from "./active_lock.ts";

export function lookVoiceId(lookId: LookId): ReferenceSetId {
  return `set_${lookId}_voice`;
}

/** A Look's own voice set: the stored one, else the one that it starts with. */
export function lookVoice(film: Film, lookId: LookId): ReferenceSet {
  const id = lookVoiceId(lookId);
  return film.reference_sets.get(id) ??
    { id, owner_id: lookId, voice: true, notes: "", tiles: [{ id: tileIdIn(id, "main"), name: "main" }] };
}

/** The voice that someone speaks with in a Look: its own once that is locked, else the Character's. */
export function spokenSetId(film: Film, look: Look): ReferenceSetId {
  return setLock(film, lookVoiceId(look.id)) ? lookVoiceId(look.id) : referenceSetId(look.character_id);
}

/** Whose voice a voice set is. */
export function speakerOf(film: Film, set: ReferenceSet): CharacterId {
  return film.looks.get(set.owner_id)?.character_id ?? set.owner_id as CharacterId;
}

/** The set that a Take's fingerprints know a lock by. Every voice of a Character goes by one, as they replace each other. */
export function fingerprintedSetId(film: Film, id: ReferenceSetId): ReferenceSetId {
  const set = film.reference_sets.get(id);
  return set?.voice ? referenceSetId(speakerOf(film, set)) : id;
}
