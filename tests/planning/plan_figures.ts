import { H3 } from "../../comfy/models/h3/mod.ts";
import { promptShot } from "../../core/film/coverage/shot_prompt.ts";
import { sceneTimeline } from "../../core/film/cut/scene_timeline.ts";
import { layScene } from "../../core/film/performance/mod.ts";
import { productionScenes } from "../../core/film/script_order.ts";
import type { Film } from "../../core/model/film.ts";
import { FPS } from "../../media/frame_time.ts";
import { pictureOf } from "../../media/timeline/track.ts";

/** H3's published sizes at 864 × 480, written out here so that the figures do not rest on the planner's own sums. */
function renderCost(frames: number): number {
  const tokens = 27 * 15 * (5 * (frames - 5) / 17 + 2);
  return tokens * (1 + tokens / 26_880);
}

/** The script's running time by the reading rates. Take it before planning, so that lengthened action earns nothing. */
export function writtenFrames(film: Film): number {
  return productionScenes(film).reduce((sum, scene) => sum + layScene(film, scene).end, 0);
}

/** What the Cut costs and how it plays, from its Timeline and the lengths that H3 would be asked for. */
export function planFigures(film: Film, written: number) {
  const clips = productionScenes(film).flatMap(({ id }) => pictureOf(sceneTimeline(film, id)))
    .flatMap(({ shot, frames }) => shot ? [{ shot, frames, size: film.setups.require(shot.setup_id).size }] : []);
  const briefs = [...new Set(clips.map(({ shot }) => shot))].map((shot) => promptShot(film, shot, H3).brief);
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  const played = sum(clips.map(({ frames }) => frames));
  const handles = briefs.map(({ frames, renderFrames }) => renderFrames - frames);
  return {
    shots: briefs.length,
    ratio: sum(briefs.map(({ renderFrames }) => renderCost(renderFrames))) / (written * renderCost(124) / 124),
    wideShare: sum(clips.map(({ size, frames }) => size?.endsWith("wide") ? frames : 0)) / played,
    secondsBetweenCuts: played / clips.length / FPS,
    playedOverWritten: played / written,
    leastHandle: Math.min(...handles),
    meanHandle: sum(handles) / handles.length,
    longest: Math.max(...briefs.map(({ frames }) => frames)),
  };
}
