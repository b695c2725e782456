import type { Film } from "../../model/film.ts";
import type { LightingId, LocationId, ReferenceSetId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { ReferenceSet, Setting } from "../../model/reference_set.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { Transaction } from "../../model/transaction.ts";
import { setLock } from "./active_lock.ts";

// Under each Lighting a Location has two Reference sets. The first, `set_location_1_lighting_2`, shows whichever of
// inside and outside was needed first. The second has the other one's name at the end of its id.

/** What a picture of a Location has to show. With no `setting`, the first set will do. */
export interface Place {
  readonly location: LocationId;
  readonly setting?: Setting;
  readonly lighting?: LightingId;
}

/** As much of a Setup as says where it is. */
export type Stand = Pick<Setup, "scene_id" | "location_id" | "setting" | "lighting_id">;

/** A Scene that is both inside and out is seen, as it is lit, from outside. */
export function scenePlace({ location_id, setting, lighting_id }: Scene): Place | undefined {
  return location_id &&
    { location: location_id, setting: setting === "interior_exterior" ? "exterior" : setting, lighting: lighting_id };
}

/** Where a Setup's camera stands. */
export function setupPlace(film: Film, setup: Stand): Place | undefined {
  return scenePlace(sceneFrom(film, setup));
}

/** A Setup's Scene as it is from there: in the Setup's own place and light, where it has them. It is never stored. */
export function sceneFrom(film: Film, { scene_id, location_id, setting, lighting_id }: Stand): Scene {
  const scene = film.scenes.require(scene_id);
  if (!location_id && !setting && !lighting_id) return scene;
  return {
    ...scene,
    ...(location_id && location_id !== scene.location_id && { location_id, ambience: undefined }),
    ...(setting && { setting }),
    ...(lighting_id && { lighting_id }),
  };
}

/** Each way that the Scenes in production and then their Setups see a Location, in the order that they were made. */
export const placesAt: (film: Film, location: LocationId) => readonly Place[] = memoized((film, location) => {
  const apart = setupsAt(film, location).filter((setup) => setup.location_id ?? setup.setting ?? setup.lighting_id);
  const places = [...film.scenes.by("location_id", location), ...apart.map((setup) => sceneFrom(film, setup))]
    .flatMap((scene) => scene.omitted ? [] : scenePlace(scene) ?? []);
  return [...new Map(places.map((place) => [`${place.lighting} ${place.setting}`, place])).values()];
});

function setupsAt(film: Film, location: string): Setup[] {
  const atHome = film.scenes.by("location_id", location).flatMap((scene) => film.setups.by("scene_id", scene.id));
  return [...atHome.filter((setup) => !setup.location_id), ...film.setups.by("location_id", location)];
}

/** The Setups that are sent a Location's set, or will be once it is locked. */
export function setupsOn(film: Film, set: ReferenceSet): Setup[] {
  return setupsAt(film, set.owner_id)
    .filter((setup) => {
      const place = setupPlace(film, setup);
      return place && [ownSetId(film, place), sentSetId(film, place)].includes(set.id);
    });
}

export function otherSetting(setting: Setting): Setting {
  return setting === "interior" ? "exterior" : "interior";
}

export function firstSetId({ location, lighting }: Place): ReferenceSetId {
  return lighting ? `set_${location}_${lighting}` : `set_${location}`;
}

/** The set that is meant to show a place. */
export function ownSetId(film: Film, place: Place): ReferenceSetId {
  const isFirst = !place.setting || place.setting === firstSetting(film, place);
  return isFirst ? firstSetId(place) : `${firstSetId(place)}_${place.setting}`;
}

/** The set that a place's Shots are sent: its own, unless a picture from format 1 still stands in. */
export function sentSetId(film: Film, place: Place): ReferenceSetId {
  const own = ownSetId(film, place);
  if (!place.setting) return own;
  const first = firstSetId(place);
  const fixed = film.first_settings.get(first);
  if (fixed ? !fixed.serves_both : own === first) return own;
  const other = ownSetId(film, { ...place, setting: otherSetting(place.setting) });
  return !setLock(film, own) && setLock(film, other) ? other : own;
}

/** The place that a Location's set shows. */
export function placeOf(film: Film, set: ReferenceSet): Place {
  const place = { location: set.owner_id as LocationId, lighting: set.lighting_id };
  return { ...place, setting: set.setting ?? firstSetting(film, place) };
}

/** Call before any work on a set. It fixes which of a Location's two sets is the inside. */
export function fixSetting(tx: Transaction, set: ReferenceSet): void {
  const { film } = tx;
  if (!film.locations.get(set.owner_id)) return;
  const place = placeOf(film, set);
  const id = firstSetId(place);
  const fixed = film.first_settings.get(id);
  if (fixed?.setting) return;
  const setting = set.setting ? otherSetting(set.setting) : place.setting;
  const servesBoth = !fixed && setting && setLock(film, id) && film.scenes.by("location_id", place.location)
    .some((scene) => scene.lighting_id === place.lighting && scenePlace(scene)?.setting === otherSetting(setting));
  if (!fixed || setting) tx.put("first_settings", { id, setting, ...(servesBoth && { serves_both: true }) });
}

/** Until it is fixed, it is that of the first Scene under the Lighting, or else of the first at the Location. */
function firstSetting(film: Film, place: Place): Setting | undefined {
  const fixed = film.first_settings.get(firstSetId(place))?.setting;
  if (fixed) return fixed;
  const seen = placesAt(film, place.location).filter(({ setting }) => setting);
  return (seen.find(({ lighting }) => lighting === place.lighting) ?? seen[0])?.setting;
}
