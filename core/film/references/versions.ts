import type { Film } from "../../model/film.ts";
import type { Tile } from "../../model/reference_set.ts";
import type { ReferenceVersion } from "../../model/reference_version.ts";

/** A Tile's versions, oldest first. */
export function tileVersions(film: Film, tile: Tile): ReferenceVersion[] {
  return film.versions.by("tile_id", tile.id);
}

/** The version that the next lock would freeze: the chosen one, else the newest. */
export function currentVersion(film: Film, tile: Tile): ReferenceVersion | undefined {
  return film.versions.get(tile.chosen_version_id) ?? tileVersions(film, tile).at(-1);
}
