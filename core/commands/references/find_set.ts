import type { Notice } from "../../../notices/notice.ts";
import type { Entity } from "../../film/entities/entity.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import { findLighting, findScene, notFound } from "../../film/find.ts";
import { referenceSet } from "../../film/references/active_lock.ts";
import {
  distinctSets,
  isBegun,
  locationSets,
  neededLocationSets,
  ownSet,
} from "../../film/references/location_sets.ts";
import { placeOf, placesAt } from "../../film/references/places.ts";
import { sceneSets, sceneVoices } from "../../film/references/scene_sets.ts";
import { setNotices } from "../../film/references/set_notices.ts";
import { type PlacedTile, setById, setKind, setTitle, tileNamed } from "../../film/references/sets.ts";
import { lookVoice } from "../../film/references/voices.ts";
import { productionScenes } from "../../film/script_order.ts";
import type { Film } from "../../model/film.ts";
import type { LocationId } from "../../model/ids.ts";
import type { ReferenceSet, Setting, Tile } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";

const OWNER_KINDS = ["character", "look", "wardrobe_item", "location", "prop"] as const;

export interface SetNames {
  owner: string;
  lighting?: string;
  setting?: Setting;
}

export interface SeveralSetNames extends Omit<SetNames, "owner"> {
  owners?: readonly string[];
  scenes?: readonly string[];
  all?: boolean;
}

/**
 * The one set that an owner means. A Location needs its Lighting only when it has several, and its setting only
 * for its second set under that Lighting.
 */
export function findSet(film: Film, names: SetNames): ReferenceSet {
  const sets = namedSets(film, names);
  const valid = [...new Set(sets.map((set) => film.lightings.get(set.lighting_id)?.name ?? set.id))];
  if (valid.length === 1) return sets.find((set) => !set.setting) ?? sets[0];
  throw new StudioError("invalid_input", setNotices.lighting_needed({ typed: names.owner, lightings: valid }), valid);
}

/** Says so when names that fit both the inside and the outside of a Location were taken to mean the first of them. */
export function otherHalfNotice(film: Film, names: SetNames): Notice | undefined {
  const sets = namedSets(film, names);
  const [set, other] = [sets.find((set) => !set.setting), sets.find((set) => set.setting)];
  return set && other && setNotices.other_half_left({ film, set, other });
}

/** Every set under an owner. A Character's are its Looks, the default first, its Wardrobe and its voices. */
export function findOwnedSets(film: Film, names: SetNames): ReferenceSet[] {
  const named = namedSets(film, names);
  const entity = isSetId(names.owner) ? undefined : findOwner(film, names.owner);
  if (entity?.kind === "location" && !names.lighting) {
    const begun = locationSets(film, entity.id).filter((set) => shows(film, set, names));
    return distinctSets([...named, ...begun]);
  }
  if (entity?.kind !== "character") return named;
  const owners = [
    ...film.looks.by("character_id", entity.id),
    ...film.wardrobe_items.by("character_id", entity.id),
    entity,
  ];
  const voices = film.looks.by("character_id", entity.id).map(({ id }) => lookVoice(film, id))
    .filter((set) => isBegun(film, set));
  return distinctSets([...named, ...owners.map(({ id }) => referenceSet(film, id)), ...voices]);
}

/** The sets of several owners, or those that Scenes need. Default Looks come before the Looks made from them. */
export function findSeveralSets(
  film: Film,
  { owners = [], scenes = [], all, lighting, setting }: SeveralSetNames,
  { voices = false } = {},
): ReferenceSet[] {
  const wanted = all ? productionScenes(film) : scenes.map((scene) => findScene(film, scene));
  const sets = distinctSets([
    ...owners.flatMap((owner) => namedSets(film, { owner, lighting, setting }, { mixed: true })),
    ...wanted.flatMap((scene) => sceneSets(film, scene)),
    ...voices ? wanted.flatMap((scene) => sceneVoices(film, scene)) : [],
  ]);
  const isLaterLook = ({ owner_id }: ReferenceSet): boolean => {
    const look = film.looks.get(owner_id);
    return look !== undefined && film.characters.require(look.character_id).default_look_id !== look.id;
  };
  return [...sets.filter((set) => !isLaterLook(set)), ...sets.filter(isLaterLook)];
}

/** A Tile by its name or id. It need not be named when it is the set's only one. */
export function findTile(film: Film, set: ReferenceSet, typed: string | undefined): Tile {
  const names = set.tiles.map((tile) => tile.name);
  if (typed === undefined) {
    if (set.tiles.length === 1) return set.tiles[0];
    throw new StudioError("invalid_input", setNotices.tile_needed({ film, set }), names);
  }
  const tile = tileNamed(set, typed);
  if (tile) return tile;
  throw notFound(`${setTitle(film, set)} Tile`, typed, names, "update_reference_set to add one");
}

export function findPictureTile(film: Film, names: SetNames & { tile?: string }): PlacedTile {
  const set = requirePictures(film, findSet(film, names));
  return { set, tile: findTile(film, set, names.tile) };
}

export function requirePictures(film: Film, set: ReferenceSet): ReferenceSet {
  if (setKind(set) !== "voice") return set;
  throw new StudioError("invalid_input", setNotices.set_holds_audio({ film, set }));
}

/** With `mixed`, the Lighting and setting are for whichever of several owners are Locations. */
function namedSets(film: Film, names: SetNames, { mixed = false } = {}): ReferenceSet[] {
  const { owner, lighting, setting } = names;
  const extra = mixed ? undefined : lighting !== undefined ? "lighting" : setting && "setting";
  if (isSetId(owner)) {
    const set = setById(film, owner.trim().toLowerCase());
    if (!set) throw new StudioError("not_found", setNotices.set_unknown({ typed: owner }));
    if (!extra || shows(film, set, names)) return [set];
    throw new StudioError("invalid_input", setNotices.set_named_twice({ film, set, argument: extra }));
  }
  const entity = findOwner(film, owner);
  if (entity.kind === "location") return namedLocationSets(film, entity.id, names);
  if (extra) {
    throw new StudioError("invalid_input", setNotices.only_for_locations({ name: entity.name, argument: extra }));
  }
  return [referenceSet(film, entity.kind === "character" ? entity.default_look_id : entity.id)];
}

/** Those that fit the names among the sets that Scenes need, else among those begun, else a new one. */
function namedLocationSets(film: Film, location: LocationId, names: SetNames): ReferenceSet[] {
  const { setting } = names;
  // Naming the setting is how the other half of a picture that serves both is begun.
  const needed = setting
    ? distinctSets(placesAt(film, location).map((place) => ownSet(film, place)))
    : neededLocationSets(film, location);
  const known = locationSets(film, location);
  const found = [needed, known].map((sets) => sets.filter((set) => shows(film, set, names)))
    .find((sets) => sets.length > 0);
  if (found) return found;
  const lighting = names.lighting === undefined
    ? known[0]?.lighting_id ?? film.lightings.all()[0]?.id
    : findLighting(film, names.lighting).id;
  return [ownSet(film, { location, lighting, setting })];
}

function shows(film: Film, set: ReferenceSet, { lighting, setting }: SetNames): boolean {
  return (lighting === undefined || findLighting(film, lighting).id === set.lighting_id) &&
    (!setting || setting === placeOf(film, set).setting);
}

function findOwner(film: Film, typed: string): Exclude<Entity, { kind: "location_folder" }> {
  return findEntity(film, typed, OWNER_KINDS);
}

function isSetId(typed: string): boolean {
  return /^\s*set_[a-z]+_\d/i.test(typed);
}
