import type { Frames } from "../../../media/frame_time.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import { LEAST_HANDLE, withHandle } from "../coverage/handle.ts";
import { modelFor, type VideoModel } from "../coverage/video_model.ts";
import type { ModelCatalogue } from "../profiles/model_catalogue.ts";
import { floorRate, shotCost } from "../profiles/shot_cost.ts";

/** A model as the planner bargains with it. Prices are in frames at the model's best rate, so a full short clip costs its length. */
export interface ClipPrices {
  readonly model: VideoModel;
  /** The longest Shot that costs no more than the shortest. */
  readonly shortest: Frames;
  /** The longest that leaves room for a handle. */
  readonly longest: Frames;
  priceOf(frames: Frames): number;
}

export function clipPrices(
  catalogue: ModelCatalogue,
  profile: GenerationProfile,
  options: { aspectRatio: string; followsTrack: boolean },
): ClipPrices {
  const model = modelFor(catalogue.videoModel(profile), options);
  const cost = shotCost(catalogue, profile, options);
  const rate = floorRate(catalogue, profile, options);
  const prices = Array.from({ length: model.maxFrames + 1 }, (_, frames) => cost(withHandle(frames, model)) / rate);
  return {
    model,
    shortest: model.renderFrames(1) - LEAST_HANDLE,
    longest: model.maxFrames - LEAST_HANDLE,
    priceOf: (frames) => prices[frames] ?? prices.at(-1)! * frames / model.maxFrames,
  };
}
