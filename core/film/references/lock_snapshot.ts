import type { Film } from "../../model/film.ts";
import type { LockSnapshot, ReferenceSet } from "../../model/reference_set.ts";
import type { Transaction } from "../../model/transaction.ts";
import { followRenamedTiles } from "./renamed_tiles.ts";
import { currentVersion } from "./versions.ts";

/** What locking a set now would freeze. Empty Tiles are skipped. */
export function lockableTiles(film: Film, set: ReferenceSet): LockSnapshot["tiles"] {
  return set.tiles.flatMap((tile) => {
    const version = currentVersion(film, tile);
    return version ? [{ tile_id: tile.id, name: tile.name, version_id: version.id }] : [];
  });
}

/** Whether a set's current versions differ from what production uses. */
export function changedSinceLock(film: Film, set: ReferenceSet): boolean {
  const describe = (tiles: LockSnapshot["tiles"]): string =>
    JSON.stringify(tiles.map((tile) => [tile.name, tile.version_id]));
  return describe(lockableTiles(film, set)) !== describe(film.locks.get(set.active_lock_id)?.tiles ?? []);
}

/** Freezes a set's current versions as its next snapshot and makes that the active one. */
export function lockSet(tx: Transaction, set: ReferenceSet): LockSnapshot {
  const lock = tx.put("locks", {
    id: tx.newId("lock"),
    set_id: set.id,
    // From a counter, so that a number a Take was made under never comes to mean other pictures after an undo.
    number: tx.count(`lock:${set.id}`),
    tiles: lockableTiles(tx.film, set),
    created_at: new Date().toISOString(),
  });
  activateLock(tx, set, lock);
  return lock;
}

/** Makes a snapshot the one that production uses. */
export function activateLock(tx: Transaction, set: ReferenceSet, lock: LockSnapshot): void {
  const before = tx.film.locks.get(set.active_lock_id);
  tx.put("reference_sets", { ...set, active_lock_id: lock.id });
  if (before) followRenamedTiles(tx, set, before, lock);
}
