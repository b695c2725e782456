import type { Film } from "../../model/film.ts";
import type { LineId, SceneId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Take } from "../../model/take.ts";
import { isImportUndone, marksOf, playedRendition, playedTake } from "../takes/played_take.ts";
import { assignments } from "./assignments.ts";
import { takeLines } from "./take_lines.ts";

/**
 * The Lines of a Scene that play a Take of their own. Such a choice lapses while the Line is on another Shot, or the
 * Take is NG or has no picture.
 */
export const lineTakes: (film: Film, sceneId: SceneId) => ReadonlyMap<LineId, Take> = memoized(
  (film, sceneId: SceneId) => {
    const [scene, chosen] = [film.scenes.get(sceneId), film.cuts.get(sceneId)?.takes];
    if (!scene || !chosen) return new Map();
    return new Map(
      assignments(film, scene).flatMap(({ line, shot }) => {
        const take = film.takes.get(chosen[line.id]);
        const stands = take && take.shot_id === shot?.id && canPlay(film, take) &&
          takeLines(film, take).marks.has(line.id);
        return stands ? [[line.id, take]] : [];
      }),
    );
  },
);

export function canPlay(film: Film, take: Take): boolean {
  return playedRendition(film, take) !== undefined && !marksOf(film, take).ng && !isImportUndone(film, take);
}

export function isChosenForALine(film: Film, take: Take): boolean {
  return lineTakes(film, take.scene_id).values().some((each) => each === take);
}

/** Whether a Shot's played Take is left with nothing to play, because every Line of the Shot has chosen another. */
export function isPassedOver(film: Film, take: Take): boolean {
  const chosen = lineTakes(film, take.scene_id);
  if (chosen.size === 0 || film.cuts.require(take.scene_id).cutaways.some(({ shot_id }) => shot_id === take.shot_id)) {
    return false;
  }
  return assignments(film, film.scenes.require(take.scene_id))
    .every(({ line, shot }) => !shot || (chosen.get(line.id) ?? playedTake(film, shot)) !== take);
}
