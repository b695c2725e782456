import { type Film, settingsOf } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import type { ImageInput } from "../../model/job.ts";
import type { AspectRatio } from "../../model/project_settings.ts";
import type { ReferenceSet, Tile } from "../../model/reference_set.ts";
import { pendingJobs } from "../takes/take_status.ts";
import { referenceSet } from "./active_lock.ts";
import { locationSets, type PlacedTile, setKind, settingOf } from "./sets.ts";
import type { Likeness } from "./tile_prompt.ts";
import { currentVersion } from "./versions.ts";

export interface HostChoice {
  /** A real host is in use, so what was made in rehearsal does not count. */
  readonly realHost: boolean;
}

/** The picture that a new version is made from, so that it shows the same person, place or thing. */
export interface TileSource {
  readonly input: ImageInput;
  readonly likeness: Likeness;
}

/** The picture that will be a Tile's current one once its waiting Jobs are done. */
export function comingPicture(film: Film, tile: Tile, { realHost }: HostChoice): ImageInput | undefined {
  const job = pendingJobs(film, tile.id).at(-1);
  const version = currentVersion(film, tile);
  const usable = version && !(version.rehearsal && realHost)
    ? { image: version.id, file: version.file.path }
    : undefined;
  if (usable && tile.chosen_version_id) return usable;
  return job ? { job: job.id } : usable;
}

/**
 * What a Tile is generated from. A set's first Tile comes from words, so that generating it again can recast the part,
 * unless a likeness was imported into another Tile, or exists in the default Look or under another Lighting.
 */
export function tileSource(film: Film, { set, tile }: PlacedTile, host: HostChoice): TileSource | undefined {
  const place = set.tiles.findIndex((each) => each.id === tile.id);
  const imported = set.tiles.slice(place + 1).filter((later) =>
    currentVersion(film, later)?.provenance.kind === "imported"
  );
  const relit = otherLightings(film, set).flatMap((other) => other.tiles.filter((each) => each.name === tile.name));
  const candidates: readonly (readonly [Likeness, readonly Tile[]])[] = [
    ["other_lighting", relit],
    ["other_tile", [...set.tiles.slice(0, place), ...imported]],
    ["other_look", defaultLookTiles(film, set)],
  ];
  for (const [likeness, tiles] of candidates) {
    const input = tiles.map((each) => comingPicture(film, each, host)).find(Boolean);
    if (input) return { input, likeness };
  }
  return undefined;
}

/** People and costumes stand upright, objects are square, and a Location has the film's shape. */
export function tileAspectRatio(film: Film, set: ReferenceSet): AspectRatio {
  const kind = setKind(set);
  return kind === "location" ? settingsOf(film).aspect_ratio : kind === "prop" ? "1:1" : "3:4";
}

/** The sets of the same Location to relight from: all the others while this one is empty, then only those before it. */
function otherLightings(film: Film, set: ReferenceSet): ReferenceSet[] {
  if (!isId("location", set.owner_id)) return [];
  const sets = locationSets(film, set.owner_id).filter((other) => settingOf(film, other) === settingOf(film, set));
  const begun = film.versions.by("set_id", set.id).length > 0;
  return begun
    ? sets.slice(0, sets.findIndex((each) => each.id === set.id))
    : sets.filter((each) => each.id !== set.id);
}

function defaultLookTiles(film: Film, set: ReferenceSet): readonly Tile[] {
  const defaultLook = film.characters.get(film.looks.get(set.owner_id)?.character_id)?.default_look_id;
  return defaultLook && defaultLook !== set.owner_id ? referenceSet(film, defaultLook).tiles : [];
}
