import { z } from "zod";
import { referenceSet } from "../../film/references/active_lock.ts";
import { locationSets } from "../../film/references/location_sets.ts";
import { setNotices } from "../../film/references/set_notices.ts";
import { tileVersions } from "../../film/references/versions.ts";
import { lookVoice } from "../../film/references/voices.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";
import { requireOneOf } from "../require_one_of.ts";
import { ownerArgument, placeArguments } from "./arguments.ts";
import { findOwnedSets, findSet, findSeveralSets, findTile } from "./find_set.ts";
import { type Detail, FULL_DETAIL, type SetSummary, setSummary, setView, tileView, versionView } from "./set_view.ts";

const LEAST_DETAIL: Detail = { newest: 0, characters: 100 };

/** A long history is cut down until the set fits a result; `tile` then pages through all of it. */
const DETAILS: readonly Detail[] = [FULL_DETAIL, { newest: 12, characters: 300 }, { newest: 3, characters: 100 }];

export const getReferenceSets = defineCommand({
  name: "get_reference_sets",
  title: "Read Reference sets",
  description: "An owner's Reference sets: notes, Tiles, versions with provenance, Lock snapshots and pending Jobs. " +
    "A Character lists its Looks, Wardrobe and voice. With no owner, the state of every set, or of those a scene needs.",
  input: z.strictObject({
    owner: ownerArgument.optional(),
    ...placeArguments,
    tile: idArgument.optional().describe("Page through this Tile's versions"),
    scene: idArgument.optional(),
    cursor: cursorArgument,
  }),
  hints: READS,
  run(
    { owner, lighting, setting, tile, scene, cursor },
    { film, budget },
  ): { sets: SetSummary[]; next_cursor?: string } {
    if (owner === undefined) {
      if (tile ?? lighting ?? setting) throw new StudioError("invalid_input", setNotices.owner_needed());
      const sets = scene ? findSeveralSets(film, { scenes: [scene] }) : everySet(film);
      const { items, next_cursor } = page(sets, (set) => setSummary(film, set), { cursor, budget });
      return { sets: items, next_cursor };
    }
    requireOneOf({ owner, scene });
    if (tile !== undefined) {
      const set = findSet(film, { owner, lighting, setting });
      const found = findTile(film, set, tile);
      const { items, next_cursor } = page(tileVersions(film, found), (each) => versionView(film, each), {
        cursor,
        budget,
      });
      const tiles = [{ ...tileView(film, found, LEAST_DETAIL), versions: items, more_versions: undefined }];
      return { sets: [{ ...setSummary(film, set), tiles }], next_cursor };
    }
    const sets = findOwnedSets(film, { owner, lighting, setting });
    const { items, next_cursor } = page(sets, (set) => fittedSetView(film, set, budget), { cursor, budget });
    return { sets: items, next_cursor };
  },
});

function fittedSetView(film: Film, set: ReferenceSet, budget: number): SetSummary {
  for (const detail of DETAILS) {
    const view = setView(film, set, detail);
    if (JSON.stringify(view).length < budget * 0.9) return view;
  }
  return setView(film, set, LEAST_DETAIL);
}

/** A voice set is listed once it has a clip. */
function everySet(film: Film): ReferenceSet[] {
  const pictured = [...film.looks.all(), ...film.wardrobe_items.all(), ...film.props.all()];
  const voices = [
    ...film.characters.all().map(({ id }) => referenceSet(film, id)),
    ...film.looks.all().map(({ id }) => lookVoice(film, id)),
  ];
  return [
    ...pictured.map(({ id }) => referenceSet(film, id)),
    ...film.locations.all().flatMap(({ id }) => locationSets(film, id)),
    ...voices.filter((set) => film.versions.by("set_id", set.id).length > 0),
  ];
}
