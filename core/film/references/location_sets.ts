import type { Film } from "../../model/film.ts";
import type { LocationId, ReferenceSetId } from "../../model/ids.ts";
import type { ReferenceSet, Tile } from "../../model/reference_set.ts";
import { foldName } from "../nearest.ts";
import { pendingJobs } from "../takes/take_status.ts";
import { setLock, tileIdIn } from "./active_lock.ts";
import { firstSetId, otherSetting, ownSetId, type Place, placeOf, placesAt, sentSetId } from "./places.ts";

/** The set that is meant to show a place, with the angles of the same place under other Lightings. */
export function ownSet(film: Film, place: Place): ReferenceSet {
  const id = ownSetId(film, place);
  const stored = film.reference_sets.get(id);
  const set: ReferenceSet = stored ?? {
    id,
    owner_id: place.location,
    ...(place.lighting && { lighting_id: place.lighting }),
    ...(id !== firstSetId(place) && { setting: place.setting }),
    notes: "",
    tiles: [],
  };
  const others = film.reference_sets.by("owner_id", place.location)
    .filter((other) => other.id !== id && placeOf(film, other).setting === placeOf(film, set).setting);
  const main = { id: tileIdIn(id, "main"), name: "main" };
  const startsWithMain = !stored && (others.length === 0 || hasWork(film, main));
  const tiles: Tile[] = startsWithMain ? [main] : [...set.tiles];
  for (const { id: source, name } of others.flatMap((other) => other.tiles)) {
    const angle = tileIdIn(id, source.slice(source.lastIndexOf("_") + 1));
    const isKnown = set.dropped_angles?.includes(foldName(name)) ||
      tiles.some((tile) => tile.id === angle || foldName(tile.name) === foldName(name));
    if (!isKnown) tiles.push({ id: angle, name, ...(tiles.length > 0 && { shared: true }) });
  }
  return tiles.length === set.tiles.length ? set : { ...set, tiles };
}

/** The set that a place's Shots are sent. */
function sentSet(film: Film, place: Place): ReferenceSet {
  const isOwn = sentSetId(film, place) === ownSetId(film, place);
  return ownSet(film, isOwn ? place : { ...place, setting: otherSetting(place.setting!) });
}

/** The sets that a place calls for. While another picture stands in, its own counts once somebody has begun it. */
export function placeSets(film: Film, place: Place): ReferenceSet[] {
  const [sent, own] = [sentSet(film, place), ownSet(film, place)];
  return sent.id !== own.id && isBegun(film, own) ? [sent, own] : [sent];
}

/** The angles that a Setup can name: a place's Tiles, and those that its lock still knows by another name. */
export function anglesAt(film: Film, place: Place): Tile[] {
  return placeSets(film, place).flatMap((set) => [
    ...set.tiles,
    ...setLock(film, set.id)?.tiles.map(({ tile_id, name }) => ({ id: tile_id, name })) ?? [],
  ]);
}

/** A Location's sets that its Scenes call for. */
export function neededLocationSets(film: Film, location: LocationId): ReferenceSet[] {
  return distinctSets(placesAt(film, location).flatMap((place) => placeSets(film, place)));
}

/** A Location's needed sets, then any other that has been worked on. */
export function locationSets(film: Film, location: LocationId): ReferenceSet[] {
  const begun = [undefined, ...film.lightings.all()].flatMap((lighting) => {
    const place = { location, lighting: lighting?.id };
    const first = firstSetId(place);
    const fixed = film.first_settings.get(first);
    if (!fixed && !hasRecords(film, first)) return [];
    const second = fixed?.setting ? [{ ...place, setting: otherSetting(fixed.setting) }] : [];
    return [place, ...second].map((each) => ownSet(film, each)).filter((set) => isBegun(film, set));
  });
  return distinctSets([...neededLocationSets(film, location), ...begun]);
}

/** The sets in `locationSets` that show the same inside or outside as this one does, in its order. It is among them. */
export function underEveryLighting(film: Film, set: ReferenceSet): ReferenceSet[] {
  const { location, setting } = placeOf(film, set);
  return distinctSets([...locationSets(film, location), set])
    .filter((other) => placeOf(film, other).setting === setting);
}

/** The set that some Scenes are meant to have, while this one is sent in its place. */
export function standsInFor(film: Film, set: ReferenceSet): ReferenceSet | undefined {
  const place = placesAt(film, set.owner_id as LocationId)
    .find((each) => ownSetId(film, each) !== set.id && sentSetId(film, each) === set.id);
  return place && ownSet(film, place);
}

/** Whether a Location's set has to be told from its other half, which a Scene or the filmmaker has called for. */
export function hasOtherHalf(film: Film, set: ReferenceSet): boolean {
  if (set.setting) return true;
  const place = placeOf(film, set);
  if (!place.setting) return false;
  const other = { ...place, setting: otherSetting(place.setting) };
  const isNeeded = sentSetId(film, other) !== set.id && placesAt(film, place.location)
    .some(({ lighting, setting }) => lighting === other.lighting && setting === other.setting);
  return isNeeded || isBegun(film, ownSet(film, other));
}

export function isBegun(film: Film, set: ReferenceSet): boolean {
  return hasRecords(film, set.id) || set.tiles.some((tile) => hasWork(film, tile));
}

export function hasWork(film: Film, tile: Tile): boolean {
  return film.versions.by("tile_id", tile.id).length > 0 || pendingJobs(film, tile.id).length > 0;
}

export function distinctSets(sets: readonly ReferenceSet[]): ReferenceSet[] {
  return [...new Map(sets.map((set) => [set.id, set])).values()];
}

function hasRecords(film: Film, id: ReferenceSetId): boolean {
  return film.reference_sets.get(id) !== undefined || film.versions.by("set_id", id).length > 0;
}
