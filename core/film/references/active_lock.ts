import type { Film } from "../../model/film.ts";
import { isId, type LightingId, type ReferenceSetId } from "../../model/ids.ts";
import type { LockSnapshot, ReferenceSet, SetOwnerId } from "../../model/reference_set.ts";

export function referenceSetId(ownerId: SetOwnerId, lightingId?: LightingId): ReferenceSetId {
  return lightingId ? `set_${ownerId}_${lightingId}` : `set_${ownerId}`;
}

/** An owner's Reference set: the stored one, else the one that it starts with. Only a Location takes a Lighting. */
export function referenceSet(film: Film, ownerId: SetOwnerId, lightingId?: LightingId): ReferenceSet {
  const id = referenceSetId(ownerId, lightingId);
  const names = isId("look", ownerId) ? ["face", "full"] : ["main"];
  return film.reference_sets.get(id) ?? {
    id,
    owner_id: ownerId,
    ...(lightingId && { lighting_id: lightingId }),
    notes: "",
    tiles: names.map((name) => ({ id: `tile_${id.slice("set_".length)}_${name}`, name })),
  };
}

/** The Lock snapshot that feeds production for an owner, if it has one. */
export function activeLock(film: Film, ownerId: SetOwnerId, lightingId?: LightingId): LockSnapshot | undefined {
  return film.locks.get(film.reference_sets.get(referenceSetId(ownerId, lightingId))?.active_lock_id);
}
