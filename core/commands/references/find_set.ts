import type { Entity } from "../../film/entities/entity.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import { findLighting, findScene, notFound } from "../../film/find.ts";
import { foldName } from "../../film/nearest.ts";
import { referenceSet } from "../../film/references/active_lock.ts";
import { sceneSets } from "../../film/references/scene_sets.ts";
import {
  distinctSets,
  locationSets,
  neededLocationSets,
  type PlacedTile,
  setById,
  setKind,
  setTitle,
} from "../../film/references/sets.ts";
import { productionScenes } from "../../film/script_order.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSet, Tile } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";

const OWNER_KINDS = ["character", "look", "wardrobe_item", "location", "prop"] as const;

export interface SetNames {
  owner: string;
  lighting?: string;
}

export interface SeveralSetNames {
  owners?: readonly string[];
  scenes?: readonly string[];
  all?: boolean;
  lighting?: string;
}

/** The one set that an owner means. A Location needs its Lighting only when it has several. */
export function findSet(film: Film, names: SetNames): ReferenceSet {
  const sets = namedSets(film, names);
  if (sets.length === 1) return sets[0];
  const valid = sets.map((set) => film.lightings.get(set.lighting_id)?.name ?? set.id);
  throw new StudioError(
    "invalid_input",
    `${names.owner} has a Reference set for each Lighting. Give lighting: ${valid.join(", ")}.`,
    valid,
  );
}

/** Every set under an owner. A Character's are its Looks, the default first, its Wardrobe and its voice. */
export function findOwnedSets(film: Film, names: SetNames): ReferenceSet[] {
  const named = namedSets(film, names);
  const entity = isSetId(names.owner) ? undefined : findOwner(film, names.owner);
  if (entity?.kind === "location" && !names.lighting) return distinctSets([...named, ...locationSets(film, entity.id)]);
  if (entity?.kind !== "character") return named;
  const owners = [
    ...film.looks.by("character_id", entity.id),
    ...film.wardrobe_items.by("character_id", entity.id),
    entity,
  ];
  return distinctSets([...named, ...owners.map(({ id }) => referenceSet(film, id))]);
}

/** The sets of several owners, or those that Scenes need. Default Looks come before the Looks made from them. */
export function findSeveralSets(
  film: Film,
  { owners = [], scenes = [], all, lighting }: SeveralSetNames,
): ReferenceSet[] {
  const wanted = all ? productionScenes(film) : scenes.map((scene) => findScene(film, scene));
  const sets = distinctSets([
    ...owners.flatMap((owner) => namedSets(film, { owner, lighting }, { mixed: true })),
    ...wanted.flatMap((scene) => sceneSets(film, scene)),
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
    throw new StudioError("invalid_input", `Say which Tile of ${setTitle(film, set)}: ${names.join(", ")}.`, names);
  }
  const tile = tileNamed(set, typed);
  if (tile) return tile;
  throw notFound(`${setTitle(film, set)} Tile`, typed, names, "update_reference_set to add one");
}

export function tileNamed(set: ReferenceSet, typed: string): Tile | undefined {
  return set.tiles.find((tile) => tile.id === typed || foldName(tile.name) === foldName(typed));
}

export function findPictureTile(film: Film, names: SetNames & { tile?: string }): PlacedTile {
  const set = requirePictures(film, findSet(film, names));
  return { set, tile: findTile(film, set, names.tile) };
}

export function requirePictures(film: Film, set: ReferenceSet): ReferenceSet {
  if (setKind(set) !== "voice") return set;
  throw new StudioError("invalid_input", `${setTitle(film, set)} holds audio, not pictures. Use import_voice_clip.`);
}

/** With `mixed`, the Lighting is for whichever of several owners are Locations. */
function namedSets(film: Film, { owner, lighting }: SetNames, { mixed = false } = {}): ReferenceSet[] {
  if (isSetId(owner)) {
    const set = setById(film, owner.trim().toLowerCase());
    if (!set) throw new StudioError("not_found", `There is no Reference set "${owner}". See get_reference_sets.`);
    if (lighting === undefined || mixed || findLighting(film, lighting).id === set.lighting_id) return [set];
    throw new StudioError("invalid_input", `${owner} is ${setTitle(film, set)}. Leave lighting out with a set's id.`);
  }
  const entity = findOwner(film, owner);
  if (entity.kind === "location") {
    if (lighting !== undefined) return [referenceSet(film, entity.id, findLighting(film, lighting).id)];
    const sets = [neededLocationSets(film, entity.id), locationSets(film, entity.id)].find((sets) => sets.length > 0);
    return sets ?? [referenceSet(film, entity.id, film.lightings.all()[0]?.id)];
  }
  if (lighting !== undefined && !mixed) {
    throw new StudioError(
      "invalid_input",
      `Only a Location takes lighting, and ${entity.name} is not one. Leave it out.`,
    );
  }
  return [referenceSet(film, entity.kind === "character" ? entity.default_look_id : entity.id)];
}

function findOwner(film: Film, typed: string): Exclude<Entity, { kind: "location_folder" }> {
  return findEntity(film, typed, OWNER_KINDS);
}

function isSetId(typed: string): boolean {
  return /^\s*set_[a-z]+_\d/i.test(typed);
}
