import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { distinct, type Notice } from "../../../notices/notice.ts";
import { unfitShots } from "../../film/coverage/model_warnings.ts";
import { findProfile, type ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { findVideoModel, projectProfile } from "../../film/profiles/project_profile.ts";
import type { Film } from "../../model/film.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { preflight, videoWorkload } from "../../render/preflight.ts";
import { idArgument, nameArgument, pathArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { hostWarnings, requireOffered } from "./host_choices.ts";
import { changedProfile, profileChanges } from "./profile_changes.ts";
import { profileNotices } from "./profile_notices.ts";
import { type ProfileView, profileView } from "./profile_view.ts";
import { changedWorkflow } from "./workflow_changes.ts";
import { readWorkflowFile } from "./workflow_file.ts";

const MAX_WARNINGS = 40;

export interface SavedProfileView {
  profile?: ProfileView;
  deleted?: string;
  warnings?: Notice[];
  undo_label?: string;
}

export const saveGenerationProfile = defineCommand({
  name: "save_generation_profile",
  title: "Save a Generation profile",
  description: "Make or change a named profile: how video is rendered. Settings not given are kept, or copied from " +
    "based_on (h3, ltx-2.5, wan-2.2…). width and height are the widescreen canvas. Names are checked against the hosts. " +
    "To run a ComfyUI workflow, give only its file, as saved or exported: the result has the bindings and " +
    "workflow_settings found, and what is unsure.",
  input: z.strictObject({
    name: nameArgument,
    based_on: idArgument.optional(),
    model: idArgument.optional(),
    ...profileChanges.shape,
    workflow: pathArgument.optional(),
    make_default: z.boolean().optional(),
    delete: z.boolean().optional(),
  }),
  hints: { ...SETS, openWorldHint: true },
  paths: { workflow: "read" },
  async run(args, { film, edit, signal, studio: { catalogue, hosts } }): Promise<SavedProfileView> {
    const { name, based_on, model, workflow, make_default, delete: deleting, ...changes } = args;
    if (findProfile(catalogue.builtInProfiles, name) && !findProfile(film.profiles.all(), name)) {
      throw new StudioError("refused", profileNotices.profile_built_in({ name }));
    }
    if (deleting) return edit((tx) => deleteProfile(tx, catalogue, name));

    const file = workflow === undefined ? undefined : await readWorkflowFile(workflow, catalogue);
    const changed = (film: Film, nodeList?: unknown): GenerationProfile => {
      const existing = findProfile(film.profiles.all(), name);
      const base = based_on === undefined ? undefined : projectProfile(film, catalogue, based_on);
      const start = startingPoint(catalogue, { base, existing, model });
      const own = changedWorkflow(catalogue, start.workflow, { ...changes, file }, nodeList);
      // Sizes that nobody chose give way to those that the workflow's model was trained on.
      const from = (file && hasStockCanvases(catalogue, start) && own?.family) || start;
      return {
        ...changedProfile(from, catalogue.videoModel(from), changes, own?.workflow),
        name: existing?.name ?? name,
      };
    };
    const wanted = changed(film);
    const found = await preflight(hosts, videoWorkload(wanted, catalogue), signal);
    requireOffered(changes, catalogue.videoModel(wanted), found);

    // The host that lacks least is the likeliest to have the workflow's own nodes.
    const nodeList = found.filter(({ survey }) => survey?.nodeList)
      .sort((a, b) => a.reasons.length - b.reasons.length)[0]?.survey?.nodeList;

    return edit((tx) => {
      const id = findProfile(tx.film.profiles.all(), name)?.id ?? tx.newId("profile");
      const profile = tx.put("profiles", { ...changed(tx.film, nodeList), id });
      if (make_default) tx.patch("settings", "project", { default_profile: profile.name });
      tx.label(`Save profile ${profile.name}`);
      const isNewDefault = projectProfile(tx.film, catalogue) === profile &&
        (make_default || based_on || model || file);
      const unfit = isNewDefault ? unfitShots(tx.film, catalogue.videoModel(profile)) : [];
      const warnings = distinct([...unfit, ...catalogue.cautions(profile), ...hostWarnings(profile, found)])
        .slice(0, MAX_WARNINGS);
      return { profile: profileView(tx.film, catalogue, profile), ...warnings.length > 0 && { warnings } };
    });
  },
});

/** The settings that changes are laid over. Settings do not carry between models, so another `model` starts afresh. */
function startingPoint(
  catalogue: ModelCatalogue,
  { base, existing, model: typed }: { base?: GenerationProfile; existing?: GenerationProfile; model?: string },
): GenerationProfile {
  const start = base ?? existing ?? catalogue.builtInProfiles[0];
  if (typed === undefined) return start;
  const model = findVideoModel(catalogue, typed);
  if (catalogue.videoModel(start) === model) return start;
  if (base) throw new StudioError("invalid_input", profileNotices.model_differs({ base: base.name, model }));
  return catalogue.builtInProfiles.find((profile) => catalogue.videoModel(profile) === model)!;
}

function hasStockCanvases({ builtInProfiles }: ModelCatalogue, { draft, final }: GenerationProfile): boolean {
  return builtInProfiles.some((stock) =>
    isDeepStrictEqual([stock.draft.canvas, stock.final.canvas], [draft.canvas, final.canvas])
  );
}

/** Takes keep the profile they were queued with, so none is touched. */
function deleteProfile(tx: Transaction, catalogue: ModelCatalogue, typed: string): SavedProfileView {
  const { id, name } = projectProfile(tx.film, catalogue, typed);
  if (projectProfile(tx.film, catalogue).id === id) {
    throw new StudioError("conflict", profileNotices.profile_is_default({ name }));
  }
  const shots = tx.film.shots.all().filter((shot) => shot.profile === name).map(({ label }) => label);
  if (shots.length > 0) throw new StudioError("conflict", profileNotices.profile_in_use({ name, shots }));
  tx.remove("profiles", id);
  tx.label(`Delete profile ${name}`);
  return { deleted: name };
}
