import { toSeconds } from "../../../media/frame_time.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import { isGap, sceneTimeline, takesIn } from "../../film/cut/mod.ts";
import { productionScenes } from "../../film/script_order.ts";
import { isStale } from "../../film/takes/stale.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import { fitting, page } from "../paging.ts";
import { type SoundView, soundView } from "./sound_view.ts";

export interface RunningOrder {
  /** Of the whole film, on every page. */
  seconds: number;
  scenes: SceneInOrder[];
  /** On the first page. */
  sounds?: SoundView[];
  next_cursor?: string;
}

export interface SceneInOrder {
  scene: string;
  seconds: number;
  /** The Takes seen, in order of first appearance. */
  takes: string[];
  stale_takes?: string[];
  /** How many stretches have no Take. */
  gaps?: number;
}

/** The Cut of the whole film, a row for each Scene. */
export function runningOrder(
  film: Film,
  { realHost, ...paging }: { realHost: boolean; cursor?: string; budget: number },
): RunningOrder {
  const scenes = productionScenes(film);
  const sounds = paging.cursor
    ? []
    : fitting(film.sounds.all().map((sound) => soundView(film, sound)), paging.budget / 2);
  const budget = paging.budget - JSON.stringify(sounds).length;
  const { items, next_cursor } = page(scenes, (scene) => sceneInOrder(film, scene, realHost), { ...paging, budget });
  const frames = scenes.reduce((sum, scene) => sum + sceneTimeline(film, scene.id).frames, 0);
  return { seconds: toSeconds(frames), scenes: items, ...sounds.length > 0 && { sounds }, next_cursor };
}

function sceneInOrder(film: Film, scene: Scene, realHost: boolean): SceneInOrder {
  const timeline = sceneTimeline(film, scene.id);
  const takes = takesIn(pictureOf(timeline)).map(({ take }) => take);
  const stale = takes.filter((take) => isStale(film, take, { realHost }));
  return {
    scene: scene.number,
    seconds: toSeconds(timeline.frames),
    takes: takes.map((take) => take.label),
    stale_takes: stale.length > 0 ? stale.map((take) => take.label) : undefined,
    gaps: pictureOf(timeline).filter(isGap).length || undefined,
  };
}
