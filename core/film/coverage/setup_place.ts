import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { Transaction } from "../../model/transaction.ts";
import { addLocation } from "../entities/add_entity.ts";
import { locationNamed } from "../entities/names.ts";
import { placesAt } from "../references/places.ts";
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
