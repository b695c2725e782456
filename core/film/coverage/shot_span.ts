import type { Film } from "../../model/film.ts";
import type { SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { coverageNotices } from "./coverage_notices.ts";

export type ShotSpan = Pick<Shot, "first_line_id" | "last_line_id">;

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
