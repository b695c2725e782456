import type { Film } from "../../model/film.ts";
import { isId, type LightingId, type LocationId, type TileId } from "../../model/ids.ts";
import type { ReferenceSet, SetOwnerId, Tile } from "../../model/reference_set.ts";
import type { Scene } from "../../model/scene.ts";
import type { Transaction } from "../../model/transaction.ts";
import { referenceSet } from "./active_lock.ts";

export type SetKind = "look" | "wardrobe_item" | "prop" | "location" | "voice";

/** A Tile with the set that holds it. */
export interface PlacedTile {
  readonly set: ReferenceSet;
  readonly tile: Tile;
}

export function setKind({ owner_id: owner }: ReferenceSet): SetKind {
  if (isId("look", owner)) return "look";
  if (isId("wardrobe", owner)) return "wardrobe_item";
  if (isId("prop", owner)) return "prop";
  return isId("location", owner) ? "location" : "voice";
}

/** What people call a set: "Ada", "Ada (Young)", "Ada's voice", "KITCHEN (Night)". */
export function setTitle(film: Film, set: ReferenceSet): string {
  const owner = set.owner_id;
  if (isId("look", owner)) {
    const look = film.looks.require(owner);
    const character = film.characters.require(look.character_id);
    return character.default_look_id === owner ? character.name : `${character.name} (${look.name})`;
  }
  if (isId("wardrobe", owner)) {
    const item = film.wardrobe_items.require(owner);
    return `${film.characters.require(item.character_id).name}'s ${item.name}`;
  }
  if (isId("prop", owner)) return film.props.require(owner).name;
  if (isId("character", owner)) return `${film.characters.require(owner).name}'s voice`;
  const lighting = film.lightings.get(set.lighting_id);
  return film.locations.require(owner).name + (lighting ? ` (${lighting.name})` : "");
}

/** The set with this id, stored or not, unless its owner or Lighting is gone. */
export function setById(film: Film, id: string): ReferenceSet | undefined {
  const [, owner, lighting] = id.match(/^set_([a-z]+_[^_]+)(?:_(lighting_.+))?$/) ?? [];
  const owners = [film.looks, film.wardrobe_items, film.props, film.locations, film.characters];
  if (!owners.some((table) => table.get(owner))) return undefined;
  if (lighting && !(isId("location", owner) && film.lightings.get(lighting))) return undefined;
  return referenceSet(film, owner as SetOwnerId, lighting as LightingId | undefined);
}

/** The Tile with this id, unless it or its set's owner has been removed, which hides its versions. */
export function tileById(film: Film, id: string): PlacedTile | undefined {
  const set = setById(film, setIdOfTile(id));
  const tile = set?.tiles.find((tile) => tile.id === id);
  return set && tile && { set, tile };
}

/** A Tile's id names its set, so that a version can arrive for a Tile that has since been removed. */
function setIdOfTile(id: string): ReferenceSet["id"] {
  return `set_${id.slice("tile_".length, id.lastIndexOf("_"))}`;
}

export function newTileId(tx: Transaction, set: ReferenceSet): TileId {
  return `tile_${set.id.slice("set_".length)}_${tx.count("tile")}`;
}

/** The Scenes in production that play at a Location. */
function locationScenes(film: Film, locationId: LocationId): Scene[] {
  return film.scenes.by("location_id", locationId).filter((scene) => !scene.omitted);
}

/** Whether a Location's set shows it from inside or outside: as the first Scene under that Lighting does. */
export function settingOf(film: Film, set: ReferenceSet): "interior" | "exterior" | undefined {
  const scenes = locationScenes(film, set.owner_id as LocationId);
  const setting = (scenes.find((scene) => scene.lighting_id === set.lighting_id) ?? scenes[0])?.setting;
  return setting === "interior_exterior" ? "exterior" : setting;
}

/** A Location's sets that its Scenes call for: one for each Lighting. */
export function neededLocationSets(film: Film, locationId: LocationId): ReferenceSet[] {
  const lightings = new Set(locationScenes(film, locationId).map((scene) => scene.lighting_id));
  return [...lightings].map((lightingId) => referenceSet(film, locationId, lightingId));
}

/** A Location's needed sets, then any other that has been worked on. */
export function locationSets(film: Film, locationId: LocationId): ReferenceSet[] {
  const begun = [undefined, ...film.lightings.all()]
    .map((lighting) => referenceSet(film, locationId, lighting?.id))
    .filter((set) => film.reference_sets.get(set.id) || film.versions.by("set_id", set.id).length > 0);
  return distinctSets([...neededLocationSets(film, locationId), ...begun]);
}

export function distinctSets(sets: readonly ReferenceSet[]): ReferenceSet[] {
  return [...new Map(sets.map((set) => [set.id, set])).values()];
}
