import type { Place, Remedy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSet, Setting, Tile } from "../../model/reference_set.ts";
import { listSome } from "../wording.ts";
import { otherSetting, placeOf } from "./places.ts";
import { setTitle } from "./sets.ts";

export interface OfSet {
  readonly film: Film;
  readonly set: ReferenceSet;
}

export interface OfSets {
  readonly film: Film;
  readonly sets: readonly ReferenceSet[];
}

export interface OfTile extends OfSet {
  readonly tile: Tile;
}

export function titlesOf({ film, sets }: OfSets): string {
  return listSome([...new Set(sets.map((set) => setTitle(film, set)))]);
}

export function linkTo(label: string, set: ReferenceSet, tile?: Tile): Remedy {
  const place: Place = { screen: "references", entity: set.id, ...(tile && { tile: tile.id }) };
  return { label, place };
}

export const TO_THE_QUEUE: Remedy = { label: "See the Queue", place: { screen: "queue" } };

const SIDES: Readonly<Record<Setting, string>> = { interior: "inside", exterior: "outside" };

/** Naming a Reference set, and changing its Tiles. */
export const setNotices = defineNotices({
  set_unknown: ({ typed }: { typed: string }) => ({
    agent: `There is no Reference set "${typed}". See get_reference_sets.`,
    window: "Those references are gone. What they belonged to may have been merged or deleted.",
  }),
  lighting_needed: ({ typed, lightings }: { typed: string; lightings: readonly string[] }) => ({
    agent: `${typed} has a Reference set for each Lighting. Give lighting: ${lightings.join(", ")}.`,
    window: "This Location has pictures for more than one Lighting. Choose which.",
  }),
  set_named_twice: ({ film, set, argument }: OfSet & { argument: string }) => ({
    agent: `${set.id} is ${setTitle(film, set)}. Leave ${argument} out with a set's id.`,
    window: `These are the references of ${setTitle(film, set)}, not the ones that were asked for.`,
  }),
  only_for_locations: ({ name, argument }: { name: string; argument: string }) => ({
    agent: `Only a Location takes ${argument}, and ${name} is not one. Leave it out.`,
    window: `${name} is not a Location, so it has no Lighting, inside or outside.`,
  }),
  owner_needed: () => ({
    agent: "tile, lighting and setting need an owner.",
    window: "Choose whose references to show.",
  }),
  tile_needed: ({ film, set }: OfSet) => ({
    both: `Say which Tile of ${setTitle(film, set)}: ${set.tiles.map(({ name }) => name).join(", ")}.`,
  }),
  set_holds_audio: ({ film, set }: OfSet) => ({
    agent: `${setTitle(film, set)} holds audio, not pictures. Use import_voice_clip.`,
    window: `${setTitle(film, set)} takes a recording, not a picture.`,
  }),
  too_many_tiles: ({ limit }: { limit: number }) => ({
    both: `A Reference set has a limit of ${limit} Tiles. Remove one first.`,
  }),
  last_tile: () => ({
    agent: "A Reference set needs at least one Tile. Add one in the same call.",
    window: "A Reference set needs at least one Tile. Add another before you remove this one.",
  }),
  tile_name_taken: ({ film, set, tile }: OfTile) => ({
    both: `${setTitle(film, set)} already has a Tile "${tile.name}". Choose another name.`,
  }),
  angle_kept_elsewhere: ({ name, ...facts }: OfSets & { name: string }) => ({
    both: `The angle "${name}" stays where it has pictures: ${titlesOf(facts)}.`,
    remedy: linkTo("Go there", facts.sets[0]),
  }),
  other_half_left: ({ film, set, other }: OfSet & { other: ReferenceSet }) => ({
    agent: `This is ${setTitle(film, set)}. For ${setTitle(film, other)}, give setting: "${other.setting}".`,
    window: `This is ${setTitle(film, set)}. ${setTitle(film, other)} has pictures of its own.`,
    remedy: linkTo("Go there", other),
  }),
  picture_serves_both: ({ film, set, own }: OfSet & { own: ReferenceSet }) => {
    const setting = placeOf(film, own).setting!;
    const said = `Scenes ${SIDES[setting]} are sent the picture of ${setTitle(film, set)} that Scenes ` +
      `${SIDES[otherSetting(setting)]} get`;
    return {
      agent: `${said}. Give the ${setting} its own and lock it, which makes its Takes stale.`,
      window: `${said}, until the ${SIDES[setting]} has a locked picture of its own.`,
      fix: { tool: "generate_tile", arguments: { owner: own.id } },
      remedy: linkTo(`Add the ${SIDES[setting]}`, own),
    };
  },
});
