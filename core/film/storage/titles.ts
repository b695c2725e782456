import type { Film } from "../../model/film.ts";
import type { Keyframe } from "../../model/keyframe.ts";
import type { ReferenceVersion } from "../../model/reference_version.ts";
import { setTitle, tileById } from "../references/sets.ts";

export function versionTitle(film: Film, { tile_id }: ReferenceVersion): string {
  const home = tileById(film, tile_id);
  return home ? `A version of ${setTitle(film, home.set)}: ${home.tile.name}` : "A version of a deleted Tile";
}

export function keyframeTitle(film: Film, { shot_id, anchor }: Keyframe): string {
  const shot = film.shots.get(shot_id);
  return `${anchor === "end" ? "An end" : "A start"} Keyframe of ${shot ? `Shot ${shot.label}` : "a deleted Shot"}`;
}
