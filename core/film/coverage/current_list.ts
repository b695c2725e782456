import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import { assignments } from "../cut/assignments.ts";
import { isOnScreen } from "../line_length.ts";
import { sceneShots, shotLines } from "../script_order.ts";
import { continuedShot } from "./chains.ts";
import type { ListedShot, ShotList } from "./shot_list.ts";
import { unframedIds } from "./shot_subjects.ts";

/** A Scene's Shots in the order that they begin, each after any that it continues. */
export function shotsInListOrder(film: Film, scene: Scene): Shot[] {
  const start = (shot: Shot): number => scene.line_ids.indexOf(shot.first_line_id);
  const withEarlier = (shot: Shot | undefined): Shot[] => shot ? [...withEarlier(continuedShot(film, shot)), shot] : [];
  return [...new Set(sceneShots(film, scene.id).sort((a, b) => start(a) - start(b)).flatMap(withEarlier))]
    .filter((shot) => shotLines(film, shot).some(isOnScreen));
}

/** A Scene's coverage and Cut as a shot list, which changes nothing if it is applied. */
export function currentList(film: Film, scene: Scene): ShotList {
  const shots = shotsInListOrder(film, scene);
  const players = new Map(assignments(film, scene).map(({ line, shot }) => [line.id, shot]));
  return shots.map((shot): ListedShot => {
    const setup = film.setups.require(shot.setup_id);
    const lineIds = shotLines(film, shot).filter(isOnScreen).map(({ id }) => id);
    const plays = lineIds.filter((id) => players.get(id) === shot);
    const from = shots.indexOf(continuedShot(film, shot)!);
    return {
      setup: { ...setup, location: film.locations.get(setup.location_id)?.name },
      line_ids: lineIds,
      plays: plays.length < lineIds.length ? plays : undefined,
      frames: shot.frames,
      out_of_frame: unframedIds(setup, shot),
      seen: shot.seen,
      continues: from < 0 ? undefined : from,
    };
  });
}
