import type { Film } from "../../model/film.ts";
import type { Keyframe } from "../../model/keyframe.ts";
import type { ReferenceVersion } from "../../model/reference_version.ts";
import { setTitle } from "../references/sets.ts";

export function versionTitle(film: Film, { set_id, tile_id }: ReferenceVersion): string {
  const set = film.reference_sets.get(set_id);
  const tile = set?.tiles.find(({ id }) => id === tile_id);
  return set && tile ? `A version of ${setTitle(film, set)}: ${tile.name}` : "A version of a deleted Tile";
}

export function keyframeTitle(film: Film, { shot_id, anchor }: Keyframe): string {
  const shot = film.shots.get(shot_id);
  return `${anchor === "end" ? "An end" : "A start"} Keyframe of ${shot ? `Shot ${shot.label}` : "a deleted Shot"}`;
}
