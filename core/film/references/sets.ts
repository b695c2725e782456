import type { Film } from "../../model/film.ts";
import { isId, type ReferenceSetId, type TileId } from "../../model/ids.ts";
import type { ReferenceSet, Setting, Tile } from "../../model/reference_set.ts";
import type { Transaction } from "../../model/transaction.ts";
import { foldName } from "../nearest.ts";
import { referenceSet, tileIdIn } from "./active_lock.ts";
import { hasOtherHalf, ownSet } from "./location_sets.ts";
import { fixSetting, placeOf } from "./places.ts";
import { lookVoice } from "./voices.ts";

export type SetKind = "look" | "wardrobe_item" | "prop" | "location" | "voice";

/** A Tile with the set that holds it. */
export interface PlacedTile {
  readonly set: ReferenceSet;
  readonly tile: Tile;
}

export function setKind({ owner_id: owner, voice }: ReferenceSet): SetKind {
  if (voice) return "voice";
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
    if (set.voice) return `${character.name}'s voice (${look.name})`;
    return character.default_look_id === owner ? character.name : `${character.name} (${look.name})`;
  }
  if (isId("wardrobe", owner)) {
    const item = film.wardrobe_items.require(owner);
    return `${film.characters.require(item.character_id).name}'s ${item.name}`;
  }
  if (isId("prop", owner)) return film.props.require(owner).name;
  if (isId("character", owner)) return `${film.characters.require(owner).name}'s voice`;
  const { name } = film.locations.require(owner);
  const which = placeLabel(film, set);
  return which ? `${name} (${which})` : name;
}

/** What tells a Location's set from its others: "Night", or "interior, Night" where it has both. */
export function placeLabel(film: Film, set: ReferenceSet): string {
  const setting = hasOtherHalf(film, set) && placeOf(film, set).setting;
  return [setting, film.lightings.get(set.lighting_id)?.name].filter(Boolean).join(", ");
}

/** The set with this id, stored or not, unless its owner or Lighting is gone. */
export function setById(film: Film, id: string): ReferenceSet | undefined {
  const speaking = film.looks.get(id.match(/^set_(look_\d+)_voice$/)?.[1]);
  if (speaking) return lookVoice(film, speaking.id);
  const [, owner, lighting, setting] =
    id.match(/^set_([a-z]+_[^_]+)(?:_(lighting_[^_]+))?(?:_(interior|exterior))?$/) ?? [];
  const location = film.locations.get(owner)?.id;
  if (location) {
    const light = film.lightings.get(lighting)?.id;
    return light === lighting ? ownSet(film, { location, lighting: light, setting: setting as Setting }) : undefined;
  }
  const sole = film.looks.get(owner) ?? film.wardrobe_items.get(owner) ?? film.props.get(owner) ??
    film.characters.get(owner);
  return sole && !lighting && !setting ? referenceSet(film, sole.id) : undefined;
}

/** For an id that cannot dangle. */
export function requireSet(film: Film, id: ReferenceSetId): ReferenceSet {
  const set = setById(film, id);
  if (!set) throw new Error(`The Reference set ${id} has no owner.`);
  return set;
}

/** The Tile with this id, unless it or its set's owner has been removed, which hides its versions. */
export function tileById(film: Film, id: string): PlacedTile | undefined {
  const set = setById(film, setIdOfTile(id));
  const tile = set?.tiles.find((tile) => tile.id === id);
  return set && tile && { set, tile };
}

function setIdOfTile(id: string): ReferenceSet["id"] {
  return `set_${id.slice("tile_".length, id.lastIndexOf("_"))}`;
}

export function newTileId(tx: Transaction, set: ReferenceSet): TileId {
  return tileIdIn(set.id, tx.count("tile"));
}

export function tilesOf(set: ReferenceSet): PlacedTile[] {
  return set.tiles.map((tile) => ({ set, tile }));
}

export function withTile(set: ReferenceSet, changed: Tile): ReferenceSet {
  return { ...set, tiles: set.tiles.map((tile) => tile.id === changed.id ? changed : tile) };
}

export function tileNamed(set: ReferenceSet, typed: string): Tile | undefined {
  return set.tiles.find((tile) => tile.id === typed || foldName(tile.name) === foldName(typed));
}

/** Stores a change to a set. */
export function putSet(tx: Transaction, set: ReferenceSet): ReferenceSet {
  fixSetting(tx, set);
  return tx.put("reference_sets", set);
}
