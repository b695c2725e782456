import type { Film } from "../../model/film.ts";
import type { VersionId } from "../../model/ids.ts";
import type { Job } from "../../model/job.ts";
import type { Tile } from "../../model/reference_set.ts";
import type { ReferenceVersion } from "../../model/reference_version.ts";
import { pendingJobs } from "../takes/take_status.ts";

/** A Tile's versions, oldest first. */
export function tileVersions(film: Film, tile: Tile): ReferenceVersion[] {
  return film.versions.by("tile_id", tile.id);
}

/** A version's place in its Tile's strip, from 1, by which people know it. */
export function versionNumber(film: Film, version: ReferenceVersion): number {
  return film.versions.by("tile_id", version.tile_id).findIndex(({ id }) => id === version.id) + 1;
}

/** The version that the next lock would freeze: the chosen one, else the newest that has not been passed over. */
export function currentVersion(film: Film, tile: Tile): ReferenceVersion | undefined {
  return film.versions.get(tile.chosen_version_id) ??
    tileVersions(film, tile).findLast((version) => !isPassedOver(tile, version));
}

/** The waiting Jobs whose pictures have not been passed over. */
export function comingJobs(film: Film, tile: Tile): Job[] {
  return pendingJobs(film, tile.id).filter(({ id }) => !tile.passed_over?.includes(id));
}

/**
 * A Tile with this version current, or with none. What is newer, or on its way, is passed over. A picture that is asked
 * for afterwards still takes its place, which it would not if this one were chosen.
 */
export function settledOn(film: Film, tile: Tile, versionId: VersionId | undefined): Tile {
  const ids = tileVersions(film, tile).map(({ id }) => id);
  const newer = versionId ? ids.slice(ids.indexOf(versionId) + 1) : ids;
  const passed = [...newer, ...pendingJobs(film, tile.id).map(({ id }) => id)];
  return { ...withNewest(tile), ...(passed.length > 0 && { passed_over: passed }) };
}

/** A Tile whose newest version is current, whichever that comes to be. */
export function withNewest({ chosen_version_id: _, passed_over: __, ...tile }: Tile): Tile {
  return tile;
}

function isPassedOver({ passed_over }: Tile, version: ReferenceVersion): boolean {
  return passed_over?.some((id) => id === version.id || id === version.job_id) ?? false;
}
