import { z } from "zod";
import { toSeconds } from "../../../media/frame_time.ts";
import { filmProgress } from "../../film/progress/film_progress.ts";
import { sceneProgress, type StretchState } from "../../film/progress/scene_progress.ts";
import { activeKeyframe } from "../../film/references/active_keyframe.ts";
import { productionScenes, sceneShots } from "../../film/script_order.ts";
import { unseenTakes } from "../../film/takes/dailies_order.ts";
import { finishedTakes } from "../../film/takes/played_take.ts";
import { settingsOf } from "../../model/film.ts";
import type { KeyframeId, RenditionId } from "../../model/ids.ts";
import { lostShots } from "../../render/orders/stuck_work.ts";
import { defineCommand, READS } from "../command.ts";
import { playable } from "../review/playback_view.ts";

/** A short film shows many of its pictures, and a long one a single picture of each Scene. */
const POSTERS_IN_ALL = 480;
const MAX_POSTERS_A_SCENE = 6;

export interface StripScene {
  number: string;
  heading: string;
  seconds: number;
  runs: { state: StretchState; seconds: number }[];
  posters: RenditionId[];
  /** Until it has a Take, the pictures that its Shots will start from. */
  keyframes: KeyframeId[];
  unseen: number;
}

export interface FilmStripView {
  author: string;
  seconds: number;
  shots: number;
  /** Those that can be watched: none that is waiting, failed or cancelled. */
  takes: number;
  unseen: number;
  scenes: StripScene[];
}

export const getFilmStrip = defineCommand({
  name: "get_film_strip",
  title: "Read the whole film as a strip",
  description: "Every Scene in production with its length, its state along that length, and its first posters.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run(_, { film, project, studio }): FilmStripView {
    const inProduction = productionScenes(film);
    const postersEach = Math.min(MAX_POSTERS_A_SCENE, Math.ceil(POSTERS_IN_ALL / inProduction.length));
    const unseen = Map.groupBy(unseenTakes(film), (take) => take.scene_id);
    const lost = lostShots(project, filmProgress(film, studio.hasRealHost));
    const scenes = inProduction.map((scene): StripScene => {
      const { frames, runs, takes } = sceneProgress(film, scene.id, studio.hasRealHost, lost);
      return {
        number: scene.number,
        heading: scene.heading,
        seconds: toSeconds(frames),
        runs: runs.map(({ state, frames }) => ({ state, seconds: toSeconds(frames) })),
        posters: takes.slice(0, postersEach).flatMap((take) => playable(project, take).poster ?? []),
        keyframes: takes.length > 0
          ? []
          : sceneShots(film, scene.id).slice(0, postersEach).flatMap((shot) =>
            activeKeyframe(film, shot, "start")?.id ?? []
          ),
        unseen: unseen.get(scene.id)?.length ?? 0,
      };
    });
    return {
      author: settingsOf(film).author,
      seconds: scenes.reduce((sum, scene) => sum + scene.seconds, 0),
      shots: film.shots.size,
      takes: film.shots.all().reduce((sum, shot) => sum + finishedTakes(film, shot).length, 0),
      unseen: unseenTakes(film).length,
      scenes,
    };
  },
});
