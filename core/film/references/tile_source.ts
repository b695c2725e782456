import { type Film, settingsOf } from "../../model/film.ts";
import type { ImageInput } from "../../model/job.ts";
import type { AspectRatio } from "../../model/project_settings.ts";
import type { ReferenceSet, Tile } from "../../model/reference_set.ts";
import { referenceSet } from "./active_lock.ts";
import { holdsPhoto, type Likeness, likenessBetween } from "./likeness.ts";
import { underEveryLighting } from "./location_sets.ts";
import { setupsOn } from "./places.ts";
import { type PlacedTile, setKind, tileNamed, tilesOf } from "./sets.ts";
import { comingJobs, currentVersion, tileVersions } from "./versions.ts";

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
  const job = comingJobs(film, tile).at(-1);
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
export function tileSource(film: Film, placed: PlacedTile, host: HostChoice): TileSource | undefined {
  const { set, tile } = placed;
  const at = set.tiles.findIndex((each) => each.id === tile.id);
  const own = tilesOf(set);
  const isPhoto = (each: PlacedTile): boolean => holdsPhoto(film, each.tile);
  const isSameAngle = (each: PlacedTile): boolean => tileNamed(each.set, tile.name) === each.tile;
  const { before, after } = otherLightings(film, set);
  const relit = [...before, ...after];
  const candidates = [
    ...relit.filter(isSameAngle).filter(isPhoto),
    // Once it has pictures, a Tile follows only the Lightings before its own, or two would each be made from the other.
    ...(tileVersions(film, tile).length > 0 ? before : relit).filter(isSameAngle),
    ...own.slice(0, at),
    ...own.slice(at + 1).filter(isPhoto),
    ...relit.filter(isPhoto),
    ...defaultLookTiles(film, set),
  ];
  for (const source of candidates) {
    const input = comingPicture(film, source.tile, host);
    if (input) return { input, likeness: likenessBetween(film, placed, source) };
  }
  return undefined;
}

/** The drawn Tiles of other Lightings that a photo of their angle has come too late for. */
export function drawnBeforePhoto(film: Film, { set, tile }: PlacedTile): PlacedTile[] {
  const { before, after } = otherLightings(film, set);
  return [...before, ...after].filter((other) =>
    tileNamed(other.set, tile.name) === other.tile && currentVersion(film, other.tile) && !holdsPhoto(film, other.tile)
  );
}

/** An angle that only another Lighting has asked for is not worth a render until a Setup here names it. */
export function isWanted(film: Film, { set, tile }: PlacedTile): boolean {
  return !tile.shared || setupsOn(film, set).some(({ angle }) => angle && tileNamed(set, angle) === tile);
}

/** People and costumes stand upright, objects are square, and a Location has the film's shape. */
export function tileAspectRatio(film: Film, set: ReferenceSet): AspectRatio {
  const kind = setKind(set);
  return kind === "location" ? settingsOf(film).aspect_ratio : kind === "prop" ? "1:1" : "3:4";
}

/** The Tiles of the same inside or outside under the Lightings that come before a set's, and after it. */
function otherLightings(film: Film, set: ReferenceSet): Record<"before" | "after", PlacedTile[]> {
  const sets = setKind(set) === "location" ? underEveryLighting(film, set) : [set];
  const at = sets.findIndex(({ id }) => id === set.id);
  return { before: sets.slice(0, at).flatMap(tilesOf), after: sets.slice(at + 1).flatMap(tilesOf) };
}

function defaultLookTiles(film: Film, set: ReferenceSet): PlacedTile[] {
  const defaultLook = film.characters.get(film.looks.get(set.owner_id)?.character_id)?.default_look_id;
  return defaultLook && defaultLook !== set.owner_id ? tilesOf(referenceSet(film, defaultLook)) : [];
}
