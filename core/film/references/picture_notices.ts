import { basename } from "node:path";
import { defineNotices } from "../../../notices/notice.ts";
import type { ImageModel } from "../profiles/model_catalogue.ts";
import { linkTo, type OfSet, type OfSets, titlesOf } from "./set_notices.ts";
import { setTitle } from "./sets.ts";

/** Finding, viewing and sending the pictures that a Project holds. */
export const pictureNotices = defineNotices({
  picture_missing: ({ id, file }: { id: string; file: string }) => ({
    agent: `The file of ${id} is missing from the Project: ${file}. Put it back, from _Removed if it was purged.`,
    window: `The picture ${basename(file)} is missing from the Project. If it was purged, it can be restored.`,
    remedy: { label: "Go to Storage", place: { screen: "settings", tab: "storage" } },
  }),
  voice_as_picture: ({ id }: { id: string }) => ({
    agent: `${id} is a voice clip, not an image.`,
    window: "That is a voice clip, not a picture.",
  }),
  voice_not_viewable: ({ film, set }: OfSet) => ({
    both: `${setTitle(film, set)} holds audio, so there is nothing to view.`,
  }),
  sheet_ambiguous: ({ typed, ids }: { typed: string; ids: readonly string[] }) => ({
    agent: `More than one Source sheet is "${typed}". Give an id: ${ids.join(", ")}.`,
    window: `More than one Source sheet is called “${typed}”. Choose it by its picture.`,
  }),
  too_many_references: ({ model, count, roomier }: { model: ImageModel; count: number; roomier?: ImageModel }) => ({
    agent: `${model.title} takes at most ${model.maxReferences} references and ${count} were given. Send fewer` +
      (roomier ? `, or set image_model to "${roomier.name}" with update_project.` : "."),
    window: `${model.title} takes at most ${model.maxReferences} references, and you chose ${count}. Remove some` +
      (roomier ? `, or change the image model to ${roomier.title}.` : "."),
    remedy: roomier && { label: "Go to the Project's settings", place: { screen: "settings", tab: "project" } },
  }),
  stand_in_as_reference: ({ id, number }: { id: string; number: number }) => {
    const rest = "is a stand-in made in rehearsal, and a real host is in use. Generate or import that picture again.";
    return { agent: `${id} ${rest}`, window: `Picture ${number} ${rest}` };
  },
  atlas_unknown: ({ id }: { id: string }) => ({
    agent: `There is no Atlas "${id}". Make one with preview_atlas.`,
    window: "A picture of that Atlas is gone, so it cannot be packed.",
  }),
  atlas_unlocked: (facts: OfSets) => ({
    agent: `An Atlas packs locked Tiles. Call lock_reference_set for ${titlesOf(facts)}.`,
    window: `An Atlas packs locked pictures. Lock ${titlesOf(facts)} first.`,
    remedy: linkTo("Go there", facts.sets[0]),
  }),
  wardrobe_unworn: ({ name }: { name: string }) => ({
    agent: `Nobody in looks is free to wear ${name}. Give one item for each Character.`,
    window: `Nobody is free to wear ${name}. Tick one of its Character's Looks, and one costume for each Character.`,
  }),
  no_set_to_show: () => ({
    agent: "There is no Reference set to show. See get_reference_sets.",
    window: "There are no references to show.",
  }),
  no_shot_to_show: () => ({
    agent: "That cursor is past the last of those Shots. Leave it out.",
    window: "There are no more Keyframes to show.",
  }),
  moment_without_take: ({ typed }: { typed?: string }) => ({
    agent: `at is for a Take, ${typed === undefined ? "given as image" : `and ${typed} is not one`}. Leave it out.`,
    window: "Only a Take has a moment to show.",
  }),
  moment_past_end: ({ take, seconds }: { take: string; seconds: number }) => ({
    agent: `Take ${take} runs ${seconds} s with its handle. Give at up to that.`,
    window: `Take ${take} runs only ${seconds} s, with its handle.`,
  }),
  saved_format_unknown: ({ path }: { path: string }) => ({
    agent: `save_to must end in .png or .jpg, and ${path} does not.`,
    window: `A picture's name must end in .png or .jpg, and ${basename(path)} does not.`,
  }),
  saved_file_exists: ({ path }: { path: string }) => ({
    agent: `${path} already exists, and nothing is overwritten. Give another save_to.`,
    window: `${basename(path)} already exists, and nothing is overwritten. Choose another name.`,
  }),
});
