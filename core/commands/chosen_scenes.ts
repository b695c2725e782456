import { findScene } from "../film/find.ts";
import { productionScenes } from "../film/script_order.ts";
import type { Film } from "../model/film.ts";
import type { Scene } from "../model/scene.ts";
import { StudioError } from "../model/studio_error.ts";
import { callNotices } from "./call_notices.ts";

/** The Scenes named, each once and in script order; or with none named, the whole film. */
export function chosenScenes(film: Film, typed: readonly string[] | undefined): Scene[] {
  if (!typed) return productionScenes(film);
  const scenes = new Set(typed.map((each) => inProduction(findScene(film, each))));
  return [...scenes].sort((a, b) => a.position - b.position);
}

export function inProduction(scene: Scene): Scene {
  if (!scene.omitted) return scene;
  throw new StudioError("refused", callNotices.chosen_scene_omitted({ scene: scene.id, number: scene.number }));
}
