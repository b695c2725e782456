import { z } from "zod";
import { foldName } from "../../film/nearest.ts";
import { sceneSets } from "../../film/references/scene_sets.ts";
import { setById, setTitle, tileById } from "../../film/references/sets.ts";
import { versionNumber } from "../../film/references/versions.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { imageModelOf } from "./image_orders.ts";

export interface ListedImage {
  id: string;
  /** Whose it is: "Ada", "12A.1". */
  title: string;
  /** Which of theirs: "face v2", "start Keyframe". */
  detail: string;
}

const MAX_LISTED = 90;

export const listImages = defineCommand({
  name: "list_images",
  title: "List the images held",
  description: "Reference versions, Keyframes, Panels and Source sheets to choose from, the nearest first.",
  input: z.strictObject({
    near: idArgument.optional().describe("The id of a Shot or Reference set"),
    search: z.string().optional(),
  }),
  hints: READS,
  filmmakerOnly: true,
  run({ near, search = "" }, context): { images: ListedImage[]; more: number; max_references: number } {
    const { film } = context;
    const words = search.split(/\s+/).map(foldName);
    const found = [...new Set([...nearImageIds(film, near), ...everyImageId(film)])]
      .flatMap((id) => listedImage(film, id) ?? [])
      .filter(({ title, detail }) => words.every((word) => foldName(`${title} ${detail}`).includes(word)));
    const images = found.slice(0, MAX_LISTED);
    return { images, more: found.length - images.length, max_references: imageModelOf(context).maxReferences };
  },
});

function nearImageIds(film: Film, near: string | undefined): string[] {
  const versionsOf = (set: ReferenceSet): { id: string }[] => film.versions.by("set_id", set.id).reverse();
  const set = near && setById(film, near);
  if (set) return versionsOf(set).map(({ id }) => id);
  const shot = film.shots.get(near);
  if (!shot) return [];
  return [
    ...film.keyframes.by("shot_id", shot.id).reverse(),
    ...film.panels.by("shot_id", shot.id),
    ...sceneSets(film, film.scenes.require(shot.scene_id)).flatMap(versionsOf),
  ].map(({ id }) => id);
}

function everyImageId(film: Film): string[] {
  return [film.source_sheets, film.versions, film.keyframes, film.panels]
    .flatMap((table) => table.all().map(({ id }) => id).reverse());
}

/** Nothing for a voice clip, or for a picture whose Tile or Shot is gone. */
function listedImage(film: Film, id: string): ListedImage | undefined {
  const version = film.versions.get(id);
  if (version) {
    const placed = version.width ? tileById(film, version.tile_id) : undefined;
    if (!placed) return undefined;
    return { id, title: setTitle(film, placed.set), detail: `${placed.tile.name} v${versionNumber(film, version)}` };
  }
  const sheet = film.source_sheets.get(id);
  if (sheet) return { id, title: sheet.name, detail: "Source sheet" };
  const keyframe = film.keyframes.get(id);
  const shot = film.shots.get((keyframe ?? film.panels.get(id))?.shot_id);
  return shot && { id, title: shot.label, detail: keyframe ? `${keyframe.anchor} Keyframe` : "Panel" };
}
