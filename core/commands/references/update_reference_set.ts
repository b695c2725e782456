import { z } from "zod";
import { notFound } from "../../film/find.ts";
import { foldName } from "../../film/nearest.ts";
import { addTile, removeTile, renameTile, sharersOf } from "../../film/references/edit_tiles.ts";
import { setNotices } from "../../film/references/set_notices.ts";
import { putSet, setTitle, tileNamed, withTile } from "../../film/references/sets.ts";
import { currentVersion, tileVersions, withNewest } from "../../film/references/versions.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSet, Tile } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, nameArgument, textArgument } from "../arguments.ts";
import { CHANGES, defineCommand } from "../command.ts";
import { needsOwners } from "../prerequisites.ts";
import { ownerArgument, placeArguments } from "./arguments.ts";
import { findSet, findTile, otherHalfNotice } from "./find_set.ts";
import { setSummary } from "./set_view.ts";
import { someWarnings } from "./some_warnings.ts";

const MAX_TILES = 24;

export const updateReferenceSet = defineCommand({
  name: "update_reference_set",
  title: "Change a Reference set",
  description:
    "Sets notes; adds, renames or removes Tiles (named views; a Location's are angles, shared by its Lightings); chooses a " +
    "Tile's current version (null: the newest). Production changes only at the next lock_reference_set.",
  input: z.strictObject({
    owner: ownerArgument,
    ...placeArguments,
    notes: textArgument.optional(),
    add_tiles: z.array(nameArgument).optional(),
    rename_tiles: z.array(z.strictObject({ tile: idArgument, name: nameArgument })).optional(),
    remove_tiles: z.array(idArgument).optional(),
    choose: z.array(z.strictObject({ tile: idArgument, version: idArgument.nullable() })).optional(),
  }),
  hints: CHANGES,
  unavailable: needsOwners,
  run: (args, context) =>
    context.edit((tx) => {
      const { film } = tx;
      const before = findSet(film, args);
      let set: ReferenceSet = { ...before, notes: args.notes ?? before.notes };
      // An angle is shared between Lightings, so doing to it what was done under another one changes nothing.
      const sharers = sharersOf(film, before);
      const isShared = (name: string): boolean => sharers.some((other) => tileNamed(other, name));
      const wasRemoved = (name: string): boolean =>
        [set, ...sharers].some((each) => each.dropped_angles?.includes(foldName(name)));

      for (const typed of args.remove_tiles ?? []) {
        if (!tileNamed(set, typed) && wasRemoved(typed)) continue;
        set = removeTile(tx, { set, tile: findTile(film, set, typed) });
      }
      for (const { tile: typed, name } of args.rename_tiles ?? []) {
        if (!tileNamed(set, typed) && tileNamed(set, name) && isShared(name)) continue;
        const tile = findTile(film, set, typed);
        set = renameTile(tx, { set, tile }, freeName(film, set, name, tile));
      }
      for (const name of args.add_tiles ?? []) {
        const known = tileNamed(set, name);
        set = known?.shared
          ? withTile(set, { ...known, shared: undefined })
          : addTile(tx, set, freeName(film, set, name));
        if (set.tiles.length > MAX_TILES) {
          throw new StudioError("invalid_input", setNotices.too_many_tiles({ limit: MAX_TILES }));
        }
      }
      for (const { tile, version } of args.choose ?? []) {
        set = withTile(set, choose(film, findTile(film, set, tile), version));
      }
      if (set.tiles.length === 0) throw new StudioError("invalid_input", setNotices.last_tile());

      if (JSON.stringify(set) !== JSON.stringify(before)) putSet(tx, set);
      tx.label(`Change the references of ${setTitle(film, set)}`);
      const tiles = set.tiles.map((tile) => ({ name: tile.name, current: currentVersion(film, tile)?.id }));
      const kept = before.tiles.filter(({ id }) => !set.tiles.some((tile) => tile.id === id)).map(({ name }) => {
        const sets = sharersOf(film, set).filter((other) => tileNamed(other, name));
        return sets.length > 0 && setNotices.angle_kept_elsewhere({ film, sets, name });
      });
      return { ...setSummary(film, set), tiles, warnings: someWarnings([...kept, otherHalfNotice(film, args)]) };
    }),
});

function freeName(film: Film, set: ReferenceSet, name: string, renamed?: Tile): string {
  const taken = tileNamed(set, name);
  if (!taken || taken === renamed) return name;
  throw new StudioError("conflict", setNotices.tile_name_taken({ film, set, tile: taken }));
}

function choose(film: Film, tile: Tile, typed: string | null): Tile {
  if (typed === null) return withNewest(tile);
  const ids = tileVersions(film, tile).map((version) => version.id);
  const chosen = ids.find((id) => id === typed.trim().toLowerCase());
  if (!chosen) throw notFound(`"${tile.name}" version`, typed, ids, "get_reference_sets");
  return { ...tile, chosen_version_id: chosen };
}
