import { z } from "zod";
import { foldName } from "../../film/nearest.ts";
import type { ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { unfitShots } from "../../film/coverage/model_warnings.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import { settingsOf } from "../../model/film.ts";
import { ASPECT_RATIOS } from "../../model/project_settings.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, nameArgument, textArgument } from "../arguments.ts";
import { callNotices } from "../call_notices.ts";
import { defineCommand, READS, SETS } from "../command.ts";
import { projectView } from "./project_view.ts";

export const getProject = defineCommand({
  name: "get_project",
  title: "Read the Project's settings",
  description:
    "The open Project's title, path, aspect ratio, language, style, reading rates, image model and profiles.",
  input: z.strictObject({}),
  hints: READS,
  run: (_, { project, studio }) => projectView(project, studio.catalogue),
});

const rate = z.number().min(20).max(2000).optional();

export const updateProject = defineCommand({
  name: "update_project",
  title: "Change the Project's settings",
  description: "Set what holds for the whole film. Set aspect_ratio and style before making references.",
  input: z.strictObject({
    title: nameArgument.optional(),
    author: textArgument.optional(),
    aspect_ratio: z.enum(ASPECT_RATIOS).optional(),
    language: nameArgument.optional().describe("Spoken, by its English name"),
    style: textArgument.optional().describe("The film's look, put in every prompt"),
    image_model: idArgument.optional(),
    default_profile: idArgument.optional(),
    reading_rates: z.strictObject({
      dialogue_words_per_minute: rate,
      action_words_per_minute: rate,
      characters_per_minute: rate,
    }).optional(),
    max_line_seconds: z.number().min(2).max(60).optional().describe("Longer speeches are divided at import"),
  }),
  hints: SETS,
  run({ reading_rates, image_model, default_profile, ...plain }, { edit, project, studio: { catalogue } }) {
    return edit((tx) => {
      tx.patch("settings", "project", {
        ...plain,
        ...(image_model && { image_model: imageModelName(catalogue, image_model) }),
        ...(default_profile && { default_profile: projectProfile(tx.film, catalogue, default_profile).name }),
        reading_rates: { ...settingsOf(tx.film).reading_rates, ...reading_rates },
      });
      const changed = Object.entries({ ...plain, image_model, default_profile, reading_rates })
        .filter(([, value]) => value !== undefined).map(([name]) => name.replaceAll("_", " "));
      tx.label(`Change the Project's ${changed.join(", ")}`);
      const model = default_profile && catalogue.videoModel(projectProfile(tx.film, catalogue));
      const warnings = model ? unfitShots(tx.film, model) : [];
      return { ...projectView(project, catalogue), ...warnings.length > 0 && { warnings } };
    });
  },
});

function imageModelName(catalogue: ModelCatalogue, typed: string): string {
  const names = catalogue.imageModels.map((model) => model.name);
  const name = names.find((name) => foldName(name) === foldName(typed));
  if (name) return name;
  throw new StudioError("invalid_input", callNotices.no_such_image_model({ typed, names }), names);
}
