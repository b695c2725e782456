import type { Film } from "../../model/film.ts";
import { isId, type LocationId, type ReferenceSetId, type TileId } from "../../model/ids.ts";
import type { LockSnapshot, ReferenceSet, SetOwnerId } from "../../model/reference_set.ts";

/** An owner of one Reference set. A Location has several: see `places.ts`. */
export type SoleOwnerId = Exclude<SetOwnerId, LocationId>;

export function referenceSetId(ownerId: SoleOwnerId): ReferenceSetId {
  return `set_${ownerId}`;
}

/** A Tile's id names its set, so that a version can arrive for a Tile that has since been removed. */
export function tileIdIn(setId: ReferenceSetId, key: string | number): TileId {
  return `tile_${setId.slice("set_".length)}_${key}`;
}

/** An owner's Reference set: the stored one, else the one that it starts with. */
export function referenceSet(film: Film, ownerId: SoleOwnerId): ReferenceSet {
  const id = referenceSetId(ownerId);
  const names = isId("look", ownerId) ? ["face", "full"] : ["main"];
  return film.reference_sets.get(id) ??
    { id, owner_id: ownerId, notes: "", tiles: names.map((name) => ({ id: tileIdIn(id, name), name })) };
}

/** The Lock snapshot that feeds production for a set, if it has one. */
export function setLock(film: Film, setId: ReferenceSetId | undefined): LockSnapshot | undefined {
  return film.locks.get(film.reference_sets.get(setId)?.active_lock_id);
}

export function activeLock(film: Film, ownerId: SoleOwnerId): LockSnapshot | undefined {
  return setLock(film, referenceSetId(ownerId));
}
