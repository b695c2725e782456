import type { Film } from "../../model/film.ts";
import type { SceneId, ShotId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { isOnScreen } from "../line_length.ts";
import { productionScenes, sceneLines, sceneShots, shotLines } from "../script_order.ts";
import { marksOf, playedRendition, playedTake, shotTakes, takeLineMarks } from "./played_take.ts";
import { failedKinds, hasDoubts } from "./verdict.ts";

/** Dailies are screened Scene by Scene, then Setup by Setup. */
export const shotsInOrder: (film: Film) => readonly Shot[] = memoized((film) =>
  productionScenes(film).flatMap((scene) => sceneShots(film, scene.id))
);

/** The Rendition that a Take plays, except that its draft stays on screen until a new final's proxy is made. */
export function screenedRendition(film: Film, take: Take): Rendition | undefined {
  const played = playedRendition(film, take);
  if (!played || played.proxy || played.post_error) return played;
  return film.renditions.by("take_id", take.id).findLast(({ proxy }) => proxy) ?? played;
}

/** The filmmaker has played it. Having played its draft does not count once it has a final. */
export function isSeen(film: Film, take: Take): boolean {
  const seen = film.seen.get(take.id);
  return seen !== undefined && (seen.rendition !== "draft" || screenedRendition(film, take)?.kind !== "final");
}

/** It is ready to be watched, and the filmmaker has not played it. */
export function awaitsScreening(film: Film, take: Take): boolean {
  return !isSeen(film, take) && screenedRendition(film, take)?.proxy !== undefined;
}

/** The Takes that await screening, in the order of Dailies. */
export const unseenTakes: (film: Film) => readonly Take[] = memoized((film) =>
  productionScenes(film).flatMap((scene) => unseenInScene(film, scene.id))
);

const unseenInScene = memoized((film, sceneId: SceneId) =>
  sceneShots(film, sceneId).flatMap((shot) => shotTakes(film, shot.id))
    .filter((take) => awaitsScreening(film, take))
);

/** The checks cannot say whether it is good, and nobody else has yet. */
export function isDoubtful(film: Film, take: Take): boolean {
  const { circled, pinned, ng } = marksOf(film, take);
  const rendition = screenedRendition(film, take);
  return !circled && !pinned && !ng && hasDoubts(film, rendition) && failedKinds(film, rendition).length === 0;
}

/** In the order of Dailies. */
export const doubtfulTakes: (film: Film) => readonly Take[] = memoized((film) =>
  productionScenes(film).flatMap((scene) => doubtfulInScene(film, scene.id))
);

const doubtfulInScene = memoized((film, sceneId: SceneId) =>
  sceneShots(film, sceneId).flatMap((shot) => shotTakes(film, shot.id)).filter((take) => isDoubtful(film, take))
);

/** The first doubtful Take of a later Shot. */
export function doubtfulAfter(film: Film, shotId: ShotId): Take | undefined {
  const doubtful = doubtfulTakes(film);
  if (doubtful.length === 0) return undefined;
  const shots = shotsInOrder(film).map(({ id }) => id);
  const later = new Set(shots.slice(shots.indexOf(shotId) + 1));
  return doubtful.find(({ shot_id }) => later.has(shot_id));
}

/** The Take that a Shot opens on: its first unseen one, else the one it plays, else its newest. */
export function openingTake(film: Film, shotId: ShotId): Take | undefined {
  const takes = shotTakes(film, shotId);
  const shot = film.shots.get(shotId);
  return takes.find((take) => awaitsScreening(film, take)) ?? (shot && playedTake(film, shot)) ?? takes.at(-1);
}

/** The nearest Shots with Takes on either side, and the next with an unseen Take, going round past the film's end. */
export function shotsAround(film: Film, shotId: ShotId): { previous?: Shot; next?: Shot; unseen?: Shot } {
  const shots = shotsInOrder(film);
  const place = shots.findIndex((shot) => shot.id === shotId);
  const [before, after] = [shots.slice(0, Math.max(0, place)), shots.slice(place + 1)];
  const hasTakes = (shot: Shot): boolean => shotTakes(film, shot.id).length > 0;
  const hasUnseen = (shot: Shot): boolean => shotTakes(film, shot.id).some((take) => awaitsScreening(film, take));
  return {
    previous: before.findLast(hasTakes),
    next: after.find(hasTakes),
    unseen: after.find(hasUnseen) ?? before.find(hasUnseen),
  };
}

/** The first of some Shots with an unseen Take, else the first with any Take, else the first. */
export function openingShot(film: Film, shots: readonly Shot[]): Shot | undefined {
  return shots.find(({ id }) => shotTakes(film, id).some((take) => awaitsScreening(film, take))) ??
    shots.find(({ id }) => shotTakes(film, id).length > 0) ??
    shots.at(0);
}

/** The Shot's Lines, and any that it has lost since one of these Takes was made. */
export function screenedLines(film: Film, scene: Scene, shot: Shot | undefined, takes: readonly Take[]): Line[] {
  const ids = new Set([
    ...(shot ? shotLines(film, shot) : []).filter(isOnScreen).map((line) => line.id),
    ...takes.flatMap((take) => takeLineMarks(film, take)).map((mark) => mark.line_id),
  ]);
  return sceneLines(film, scene).filter((line) => ids.has(line.id));
}
