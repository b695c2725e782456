import type { Film } from "../../model/film.ts";
import type { LineId, SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { isOnScreen } from "../line_length.ts";
import { coverageNotices } from "./coverage_notices.ts";

export type ShotSpan = Pick<Shot, "first_line_id" | "last_line_id" | "passes_over">;

/**
 * The span that covers just these of a Scene's Lines. Lines that take no screen time travel with the one after them,
 * and at the Scene's end with the one before.
 */
export function spanOver(sceneLines: readonly Line[], lineIds: readonly LineId[]): ShotSpan {
  const last = sceneLines.findLast(isOnScreen);
  let isCovered = last !== undefined && lineIds.includes(last.id);
  const covers = sceneLines.toReversed().map((line) => {
    if (isOnScreen(line)) isCovered = lineIds.includes(line.id);
    return isCovered;
  }).reverse();
  const [start, end] = [covers.indexOf(true), covers.lastIndexOf(true)];
  const passed = sceneLines.filter((_, at) => at > start && at < end && !covers[at]).map(({ id }) => id);
  return {
    first_line_id: sceneLines[start].id,
    last_line_id: sceneLines[end].id,
    passes_over: passed.length > 0 ? passed : undefined,
  };
}

/** A Shot runs over consecutive Lines of its own Scene, the last included. */
export function spanBetween(film: Film, sceneId: SceneId, first: Line, last: Line): ShotSpan {
  const scene = film.scenes.require(sceneId);
  const line = [first, last].find((line) => line.scene_id !== sceneId);
  if (line) throw new StudioError("invalid_input", coverageNotices.line_of_other_scene({ film, line, scene }));
  if (scene.line_ids.indexOf(first.id) > scene.line_ids.indexOf(last.id)) {
    throw new StudioError("invalid_input", coverageNotices.lines_out_of_order({ film, first, last, scene }));
  }
  return { first_line_id: first.id, last_line_id: last.id };
}
