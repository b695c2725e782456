import type { Film } from "../../model/film.ts";
import type { LockSnapshot, ReferenceSet } from "../../model/reference_set.ts";
import type { Transaction } from "../../model/transaction.ts";
import { foldName } from "../nearest.ts";
import { followRenamedTiles } from "./renamed_tiles.ts";
import { putSet } from "./sets.ts";
import { currentVersion, settledOn } from "./versions.ts";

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

/** Whether locking a set now would make a new snapshot. */
export function isWorthLocking(film: Film, set: ReferenceSet): boolean {
  return lockableTiles(film, set).length > 0 && changedSinceLock(film, set);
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

/**
 * Goes back to a snapshot, in production and on the page: its Tiles and versions are current again, so that neither the
 * next lock nor the next picture brings back what was turned down. No version is deleted.
 */
export function rollBack(tx: Transaction, set: ReferenceSet, lock: LockSnapshot): void {
  const tiles = [...set.tiles];
  for (const [index, { tile_id: id, name }] of lock.tiles.entries()) {
    if (!tiles.some((tile) => tile.id === id)) tiles.splice(index, 0, { id, name });
  }
  const taken = new Set(lock.tiles.map(({ name }) => foldName(name)));
  const restored = tiles.map((tile) => {
    const locked = lock.tiles.find(({ tile_id }) => tile_id === tile.id);
    let name = locked?.name ?? tile.name;
    while (!locked && taken.has(foldName(name))) name += " (later)";
    taken.add(foldName(name));
    return settledOn(tx.film, { ...tile, name }, locked?.version_id);
  });
  activateLock(tx, { ...set, tiles: restored }, lock);
}

function activateLock(tx: Transaction, set: ReferenceSet, lock: LockSnapshot): void {
  const before = tx.film.locks.get(set.active_lock_id);
  const after = { ...set, active_lock_id: lock.id };
  if (JSON.stringify(after) !== JSON.stringify(tx.film.reference_sets.get(set.id))) putSet(tx, after);
  if (before) followRenamedTiles(tx, set, before, lock);
}
