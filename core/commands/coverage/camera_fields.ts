import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { directingNotices } from "../../film/coverage/directing_notices.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import type { Film } from "../../model/film.ts";
import type { Location } from "../../model/location.ts";
import { SETTINGS } from "../../model/reference_set.ts";
import { CAMERA_HEIGHTS, CAMERA_MOVEMENTS, SHOT_SIZES, SIDES } from "../../model/setup.ts";
import { idArgument, nameArgument } from "../arguments.ts";
import { noteArgument } from "./arguments.ts";

/** Where a camera stands and how it sees. They are described once, on direct_scene, as every byte is sent to every agent. */
export const cameraFields = {
  location: nameArgument,
  setting: z.enum(SETTINGS),
  lighting: idArgument,
  size: z.enum(SHOT_SIZES),
  looks: z.enum(SIDES),
  height: z.enum(CAMERA_HEIGHTS),
  movement: z.enum(CAMERA_MOVEMENTS),
  extras: noteArgument,
};

/** Any name may be that of a new place, but an id that names nothing is a mistake. */
export function placeName(film: Film, typed: string): string {
  return /^[a-z]+_\d+$/i.test(typed) ? findEntity(film, typed, ["location"]).name : typed;
}

/** A slip of the pen would otherwise quietly make a second Location, with none of the first one's pictures. */
export function newPlaces(film: Film, before: readonly Location[]): Notice[] {
  return film.locations.all().slice(before.length).map((location) => directingNotices.location_added({ location }));
}
