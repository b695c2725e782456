import { toSeconds } from "../../../media/frame_time.ts";
import { cardFrames } from "../../film/cut/mod.ts";
import { subjectName } from "../../film/entities/entity.ts";
import { lineMentions } from "../../film/entities/mentions.ts";
import { lineFrames, performanceMark } from "../../film/line_length.ts";
import { layScene } from "../../film/performance/mod.ts";
import type { Film } from "../../model/film.ts";
import type { LineId, SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";

export interface SceneView {
  id: SceneId;
  number: string;
  heading: string;
  omitted: boolean;
  script_number?: string;
  location?: string;
  lighting?: string;
  seconds: number;
}

export interface SceneDetail
  extends SceneView, Pick<Scene, "location_id" | "setting" | "lighting_explicit" | "ambience"> {
  slug?: string;
  cast: string[];
}

export interface LineView extends
  Pick<
    Line,
    | "kind"
    | "text"
    | "extension"
    | "parenthetical"
    | "continues"
    | "dual"
    | "simultaneous"
    | "title_card"
    | "title"
    | "subtitle"
    | "language"
    | "spoken_text"
    | "skipped"
    | "origin"
    | "unseen"
  > {
  id: LineId;
  /** The speakers' names. */
  characters: string[];
  seconds: number;
  /** Absent when `seconds` is an estimate. */
  timed_by?: "performance" | "set";
  /** A set duration that is not in force, because the Line is recorded or skipped. */
  set_seconds?: number;
  mentions?: string[];
}

export function sceneView(film: Film, scene: Scene): SceneView {
  const { id, number, heading, omitted, script_number } = scene;
  return {
    id,
    number,
    heading,
    omitted,
    script_number,
    location: film.locations.get(scene.location_id)?.name,
    lighting: film.lightings.get(scene.lighting_id)?.name,
    seconds: toSeconds(layScene(film, scene).end + cardFrames(film, scene)),
  };
}

export function sceneDetail(film: Film, scene: Scene): SceneDetail {
  const { location_id, setting, time_slug: slug, lighting_explicit, ambience } = scene;
  const cast = scene.cast.map((member) => film.characters.require(member.character_id).name);
  return { ...sceneView(film, scene), location_id, setting, slug, lighting_explicit, ambience, cast };
}

export function lineView(film: Film, line: Line): LineView {
  const { scene_id: _scene, mention_ids: _mentions, character_ids, frames, ...shown } = line;
  const mentions = lineMentions(film, line).map((id) => subjectName(film, id));
  return {
    ...shown,
    characters: character_ids.map((id) => film.characters.require(id).name),
    seconds: toSeconds(lineFrames(film, line)),
    timed_by: performanceMark(film, line) ? "performance" : frames === undefined ? undefined : "set",
    set_seconds: frames && (line.skipped || performanceMark(film, line)) ? toSeconds(frames) : undefined,
    mentions: mentions.length > 0 ? mentions : undefined,
  };
}
