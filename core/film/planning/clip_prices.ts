import type { Frames } from "../../../media/frame_time.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import { modelFor, type VideoModel } from "../coverage/video_model.ts";
import type { ModelCatalogue } from "../profiles/model_catalogue.ts";
import { shotCost } from "../profiles/shot_cost.ts";

/** A model as the planner bargains with it. Prices are in frames at the model's best rate, so a full short clip costs its length. */
export interface ClipPrices {
  readonly model: VideoModel;
  /** The longest Shot that costs no more than the shortest. */
  readonly shortest: Frames;
  priceOf(frames: Frames): number;
}

/** The least that an editor is to have after a Shot's last played frame. */
export const LEAST_HANDLE: Frames = 6;
/** Against a length that lands so near a step of the lattice that its render would have less than that. */
const NO_HANDLE = 25;

export function clipPrices(
  catalogue: ModelCatalogue,
  profile: GenerationProfile,
  options: { aspectRatio: string; followsTrack: boolean },
): ClipPrices {
  const model = modelFor(catalogue.videoModel(profile), options);
  const cost = shotCost(catalogue, profile, options);
  const lengths = Array.from({ length: model.maxFrames + 1 }, (_, frames) => Math.max(1, frames));
  const costs = lengths.map(cost);
  const rate = Math.min(...lengths.map((frames, at) => costs[at] / frames));
  const prices = lengths.map((frames, at) =>
    costs[Math.min(model.maxFrames, at + LEAST_HANDLE)] / rate +
    (model.renderFrames(frames) - frames < LEAST_HANDLE ? NO_HANDLE : 0)
  );
  return {
    model,
    shortest: model.renderFrames(1),
    priceOf: (frames) => prices[frames] ?? prices.at(-1)! * frames / model.maxFrames,
  };
}
