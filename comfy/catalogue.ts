import type { ModelCatalogue } from "../core/film/profiles/model_catalogue.ts";
import { BUILT_IN_PROFILES } from "./built_in_profiles.ts";
import { fitCanvas } from "./canvas.ts";
import { IMAGE_MODELS } from "./graphs/image_models.ts";
import { profileCautions } from "./profile_cautions.ts";
import { H3_MODEL, workflowModel } from "./video_models.ts";
import { checkWorkflow } from "./workflow/check_workflow.ts";

const H3_CANVAS_STEP = 32;

/** The models that the studio runs on ComfyUI. */
export const comfyCatalogue: ModelCatalogue = {
  builtInProfiles: BUILT_IN_PROFILES,
  imageModels: IMAGE_MODELS,
  videoModel: ({ name, workflow }) => workflow ? workflowModel(name, workflow) : H3_MODEL,
  canvas: (profile, pass, aspectRatio) =>
    fitCanvas(profile[pass].canvas, aspectRatio, profile.workflow?.canvas_step ?? H3_CANVAS_STEP),
  canPromote: (profile) => !profile.workflow,
  cautions: profileCautions,
  checkWorkflow,
};
