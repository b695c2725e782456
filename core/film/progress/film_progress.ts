import type { Film } from "../../model/film.ts";
import type { SceneId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import type { Scene } from "../../model/scene.ts";
import type { SetState } from "../references/set_state.ts";
import { productionScenes } from "../script_order.ts";
import { sceneCoverage, type ShotProgress, shotProgress } from "./cut_progress.ts";
import { referenceProgress } from "./reference_progress.ts";

/** Where the film stands, judged by what the Cut plays. */
export interface FilmProgress {
  readonly scenes: readonly Scene[];
  readonly uncoveredScenes: readonly Scene[];
  readonly sets: Record<SetState, ReferenceSet[]>;
  /** The Shots in the Cut, in script order. */
  readonly shots: readonly ShotProgress[];
}

export const filmProgress: (film: Film, realHost: boolean) => FilmProgress = memoized((film, realHost: boolean) => {
  const scenes = productionScenes(film);
  return {
    scenes,
    uncoveredScenes: scenes.filter((scene) => sceneCoverage(film, scene.id).uncoveredLines > 0),
    sets: referenceProgress(film, realHost),
    shots: scenes.flatMap((scene) => (realHost ? shotsForRealHost : shotsInRehearsal)(film, scene.id)),
  };
});

const [shotsForRealHost, shotsInRehearsal] = [true, false].map((realHost) =>
  memoized((film, sceneId: SceneId) =>
    sceneCoverage(film, sceneId).shots.map((shot) => shotProgress(film, shot, realHost))
  )
);
