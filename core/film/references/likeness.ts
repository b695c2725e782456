import type { Film } from "../../model/film.ts";
import type { ReferenceSet, Tile } from "../../model/reference_set.ts";
import type { ReferenceVersion } from "../../model/reference_version.ts";
import { foldName } from "../nearest.ts";
import { placeOf } from "./places.ts";
import { type PlacedTile, setKind, tileById } from "./sets.ts";
import { currentVersion } from "./versions.ts";

/** How the picture that a Tile is made from is related to it. */
export type Likeness =
  | "other_tile"
  | "other_look"
  | "other_lighting"
  | "other_tile_and_lighting"
  | "other_setting"
  | "other_picture";

/** A Tile whose picture does not follow from the one that it should match. */
export interface Mismatch extends PlacedTile {
  readonly model: PlacedTile;
}

export function likenessBetween(film: Film, target: PlacedTile, source: PlacedTile | undefined): Likeness {
  if (!source || source.tile.id === target.tile.id) return "other_picture";
  if (source.set.id === target.set.id) return "other_tile";
  if (source.set.owner_id === target.set.owner_id) {
    if (placeOf(film, source.set).setting !== placeOf(film, target.set).setting) return "other_setting";
    return foldName(source.tile.name) === foldName(target.tile.name) ? "other_lighting" : "other_tile_and_lighting";
  }
  const [one, other] = [source, target].map(({ set }) => film.looks.get(set.owner_id)?.character_id);
  return one && one === other ? "other_look" : "other_picture";
}

/** The Tile that an image is a version of, or was cropped into if it is a Source sheet with one such Tile. */
export function homeOfImage(film: Film, imageId: string): PlacedTile | undefined {
  const version = film.versions.get(imageId);
  if (version) return tileById(film, version.tile_id);
  const crops = film.versions.all()
    .filter(({ provenance }) => provenance.kind === "imported" && provenance.source_sheet_id === imageId);
  return new Set(crops.map(({ tile_id }) => tile_id)).size === 1 ? tileById(film, crops[0].tile_id) : undefined;
}

/** Whether a Tile's current picture was supplied, or is an edit of one that was. Others should follow it. */
export function holdsPhoto(film: Film, tile: Tile): boolean {
  const version = currentVersion(film, tile);
  return version !== undefined && editsBehind(film, version).at(-1)!.provenance.kind === "imported";
}

/** The Tiles of a set that would be locked showing another face, thing or place than the Tile they should match. */
export function mismatches(film: Film, set: ReferenceSet): Mismatch[] {
  if (setKind(set) === "voice") return [];
  const filled = set.tiles.filter((tile) => currentVersion(film, tile));
  return filled.flatMap((tile) => {
    const homes = sourcesOf(film, tile).flatMap((source) => {
      const home = tileById(film, source.tile_id);
      return home && likenessBetween(film, { set, tile }, home) !== "other_picture" ? [{ source, ...home }] : [];
    });
    if (homes.some((home) => currentVersion(film, home.tile)?.file.sha256 === home.source.file.sha256)) return [];
    const replaced = homes.find((home) => currentVersion(film, home.tile));
    if (replaced) return [{ set, tile, model: { set: replaced.set, tile: replaced.tile } }];

    // Drawn from words alone it is somebody new, unless the first Tile was then made from it.
    const [first] = filled;
    const isStranger = tile !== first && isFromWords(film, tile) &&
      !sourcesOf(film, first).some(({ tile_id }) => tile_id === tile.id);
    return isStranger ? [{ set, tile, model: { set, tile: first } }] : [];
  });
}

/** The versions of other Tiles that went into a Tile's current picture. */
function sourcesOf(film: Film, tile: Tile): ReferenceVersion[] {
  return editsBehind(film, currentVersion(film, tile)!).flatMap(referencesOf)
    .flatMap((id) => film.versions.get(id) ?? []).filter(({ tile_id }) => tile_id !== tile.id);
}

function isFromWords(film: Film, tile: Tile): boolean {
  const chain = editsBehind(film, currentVersion(film, tile)!);
  return chain.at(-1)!.provenance.kind === "generated" && chain.flatMap(referencesOf).length === chain.length - 1;
}

/** A version, then each earlier one of its Tile that it was made from. */
function editsBehind(film: Film, version: ReferenceVersion): ReferenceVersion[] {
  const earlier = film.versions.get(referencesOf(version)[0]);
  return earlier?.tile_id === version.tile_id ? [version, ...editsBehind(film, earlier)] : [version];
}

function referencesOf({ provenance }: ReferenceVersion): readonly string[] {
  return "references" in provenance ? provenance.references : [];
}
