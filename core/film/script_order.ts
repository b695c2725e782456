import type { Film } from "../model/film.ts";
import type { SceneId, SetupId } from "../model/ids.ts";
import type { Line } from "../model/line.ts";
import { memoized } from "../model/memo.ts";
import type { Scene } from "../model/scene.ts";
import type { Setup } from "../model/setup.ts";
import type { Shot } from "../model/shot.ts";

/** Every Scene in script order, omitted ones included. */
export const scenesInOrder: (film: Film) => readonly Scene[] = memoized((film) =>
  film.scenes.all().toSorted((a, b) => a.position - b.position)
);

export function productionScenes(film: Film): Scene[] {
  return scenesInOrder(film).filter((scene) => !scene.omitted);
}

/** A Scene's Lines in order, skipped ones included. */
export function sceneLines(film: Film, scene: Scene): Line[] {
  return scene.line_ids.map((id) => film.lines.require(id));
}

/** The Lines that a Shot covers, in order, skipped ones included. */
export function shotLines(film: Film, shot: Shot): Line[] {
  const { passes_over } = shot;
  const spanned = spannedLines(film, shot);
  return passes_over ? spanned.filter(({ id }) => !passes_over.includes(id)) : spanned;
}

/** A Shot's Lines in the unbroken stretches that lie between those that it passes over. */
export function shotStretches(film: Film, shot: Shot): Line[][] {
  const stretches: Line[][] = [[]];
  for (const line of spannedLines(film, shot)) {
    if (!shot.passes_over?.includes(line.id)) stretches.at(-1)!.push(line);
    else if (stretches.at(-1)!.length > 0) stretches.push([]);
  }
  return stretches;
}

function spannedLines(film: Film, shot: Shot): Line[] {
  const ids = film.scenes.require(shot.scene_id).line_ids;
  const first = ids.indexOf(shot.first_line_id);
  return first < 0 ? [] : ids.slice(first, ids.indexOf(shot.last_line_id) + 1).map((id) => film.lines.require(id));
}

export function sceneSetups(film: Film, sceneId: SceneId): Setup[] {
  return film.setups.by("scene_id", sceneId).sort((a, b) => a.position - b.position);
}

/** A Setup's Shots in the order of their first Lines. */
export function setupShots(film: Film, setupId: SetupId): Shot[] {
  const ids = film.scenes.require(film.setups.require(setupId).scene_id).line_ids;
  return film.shots.by("setup_id", setupId)
    .sort((a, b) => ids.indexOf(a.first_line_id) - ids.indexOf(b.first_line_id));
}

/** A Scene's Shots, Setup by Setup. */
export function sceneShots(film: Film, sceneId: SceneId): Shot[] {
  return sceneSetups(film, sceneId).flatMap((setup) => setupShots(film, setup.id));
}
