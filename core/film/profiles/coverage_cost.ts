import { type Film, settingsOf } from "../../model/film.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import type { RenditionKind } from "../../model/rendition.ts";
import type { Shot } from "../../model/shot.ts";
import { framesToRender } from "../coverage/handle.ts";
import { modelFor } from "../coverage/video_model.ts";
import { layLines, shotTiming } from "../performance/mod.ts";
import { sceneLines, shotLines } from "../script_order.ts";
import type { ModelCatalogue } from "./model_catalogue.ts";
import { shotProfiles } from "./project_profile.ts";
import { floorRate, shotCost } from "./shot_cost.ts";

/** In `VideoModel.cost`'s unit. */
export interface CoverageCost {
  /** Of each Take. */
  readonly costs: readonly number[];
  /** The least that the Lines they cover could cost: each rendered once, with every frame played. */
  readonly floor: number;
}

export interface CoverageCostOptions {
  /** In place of each Shot's own. */
  readonly profile?: string;
  readonly rendition?: RenditionKind;
}

/** What one Take of each of these Shots would cost. Give a Shot twice for two Takes. */
export function coverageCost(
  film: Film,
  catalogue: ModelCatalogue,
  shots: readonly Shot[],
  { profile: named, rendition }: CoverageCostOptions = {},
): CoverageCost {
  const profileOf = shotProfiles(film, catalogue, named);
  const aspectRatio = settingsOf(film).aspect_ratio;
  const costs = new Map([...new Set(shots)].map((shot) => {
    const { frames, slice } = shotTiming(film, shot);
    const options = { aspectRatio: shot.aspect_ratio ?? aspectRatio, rendition, followsTrack: slice !== undefined };
    const profile = profileOf(shot);
    const model = modelFor(catalogue.videoModel(profile), options);
    const length = framesToRender(film.setups.require(shot.setup_id), frames, model);
    return [shot, shotCost(catalogue, profile, options)(length)];
  }));

  const rates = new Map<GenerationProfile, number>();
  let floor = 0;
  for (const [id, own] of Map.groupBy(costs.keys(), (shot) => shot.scene_id)) {
    const profile = profileOf(own[0]);
    if (!rates.has(profile)) rates.set(profile, floorRate(catalogue, profile, { aspectRatio, rendition }));
    const covered = new Set(own.flatMap((shot) => shotLines(film, shot)));
    const lines = sceneLines(film, film.scenes.require(id)).filter((line) => covered.has(line));
    floor += rates.get(profile)! * layLines(film, lines).end;
  }
  return { costs: shots.map((shot) => costs.get(shot)!), floor };
}
