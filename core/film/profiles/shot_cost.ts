import type { Frames } from "../../../media/frame_time.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import type { RenditionKind } from "../../model/rendition.ts";
import { modelFor, type RenderMode } from "../coverage/video_model.ts";
import type { ModelCatalogue } from "./model_catalogue.ts";

export interface CostOptions {
  readonly aspectRatio: string;
  readonly rendition?: RenditionKind;
  readonly followsTrack?: boolean;
}

/**
 * What one Take of a Shot would cost on a profile, by the Shot's length, before there is a Shot to ask about. The handle
 * is paid for too, so the cost rises in steps. It is for comparing plans, and is in `VideoModel.cost`'s unit.
 */
export function shotCost(
  catalogue: ModelCatalogue,
  profile: GenerationProfile,
  { aspectRatio, rendition = "draft", followsTrack = false }: CostOptions,
): (frames: Frames) => number {
  const model = modelFor(catalogue.videoModel(profile), { followsTrack });
  const canvas = catalogue.canvas(profile, rendition, aspectRatio);
  const mode = followsTrack && "performance" in model.modes ? "performance" : Object.keys(model.modes)[0] as RenderMode;
  return (frames) =>
    model.cost({ kind: "video", profile, rendition, mode, ...canvas, frames: model.renderFrames(frames) });
}

/** What a frame costs when all of a clip is played, at the length where that is least. On H3 that is its shortest clip. */
export function floorRate(catalogue: ModelCatalogue, profile: GenerationProfile, options: CostOptions): number {
  const { maxFrames } = modelFor(catalogue.videoModel(profile), { followsTrack: options.followsTrack ?? false });
  const cost = shotCost(catalogue, profile, options);
  return Math.min(...Array.from({ length: maxFrames }, (_, at) => cost(at + 1) / (at + 1)));
}
