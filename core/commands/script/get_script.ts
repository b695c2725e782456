import { z } from "zod";
import { findScene } from "../../film/find.ts";
import { isOnScreen } from "../../film/line_length.ts";
import { productionScenes, sceneLines, scenesInOrder } from "../../film/script_order.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";
import { type LineView, lineView, type SceneDetail, sceneDetail, type SceneView, sceneView } from "./script_views.ts";

export interface ScriptView {
  scenes: (SceneView & Partial<SceneDetail>)[];
  lines?: LineView[];
  next_cursor?: string;
}

export const getScript = defineCommand({
  name: "get_script",
  title: "Read the script",
  description: "List the Scenes, or with scene read its Lines: units of screen time, with ids, speakers and seconds.",
  input: z.strictObject({
    scene: idArgument.optional().describe("Number or id"),
    production_only: z.boolean().optional().describe("Leave out omitted Scenes and Lines with no screen time"),
    cursor: cursorArgument,
  }),
  hints: READS,
  run({ scene: typed, production_only, cursor }, { film, budget }): ScriptView {
    if (typed === undefined) {
      const scenes = production_only ? productionScenes(film) : scenesInOrder(film);
      const { items, next_cursor } = page(scenes, (scene) => sceneView(film, scene), { cursor, budget });
      return { scenes: items, next_cursor };
    }
    const scene = findScene(film, typed);
    const detail = sceneDetail(film, scene);
    const lines = sceneLines(film, scene).filter((line) => !production_only || isOnScreen(line));
    const room = budget - JSON.stringify(detail).length;
    const { items, next_cursor } = page(lines, (line) => lineView(film, line), { cursor, budget: room });
    return { scenes: [detail], lines: items, next_cursor };
  },
});
