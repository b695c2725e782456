import type { Film } from "../../model/film.ts";
import { isId, type LookId, type TileId, type VersionId } from "../../model/ids.ts";
import type { ReferenceSet, SetOwnerId, Tile } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { referenceSet } from "../references/active_lock.ts";
import { hasWork, isBegun, locationSets, ownSet, standsInFor } from "../references/location_sets.ts";
import { firstSetId, fixSetting, placeOf, setupsOn } from "../references/places.ts";
import { setState } from "../references/set_state.ts";
import { newTileId, type PlacedTile, putSet, tileNamed, withTile } from "../references/sets.ts";
import { currentVersion, settledOn, tileVersions } from "../references/versions.ts";
import { lookVoice } from "../references/voices.ts";
import { mergeNotices } from "./merge_notices.ts";

/** Whether anyone has worked on an owner's references. */
export function hasReferences(film: Film, ownerId: SetOwnerId): boolean {
  return ownedSets(film, ownerId).some((set) => isBegun(film, set));
}

export function hasPictures(film: Film, ownerId: SetOwnerId): boolean {
  return ownedSets(film, ownerId).some((set) => setState(film, set) !== "empty");
}

/**
 * Gives the survivor of a merge the other's Tiles and versions, and its lock if the survivor has none. A version's set
 * is a fact, so the survivor gets new records of the same files. With `setAside` it gets the versions alone, and none
 * becomes current; the set that they went to is given back.
 */
export function mergeReferences(
  tx: Transaction,
  from: { id: SetOwnerId; name: string },
  intoId: SetOwnerId,
  { setAside = false } = {},
): ReferenceSet | undefined {
  const { film } = tx;
  const sets = ownedSets(film, from.id).filter((set) => isBegun(film, set));
  const waiting = sets.find((set) => setState(film, set) === "pending");
  if (waiting) {
    throw new StudioError("conflict", mergeNotices.merge_while_making({ film, set: waiting }));
  }
  // The Scenes that are about to arrive must not change what the survivor's pictures are taken to show.
  for (const set of [...sets, ...ownedSets(film, intoId)]) if (isBegun(film, set)) fixSetting(tx, set);

  if (!isId("location", intoId)) {
    const [set] = sets;
    if (set && setAside) return setVersionsAside(tx, set, referenceSet(film, intoId));
    if (set) mergeSet(tx, set, referenceSet(film, intoId), from.name);
    return undefined;
  }
  for (const set of sets) {
    const place = { ...placeOf(film, set), location: intoId };
    const servesBoth = standsInFor(film, set) !== undefined;
    const inherited = mergeSet(tx, set, ownSet(film, place), from.name);
    if (inherited && servesBoth) tx.patch("first_settings", firstSetId(place), { serves_both: true });
  }
}

/** Gives a Look a voice set's clips, and its lock if the Look has none. */
export function giveVoice(tx: Transaction, voice: ReferenceSet, fromName: string, lookId: LookId): void {
  if (isBegun(tx.film, voice)) mergeSet(tx, voice, lookVoice(tx.film, lookId), fromName);
}

function ownedSets(film: Film, ownerId: SetOwnerId): ReferenceSet[] {
  return isId("location", ownerId) ? locationSets(film, ownerId) : [referenceSet(film, ownerId)];
}

function setVersionsAside(tx: Transaction, from: ReferenceSet, into: ReferenceSet): ReferenceSet | undefined {
  let set = { ...into, notes: joinedNotes(from, into) };
  for (const tile of from.tiles) {
    const home = tileNamed(set, tile.name) ?? set.tiles[0];
    const copies = [...copyVersions(tx, tile, { set, tile: home }).values()];
    if (copies.length > 0) set = withTile(set, { ...home, passed_over: [...home.passed_over ?? [], ...copies] });
  }
  putSet(tx, set);
  return set.tiles === into.tiles ? undefined : set;
}

/** Says whether the survivor took the other's lock. */
function mergeSet(tx: Transaction, from: ReferenceSet, into: ReferenceSet, fromName: string): boolean {
  const { film } = tx;
  const tiles = [...into.tiles];
  const homes = new Map<TileId, Tile>();
  const copies = new Map<string | undefined, VersionId>();

  for (const tile of from.tiles) {
    const namesake = tileNamed({ ...into, tiles }, tile.name);
    if (namesake && tileVersions(film, tile).length === 0) continue;
    // The survivor's own pictures stay current, so a Tile that both have filled becomes a second Tile.
    const blank = namesake && !hasWork(film, namesake) ? namesake : undefined;
    const name = blank?.name ?? (namesake ? `${tile.name} (${fromName})` : tile.name);
    const home: Tile = { id: blank?.id ?? newTileId(tx, into), name, ...(tile.shared && { shared: true }) };
    for (const [id, copy] of copyVersions(tx, tile, { set: into, tile: home })) copies.set(id, copy);
    const current = copies.get(currentVersion(film, tile)?.id);
    const filled = tile.chosen_version_id ? { ...home, chosen_version_id: current } : settledOn(film, home, current);
    homes.set(tile.id, tiles[blank ? tiles.indexOf(blank) : tiles.length] = filled);
  }

  const lock = into.active_lock_id ? undefined : film.locks.get(from.active_lock_id);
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
  putSet(tx, { ...into, tiles, notes: joinedNotes(from, into), ...(inherited && { active_lock_id: inherited.id }) });

  if (!inherited) return false;
  tx.put("merges", { id: lock.id, into_id: inherited.id });
  followAngles(tx, from, homes);
  return true;
}

/** The ids of the copies, by those of the originals. */
function copyVersions(tx: Transaction, from: Tile, { set, tile }: PlacedTile): Map<VersionId, VersionId> {
  return new Map(
    tileVersions(tx.film, from).map((version) => [
      version.id,
      tx.put("versions", { ...version, id: tx.newId("version"), set_id: set.id, tile_id: tile.id }).id,
    ]),
  );
}

function joinedNotes(from: ReferenceSet, into: ReferenceSet): string {
  return [...new Set([into.notes, from.notes])].filter(Boolean).join("\n");
}

/** A Setup names its angle, so it follows a Tile that the merge renamed. */
function followAngles(tx: Transaction, from: ReferenceSet, homes: ReadonlyMap<TileId, Tile>): void {
  for (const setup of setupsOn(tx.film, from)) {
    const tile = from.tiles.find(({ name }) => name === setup.angle);
    const angle = tile && homes.get(tile.id)?.name;
    if (angle && angle !== setup.angle) tx.patch("setups", setup.id, { angle });
  }
}
