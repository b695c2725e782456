import { z } from "zod";
import { findEntity } from "../../film/entities/find_entity.ts";
import { activeLock, referenceSet, type SoleOwnerId } from "../../film/references/active_lock.ts";
import {
  type AtlasMember,
  DEFAULT_ATLAS_SIZE,
  MAX_ATLAS_LOOKS,
  MAX_ATLAS_SIZE,
  MIN_ATLAS_SIZE,
  planAtlas,
} from "../../film/references/atlas.ts";
import { pictureNotices } from "../../film/references/picture_notices.ts";
import { setTitle } from "../../film/references/sets.ts";
import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import { previewOf } from "../../render/images/image_views.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, ImageResult, READS } from "../command.ts";
import { needsLocks } from "../prerequisites.ts";
import { findImage } from "./find_image.ts";
import { DEFAULT_VIEW_SIDE, maxSideArgument } from "./view_image.ts";

export const previewAtlas = defineCommand({
  name: "preview_atlas",
  title: "Preview an Atlas",
  description: "Shows the locked Tiles of several Looks packed into one picture, as a crowded Shot sends them, and " +
    "says who stands where. Its id serves as a reference.",
  input: z.strictObject({
    looks: z.array(idArgument).min(1).max(MAX_ATLAS_LOOKS).describe("Looks or Characters, left to right"),
    wardrobe: z.array(idArgument).optional().describe("Their Wardrobe items"),
    size: z.int().min(MIN_ATLAS_SIZE).max(MAX_ATLAS_SIZE).optional().describe(`Default ${DEFAULT_ATLAS_SIZE}`),
    max_side: maxSideArgument,
  }),
  hints: READS,
  unavailable: needsLocks,
  async run({ looks, wardrobe = [], size, max_side = DEFAULT_VIEW_SIDE }, { film, project }) {
    const title = (owner: SoleOwnerId): string => setTitle(film, referenceSet(film, owner));
    const members = findMembers(film, looks, wardrobe);
    const unlocked = members.flatMap(({ look, wardrobe }) => wardrobe ? [look, wardrobe] : [look])
      .filter((owner) => !activeLock(film, owner));
    const atlas = planAtlas(film, members, size);
    if (!atlas) {
      throw new StudioError(
        "refused",
        pictureNotices.atlas_unlocked({ film, sets: unlocked.map((id) => referenceSet(film, id)) }),
      );
    }
    const people = atlas.people.map(({ look, wardrobe, place }) => (
      { name: title(look), wardrobe: wardrobe && title(wardrobe), place }
    ));
    const { path, width, height } = await findImage(project, atlas.id);
    return new ImageResult([await previewOf(project, atlas.id, max_side, () => Promise.resolve(path))], {
      atlas: atlas.id,
      width,
      height,
      people,
      left_out_unlocked: unlocked.length > 0 ? unlocked.map(title) : undefined,
    });
  },
});

function findMembers(film: Film, typedLooks: readonly string[], typedItems: readonly string[]): AtlasMember[] {
  const looks = [
    ...new Set(typedLooks.map((typed) => {
      const entity = findEntity(film, typed, ["character", "look"]);
      return film.looks.require(entity.kind === "look" ? entity.id : entity.default_look_id);
    })),
  ];
  const items = typedItems.map((typed) => findEntity(film, typed, ["wardrobe_item"]));
  const members = looks.map((look) => (
    { look: look.id, wardrobe: items.find((item) => item.character_id === look.character_id)?.id }
  ));
  const unworn = items.find((item) => !members.some((member) => member.wardrobe === item.id));
  if (!unworn) return members;
  throw new StudioError("invalid_input", pictureNotices.wardrobe_unworn(unworn));
}
