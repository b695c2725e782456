import type { Film } from "../../model/film.ts";
import { isId, type LightingId, type TileId, type VersionId } from "../../model/ids.ts";
import type { ReferenceSet, SetOwnerId, Tile } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { referenceSet } from "../references/active_lock.ts";
import { setState } from "../references/set_state.ts";
import { locationSets, newTileId, setTitle } from "../references/sets.ts";
import { tileVersions } from "../references/versions.ts";

/** Whether anyone has worked on an owner's references. */
export function hasReferences(film: Film, ownerId: SetOwnerId): boolean {
  return ownedSets(film, ownerId).some((set) => film.reference_sets.get(set.id) || setState(film, set) !== "empty");
}

/**
 * Gives the survivor of a merge the other's Tiles and versions, and its lock if the survivor has none. A version's set
 * is a fact, so the survivor gets new records of the same files.
 */
export function mergeReferences(tx: Transaction, from: { id: SetOwnerId; name: string }, intoId: SetOwnerId): void {
  for (const set of ownedSets(tx.film, from.id)) {
    if (setState(tx.film, set) === "pending") {
      throw new StudioError(
        "conflict",
        `An image is still being made for ${setTitle(tx.film, set)}. Call wait_for_jobs, then merge.`,
      );
    }
    const isUntouched = !tx.film.reference_sets.get(set.id) && setState(tx.film, set) === "empty";
    if (!isUntouched) mergeSet(tx, set, referenceSet(tx.film, intoId, set.lighting_id), from.name);
  }
}

function ownedSets(film: Film, ownerId: SetOwnerId): ReferenceSet[] {
  return isId("location", ownerId) ? locationSets(film, ownerId) : [referenceSet(film, ownerId)];
}

function mergeSet(tx: Transaction, from: ReferenceSet, into: ReferenceSet, fromName: string): void {
  const tiles = [...into.tiles];
  const homes = new Map<TileId, Tile>();
  const copies = new Map<string, VersionId>();

  for (const tile of from.tiles) {
    const versions = tileVersions(tx.film, tile);
    const namesake = tiles.findIndex(({ name }) => name === tile.name);
    if (namesake >= 0 && versions.length === 0) continue;
    // The survivor's own pictures stay current, so a Tile that both have filled becomes a second Tile.
    const fillsNamesake = namesake >= 0 && tileVersions(tx.film, tiles[namesake]).length === 0;
    const name = namesake < 0 || fillsNamesake ? tile.name : `${tile.name} (${fromName})`;
    const id = fillsNamesake ? tiles[namesake].id : newTileId(tx, into);
    for (const version of versions) {
      copies.set(
        version.id,
        tx.put("versions", { ...version, id: tx.newId("version"), set_id: into.id, tile_id: id }).id,
      );
    }
    const chosen = copies.get(tile.chosen_version_id ?? "");
    homes.set(
      tile.id,
      tiles[fillsNamesake ? namesake : tiles.length] = { id, name, ...(chosen && { chosen_version_id: chosen }) },
    );
  }

  const lock = into.active_lock_id ? undefined : tx.film.locks.get(from.active_lock_id);
  const lockedTiles = (lock?.tiles ?? []).flatMap(({ tile_id, version_id }) => {
    const [home, copy] = [homes.get(tile_id), copies.get(version_id)];
    return home && copy ? [{ tile_id: home.id, name: home.name, version_id: copy }] : [];
  });
  const inherited = lock && lockedTiles.length > 0 && tx.put("locks", {
    ...lock,
    id: tx.newId("lock"),
    set_id: into.id,
    number: tx.count(`lock:${into.id}`),
    tiles: lockedTiles,
  });
  const notes = [...new Set([into.notes, from.notes])].filter(Boolean).join("\n");
  tx.put("reference_sets", { ...into, tiles, notes, ...(inherited && { active_lock_id: inherited.id }) });

  if (!inherited) return;
  tx.put("merges", { id: lock.id, into_id: inherited.id });
  followAngles(tx, from.owner_id, from.lighting_id, from.tiles, homes);
}

/** A Setup names its angle, so it follows a Tile that the merge renamed. */
function followAngles(
  tx: Transaction,
  ownerId: SetOwnerId,
  lightingId: LightingId | undefined,
  tiles: readonly Tile[],
  homes: ReadonlyMap<TileId, Tile>,
): void {
  const scenes = tx.film.scenes.by("location_id", ownerId).filter((scene) => scene.lighting_id === lightingId);
  for (const setup of scenes.flatMap((scene) => tx.film.setups.by("scene_id", scene.id))) {
    const tile = tiles.find(({ name }) => name === setup.angle);
    const angle = tile && homes.get(tile.id)?.name;
    if (angle && angle !== setup.angle) tx.patch("setups", setup.id, { angle });
  }
}
