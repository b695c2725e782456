import { atlasRowLength } from "../../../media/image/mod.ts";
import type { Film } from "../../model/film.ts";
import type { AtlasId, LookId, VersionId, WardrobeItemId } from "../../model/ids.ts";
import { activeLock } from "./active_lock.ts";
import { type HeldImage, heldImage } from "./held_image.ts";

/** The longer side of an Atlas, in pixels. */
export const DEFAULT_ATLAS_SIZE = 2048;
export const MIN_ATLAS_SIZE = 256;
export const MAX_ATLAS_SIZE = 4096;
export const MAX_ATLAS_LOOKS = 12;

/** Each further picture in a column makes every face smaller. */
const MAX_PICTURES_OF_ONE_PERSON = 3;

export interface AtlasMember {
  readonly look: LookId;
  readonly wardrobe?: WardrobeItemId;
}

export interface AtlasPerson extends AtlasMember {
  /** Where they stand, for a prompt: "the left column". */
  readonly place: string;
  /** Top to bottom: the Look's locked Tiles, then the Wardrobe item's first. */
  readonly versions: readonly VersionId[];
}

/** The locked Tiles of several Looks, with their Wardrobe, packed into one picture. */
export interface Atlas {
  /** Spells out the size and the versions (`atlas_2048_1.2-3.4`), so the picture follows from the id alone. */
  readonly id: AtlasId;
  readonly size: number;
  readonly people: readonly AtlasPerson[];
  readonly rehearsal: boolean;
}

/** The Atlas of these Looks under today's locks. An unlocked Look or Wardrobe item is left out. */
export function planAtlas(film: Film, members: readonly AtlasMember[], size = DEFAULT_ATLAS_SIZE): Atlas | undefined {
  const locked = members.filter((member) => activeLock(film, member.look));
  if (locked.length === 0) return undefined;

  const people = locked.map(({ look, wardrobe }, index): AtlasPerson => {
    const costume = wardrobe ? activeLock(film, wardrobe)?.tiles.slice(0, 1) ?? [] : [];
    const tiles = [...activeLock(film, look)!.tiles.slice(0, MAX_PICTURES_OF_ONE_PERSON - costume.length), ...costume];
    return {
      look,
      ...(costume.length > 0 && { wardrobe }),
      place: placeInAtlas(index, locked.length),
      versions: tiles.map((tile) => tile.version_id),
    };
  });
  const columns = people.map((person) => person.versions.map((id) => id.slice("version_".length)).join("."));
  const rehearsal = people.some((person) => person.versions.some((id) => film.versions.get(id)?.rehearsal));
  return { id: `atlas_${size}_${columns.join("-")}`, size, people, rehearsal };
}

/** The size and the pictures that an Atlas id spells out, if the Project holds them all. */
export function atlasContents(film: Film, id: string): { size: number; columns: HeldImage[][] } | undefined {
  const [, size, spelled] = id.match(/^atlas_(\d+)_([\d.-]+)$/) ?? [];
  if (!spelled || Number(size) < MIN_ATLAS_SIZE || Number(size) > MAX_ATLAS_SIZE) return undefined;

  const columns = spelled.split("-").map((column) => column.split(".").map((n) => heldImage(film, `version_${n}`)));
  const complete = (column: (HeldImage | undefined)[]): column is HeldImage[] =>
    column.length <= MAX_PICTURES_OF_ONE_PERSON && !column.includes(undefined);
  return columns.length <= MAX_ATLAS_LOOKS && columns.every(complete) ? { size: Number(size), columns } : undefined;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

function placeInAtlas(index: number, people: number): string {
  if (people === 1) return "the only column";
  if (people === 2) return `the ${["left", "right"][index]} column`;
  if (people === 3) return `the ${["left", "middle", "right"][index]} column`;
  const across = atlasRowLength(people);
  const column = `the ${ORDINALS[index % across]} column from the left`;
  return across === people ? column : `${column} in the ${index < across ? "upper" : "lower"} half`;
}
