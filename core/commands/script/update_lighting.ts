import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { findLighting } from "../../film/find.ts";
import { foldName } from "../../film/nearest.ts";
import { addLighting, deleteLighting, mapSlugs, renameLighting } from "../../film/script/edit_lighting.ts";
import { slugWarnings } from "../../film/script/import_warnings.ts";
import { relightScenes } from "../../film/script/lighting.ts";
import { scriptNotices } from "../../film/script/script_notices.ts";
import type { Lighting } from "../../model/lighting.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { listOf, nameArgument, textArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";

const slugsArgument = listOf(nameArgument, 100);

const input = z.strictObject({
  lighting: nameArgument.describe("Name or id"),
  add: z.boolean().optional().describe("Make it"),
  name: nameArgument.optional().describe("Rename it"),
  delete: z.boolean().optional(),
  interior_phrase: textArgument.optional(),
  exterior_phrase: textArgument.optional(),
  slugs: slugsArgument.optional().describe('Heading time words to map to it: "MAGIC HOUR"'),
  remove_slugs: slugsArgument.optional(),
});

export interface LightingResult {
  lighting?: Lighting;
  deleted?: string;
  relit_scenes?: string[];
  warnings?: Notice[];
}

export const updateLighting = defineCommand({
  name: "update_lighting",
  title: "Change a Lighting",
  description: "Add, change or delete a Lighting (Day, Night…): the phrases that prompt it and its rows in the slug " +
    "table. Scenes follow the table unless update_scene set their Lighting.",
  input,
  hints: SETS,
  run: (args, context) =>
    context.edit((tx): LightingResult => {
      const outcome = args.delete ? remove(tx, args) : change(tx, args);
      const relit = relightScenes(tx).map((scene) => scene.number);
      const warnings = slugWarnings(tx.film);
      return {
        ...outcome,
        relit_scenes: relit.length > 0 ? relit.slice(0, 500) : undefined,
        warnings: warnings.length > 0 ? warnings : undefined,
      };
    }),
});

function remove(tx: Transaction, { lighting: typed, delete: _, ...others }: z.output<typeof input>): LightingResult {
  const [other] = Object.keys(others);
  if (other) throw new StudioError("invalid_input", scriptNotices.lighting_delete_alone({ other }));
  const lighting = findLighting(tx.film, typed);
  deleteLighting(tx, lighting);
  tx.label(`Delete Lighting ${lighting.name}`);
  return { deleted: lighting.name };
}

function change(tx: Transaction, args: z.output<typeof input>): LightingResult {
  const exists = tx.film.lightings.all().some(({ name }) => foldName(name) === foldName(args.lighting));
  const adds = args.add && !exists;
  const lighting = adds ? addLighting(tx, args.lighting) : findLighting(tx.film, args.lighting);
  if (args.name) renameLighting(tx, lighting, args.name);
  tx.patch("lightings", lighting.id, {
    interior_phrase: args.interior_phrase?.trim() ?? lighting.interior_phrase,
    exterior_phrase: args.exterior_phrase?.trim() ?? lighting.exterior_phrase,
  });
  mapSlugs(tx, lighting.id, { add: args.slugs, remove: args.remove_slugs });
  tx.label(`${adds ? "Add" : "Change"} Lighting ${lighting.name}`);
  return { lighting: tx.film.lightings.require(lighting.id) };
}
