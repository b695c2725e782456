import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { addLocation } from "../entities/add_entity.ts";
import { locationNamed } from "../entities/names.ts";
import { notFound } from "../find.ts";
import { foldName } from "../nearest.ts";
import { anglesAt } from "../references/location_sets.ts";
import { placesAt, setupPlace, type Stand } from "../references/places.ts";
import { coverageNotices } from "./coverage_notices.ts";
import type { ListedSetup } from "./shot_list.ts";

export type Standpoint = Pick<Setup, "location_id" | "setting" | "lighting_id">;

/**
 * What a Setup records of its place: only what differs from its Scene, so that the rest follows the Scene. A Location
 * that the film does not know is added. Another Location is inside or outside as the film first shows it.
 */
export function standAt(
  tx: Transaction,
  scene: Scene,
  { location: name, setting, lighting_id }: Pick<ListedSetup, "location" | "setting" | "lighting_id">,
): Standpoint {
  const { film } = tx;
  const location = name ? film.locations.get(name) ?? locationNamed(film, name) ?? addLocation(tx, name) : undefined;
  const elsewhere = location?.id === scene.location_id ? undefined : location?.id;
  const side = setting ?? (elsewhere && placesAt(film, elsewhere).find((place) => place.setting)?.setting);
  return {
    location_id: elsewhere,
    setting: elsewhere || side !== scene.setting ? side : undefined,
    lighting_id: lighting_id === scene.lighting_id ? undefined : lighting_id,
  };
}

/** The name of the Tile that is meant, among those of the place where a Setup stands. */
export function findAngle(film: Film, setup: Stand, typed: string): string {
  const place = setupPlace(film, setup);
  if (!place) {
    const scene = film.scenes.require(setup.scene_id);
    throw new StudioError("refused", coverageNotices.no_location_for_angle({ scene }));
  }
  const tiles = anglesAt(film, place);
  const tile = tiles.find(({ id, name }) => id === typed || foldName(name) === foldName(typed));
  if (tile) return tile.name;
  throw notFound("angle", typed, [...new Set(tiles.map(({ name }) => name))], "update_reference_set to add a Tile");
}
