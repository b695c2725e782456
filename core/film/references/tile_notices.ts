import { mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Size } from "../../../media/image/mod.ts";
import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import type { Tile } from "../../model/reference_set.ts";
import { counted, listSome } from "../wording.ts";
import { linkTo, type OfSet, type OfSets, type OfTile, titlesOf } from "./set_notices.ts";
import { type PlacedTile, setKind, setTitle } from "./sets.ts";
import { versionNumber } from "./versions.ts";

/** Making and importing a Tile's pictures. */
export const tileNotices = defineNotices({
  prompt_for_many: () => ({
    agent: "A prompt or references are for one Tile. Give them with owner and tile.",
    window: "A prompt or references are for one Tile at a time.",
  }),
  no_tile_empty: () => ({
    agent: "No Tile is empty, so nothing was queued. To make one again, give owner and tile.",
    window: "No Tile is empty, so nothing was queued.",
  }),
  described_anew({ film, set }: OfSet) {
    const said = `${
      setTitle(film, set)
    } is described anew, but Takes follow the locked pictures, drawn from the old words.`;
    return {
      agent: `${said} For a new likeness, generate_tile {owner: "${set.id}"} and lock it before any re-roll.`,
      window: `${said} For a new likeness, generate and lock new ones before any re-roll.`,
      fix: { tool: "generate_tile", arguments: { owner: set.id } },
      remedy: linkTo(`Go to ${setTitle(film, set)}`, set),
    };
  },
  drawn_from_name: (facts: OfSets) => ({
    agent: `Drawn from the name alone: ${titlesOf(facts)}. Describe them with update_entity for a better likeness.`,
    window: `Drawn from the name alone: ${titlesOf(facts)}. A description gives a better likeness.`,
    remedy: linkTo(`Describe ${setTitle(facts.film, facts.sets[0])}`, facts.sets[0]),
  }),
  version_chosen: ({ film, set, tile }: OfTile) => {
    const chosen = film.versions.get(tile.chosen_version_id);
    return {
      agent: `${tile.chosen_version_id} is chosen for "${tile.name}" and stays current. ` +
        "Choose the new one with update_reference_set.",
      window: `You chose ${chosen ? `version ${versionNumber(film, chosen)}` : "a version"} for “${tile.name}” of ` +
        `${setTitle(film, set)}, so the new picture will not take its place.`,
      ...mendedBy("Use the new one", "update_reference_set", {
        owner: set.id,
        choose: [{ tile: tile.id, version: null }],
      }),
    };
  },
  new_likeness: ({ set, others }: OfTile & { others: readonly Tile[] }) => {
    const names = listSome(others.map(({ name }) => name));
    return {
      agent: `This starts a new likeness. Before locking, generate again to match: ${names}.`,
      window: `This starts a new likeness. If you keep it, generate ${names} again before you lock.`,
      remedy: linkTo(`Go to ${others[0].name}`, set, others[0]),
    };
  },
  edit_leaves_others: ({ set, others }: OfTile & { others: readonly Tile[] }) => {
    const names = listSome(others.map(({ name }) => name));
    return {
      agent: `This does not change ${names}. If the likeness moves, generate_tile again to match before locking.`,
      window: `This does not change ${names}. If the likeness moves, generate ${names} again before you lock.`,
      remedy: linkTo(`Go to ${others[0].name}`, set, others[0]),
    };
  },
  nothing_to_edit: ({ film, set, tile }: OfTile) => ({
    agent: `"${tile.name}" of ${setTitle(film, set)} has no version to edit yet. ` +
      "Give references, or make one with generate_tile and wait_for_jobs.",
    window: `“${tile.name}” has no picture to edit yet. Choose one as Picture 1, or generate or import one first.`,
  }),
  picture_small: ({ tile, width, height }: OfTile & Size) => ({
    agent: `At ${width}×${height} it is small, and the model may not hold the likeness.`,
    window: `At ${width}×${height}, “${tile.name}” is small, and the model may not hold the likeness.`,
  }),
  import_outranks_jobs: ({ tile, jobs }: OfTile & { jobs: readonly Job[] }) => ({
    both: `${counted(jobs.length, "picture")} for "${tile.name}" ${jobs.length === 1 ? "is" : "are"} still in the ` +
      "queue, and will be kept without replacing this one.",
    ...mendedBy(jobs.length === 1 ? "Cancel it" : "Cancel them", "control_queue", {
      action: "cancel",
      job_ids: jobs.map(({ id }) => id),
    }),
  }),
  drawn_before_photo: ({ film, tiles }: { film: Film; tiles: readonly PlacedTile[] }) => {
    const [{ set, tile }] = tiles;
    const said = `Drawn before this photo came: ${titlesOf({ film, sets: tiles.map(({ set }) => set) })}.`;
    return {
      agent: `${said} Call generate_tile for "${tile.name}" there to relight the photo.`,
      window: `${said} Generate “${tile.name}” there again to relight the photo.`,
      ...mendedBy(`Relight for ${film.lightings.get(set.lighting_id)?.name ?? "it"}`, "generate_tile", {
        owner: set.id,
        tile: tile.id,
      }),
    };
  },
  other_likeness: ({ film, set, tile, model }: OfTile & { model: PlacedTile }) => {
    const whose = model.set.id === set.id ? "" : ` of ${setTitle(film, model.set)}`;
    const what = { look: "another face", location: "another place" }[setKind(set) as string] ?? "something else";
    const said =
      `"${tile.name}" of ${setTitle(film, set)} was not made from the current "${model.tile.name}"${whose}, ` +
      `so it may show ${what}.`;
    return {
      agent: `${said} Make it again with generate_tile, then lock.`,
      window: said,
      ...mendedBy(`Generate ${tile.name} again`, "generate_tile", { owner: set.id, tile: tile.id }),
    };
  },
});
