import type { VideoModel } from "../core/film/coverage/video_model.ts";
import type { ModelCatalogue } from "../core/film/profiles/model_catalogue.ts";
import type { GenerationProfile } from "../core/model/profile.ts";
import { IMAGE_MODELS } from "./graphs/image_models.ts";
import { builtInModel, VIDEO_MODELS } from "./models/mod.ts";
import { checkWorkflow } from "./workflow/check_workflow.ts";
import { reportOn } from "./workflow/report.ts";
import { settleWorkflow } from "./workflow/settle_workflow.ts";
import { workflowCautions, workflowModel } from "./workflow/workflow_model.ts";

/** A workflow's descriptor takes a walk over its graph, and is asked for once for each Shot. */
const workflowModels = new WeakMap<GenerationProfile, VideoModel>();

function videoModel(profile: GenerationProfile): VideoModel {
  if (!profile.workflow) return builtInModel(profile);
  if (!workflowModels.has(profile)) workflowModels.set(profile, workflowModel(profile.name, profile.workflow));
  return workflowModels.get(profile)!;
}

/** The models that the studio runs on ComfyUI. */
export const comfyCatalogue: ModelCatalogue = {
  builtInProfiles: VIDEO_MODELS.flatMap(({ profiles }) => profiles),
  videoModels: VIDEO_MODELS,
  imageModels: IMAGE_MODELS,
  videoModel,
  canvas: (profile, pass, aspectRatio) => videoModel(profile).canvas(profile[pass].canvas, aspectRatio, pass),
  cautions: (profile) =>
    profile.workflow ? workflowCautions(videoModel(profile)) : builtInModel(profile).cautions(profile),
  checkWorkflow,
  settleWorkflow,
  reportOn,
};
