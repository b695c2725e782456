import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import { isOnScreen } from "../line_length.ts";
import { sceneLines, shotLines } from "../script_order.ts";

/** The Lines of a Scene that are in some Shot, skipped ones included. */
export function coveredLines(film: Film, scene: Scene): Set<Line> {
  return new Set(film.shots.by("scene_id", scene.id).flatMap((shot) => shotLines(film, shot)));
}

/** The Lines of a Scene that take screen time and are in no Shot, in order. */
export function uncoveredLines(film: Film, scene: Scene): Line[] {
  const covered = coveredLines(film, scene);
  return sceneLines(film, scene).filter((line) => isOnScreen(line) && !covered.has(line));
}
