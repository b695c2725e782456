import type { Film } from "../../model/film.ts";
import type { SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import { productionScenes, sceneLines } from "../script_order.ts";

const MUSIC_CUE = /^(?:MUSIC(?: CUE| IN| UP)?|SONG|SCORE|CUE MUSIC) ?:/;

/** The first Line that cues music in a Scene where none starts. */
export const unansweredCue: (film: Film) => Line | undefined = memoized((film) => {
  const scored = new Set(film.sounds.by("track", "music").map(({ scene_id }) => scene_id));
  return productionScenes(film).values().filter(({ id }) => !scored.has(id)).map(({ id }) => firstCue(film, id)).find(
    Boolean,
  );
});

const firstCue = memoized((film, id: SceneId) =>
  sceneLines(film, film.scenes.require(id)).find(({ kind, text }) => kind !== "dialogue" && MUSIC_CUE.test(text))
);
