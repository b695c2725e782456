import { z } from "zod";
import { findProfile, type ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import type { Film } from "../../model/film.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { preflight, videoWorkload } from "../../render/preflight.ts";
import { idArgument, nameArgument, pathArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { hostWarnings, requireOffered } from "./host_choices.ts";
import { changedProfile, profileChanges } from "./profile_changes.ts";
import { type ProfileView, profileView } from "./profile_view.ts";
import { readWorkflow } from "./workflow_file.ts";

const MAX_WARNINGS = 40;

export interface SavedProfileView {
  profile?: ProfileView;
  deleted?: string;
  warnings?: string[];
  undo_label?: string;
}

export const saveGenerationProfile = defineCommand({
  name: "save_generation_profile",
  title: "Save a Generation profile",
  description: "Make or change a named profile: how video is rendered. Settings not given are kept, or copied from " +
    "based_on (for a new one, h3). width and height are the widescreen canvas. Names are checked against the hosts. " +
    "To run another model, give workflow: a ComfyUI Export (API) file with nodes titled prompt, seed, size, length " +
    "and, if it takes them, picture 1, audio 1, start keyframe, end keyframe, performance.",
  input: z.strictObject({
    name: nameArgument,
    based_on: idArgument.optional(),
    ...profileChanges.shape,
    workflow: pathArgument.optional(),
    make_default: z.boolean().optional(),
    delete: z.boolean().optional(),
  }),
  hints: { ...SETS, openWorldHint: true },
  paths: { workflow: "read" },
  async run(args, { film, edit, signal, studio: { catalogue, hosts } }): Promise<SavedProfileView> {
    const { name, based_on, workflow, make_default, delete: deleting, ...changes } = args;
    if (findProfile(catalogue.builtInProfiles, name) && !findProfile(film.profiles.all(), name)) {
      const fix = "Save under another name with based_on, or choose it with update_project's default_profile.";
      throw new StudioError("refused", `"${name}" is a built-in profile, which cannot be changed. ${fix}`);
    }
    if (deleting) return edit((tx) => deleteProfile(tx, catalogue, name));

    const graph = workflow === undefined ? undefined : await readWorkflow(workflow, catalogue);
    const changed = (film: Film): GenerationProfile => {
      const existing = findProfile(film.profiles.all(), name);
      const start = based_on ? projectProfile(film, catalogue, based_on) : existing ?? catalogue.builtInProfiles[0];
      return { ...changedProfile(start, changes, graph), name: existing?.name ?? name };
    };
    const found = await preflight(hosts, videoWorkload(changed(film), catalogue), signal);
    requireOffered(changes, found);

    return edit((tx) => {
      const id = findProfile(tx.film.profiles.all(), name)?.id ?? tx.newId("profile");
      const profile = tx.put("profiles", { ...changed(tx.film), id });
      if (make_default) tx.patch("settings", "project", { default_profile: profile.name });
      tx.label(`Save profile ${profile.name}`);
      const warnings = [...new Set([...catalogue.cautions(profile), ...hostWarnings(found)])].slice(0, MAX_WARNINGS);
      return { profile: profileView(tx.film, catalogue, profile), ...warnings.length > 0 && { warnings } };
    });
  },
});

/** Takes keep the profile they were queued with, so none is touched. */
function deleteProfile(tx: Transaction, catalogue: ModelCatalogue, name: string): SavedProfileView {
  const profile = projectProfile(tx.film, catalogue, name);
  if (projectProfile(tx.film, catalogue).id === profile.id) {
    const fix = "Choose another default_profile with update_project first.";
    throw new StudioError("conflict", `Profile "${profile.name}" is the Project's default. ${fix}`);
  }
  tx.remove("profiles", profile.id);
  tx.label(`Delete profile ${profile.name}`);
  return { deleted: profile.name };
}
