import type { Film } from "../../model/film.ts";
import type { ReferenceSet, Tile } from "../../model/reference_set.ts";
import type { ReferenceVersion } from "../../model/reference_version.ts";
import type { Transaction } from "../../model/transaction.ts";
import { foldName } from "../nearest.ts";
import { hasWork, isBegun, underEveryLighting } from "./location_sets.ts";
import { fixSetting } from "./places.ts";
import { newTileId, type PlacedTile, putSet, setKind, tileNamed, withTile } from "./sets.ts";
import { settledOn } from "./versions.ts";

// A Location's angles are shared between its Lightings. The functions that give back a set store the others that
// follow it, and leave that set to their caller.

/** Records an imported version. It becomes current, over an earlier choice and over any picture already on its way. */
export function importVersion(
  tx: Transaction,
  { set, tile }: PlacedTile,
  content: Omit<ReferenceVersion, "id" | "set_id" | "tile_id" | "created_at">,
): ReferenceVersion {
  fixSetting(tx, set);
  const ids = { id: tx.newId("version"), set_id: set.id, tile_id: tile.id };
  const version = tx.put("versions", { ...ids, ...content, created_at: new Date().toISOString() });
  const settled = settledOn(tx.film, tile, version.id);
  if (JSON.stringify(settled) !== JSON.stringify(tile)) putSet(tx, withTile(set, settled));
  return version;
}

export function addTile(tx: Transaction, set: ReferenceSet, name: string): ReferenceSet {
  storeOthers(tx, set, (other) => other);
  const dropped = set.dropped_angles?.filter((angle) => angle !== foldName(name));
  const tiles = [...set.tiles, { id: newTileId(tx, set), name }];
  return { ...set, tiles, dropped_angles: dropped?.length ? dropped : undefined };
}

export function renameTile(tx: Transaction, { set, tile }: PlacedTile, name: string): ReferenceSet {
  storeOthers(tx, set, (other) => {
    const same = tileNamed(other, tile.name);
    return same && (tileNamed(other, name) ?? same) === same ? withTile(other, { ...same, name }) : other;
  });
  return withTile(set, { ...tile, name });
}

/** An angle goes from the other Lightings too, except where it has pictures. */
export function removeTile(tx: Transaction, { set, tile }: PlacedTile): ReferenceSet {
  const without = (from: ReferenceSet, gone: Tile): ReferenceSet => ({
    ...from,
    tiles: from.tiles.filter(({ id }) => id !== gone.id),
    ...(setKind(from) === "location" && { dropped_angles: [...from.dropped_angles ?? [], foldName(gone.name)] }),
  });
  storeOthers(tx, set, (other) => {
    const same = tileNamed(other, tile.name);
    return same && other.tiles.length > 1 && !hasWork(tx.film, same) ? without(other, same) : other;
  });
  return without(set, tile);
}

/** The same inside or outside under the other Lightings that have been worked on. */
export function sharersOf(film: Film, set: ReferenceSet): ReferenceSet[] {
  if (setKind(set) !== "location") return [];
  return underEveryLighting(film, set).filter((other) => other.id !== set.id && isBegun(film, other));
}

/** Even an unchanged set is stored, so that the Tiles which hold its pictures cease to depend on the edited one. */
function storeOthers(tx: Transaction, set: ReferenceSet, change: (other: ReferenceSet) => ReferenceSet): void {
  for (const other of sharersOf(tx.film, set).map(change)) {
    if (other !== tx.film.reference_sets.get(other.id)) putSet(tx, other);
  }
}
