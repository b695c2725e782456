import type { Film } from "../../model/film.ts";
import { memoized } from "../../model/memo.ts";
import type { Scene } from "../../model/scene.ts";
import { productionScenes, sceneLines } from "../script_order.ts";
import { lineMentions } from "./mentions.ts";

/** By the id of each Entity and Lighting, the Scenes in production that cast it, frame it or play in it. */
const stagedIn = memoized((film) =>
  scenesById(film, (scene) => [
    scene.location_id,
    scene.lighting_id,
    ...scene.cast.flatMap((member) => [member.character_id, member.look_id, member.wardrobe_item_id]),
    ...film.setups.by("scene_id", scene.id).flatMap((
      setup,
    ) => [...setup.subject_ids, setup.location_id, setup.lighting_id]),
  ])
);

/** Reads every action Line, so it is kept for Props, which have no cast to be found in. */
const mentionedIn = memoized((film) =>
  scenesById(film, (scene) => sceneLines(film, scene).flatMap((line) => lineMentions(film, line)))
);

/** The Scenes in production where an Entity or Lighting appears, in script order. */
export function appearances(film: Film, id: string): readonly Scene[] {
  const staged = stagedIn(film).get(id) ?? [];
  if (!film.props.get(id)) return staged;
  return [...new Set([...staged, ...mentionedIn(film).get(id) ?? []])].sort((a, b) => a.position - b.position);
}

/** The ids of the Characters who have a Line to say in production. */
export const speakerIds: (film: Film) => ReadonlySet<string> = memoized((film) =>
  new Set(productionScenes(film).flatMap((scene) => sceneLines(film, scene)).flatMap((line) => line.character_ids))
);

function scenesById(film: Film, idsIn: (scene: Scene) => (string | undefined)[]): Map<string | undefined, Scene[]> {
  const scenes = new Map<string | undefined, Scene[]>();
  for (const scene of productionScenes(film)) {
    for (const id of new Set(idsIn(scene))) scenes.get(id)?.push(scene) ?? scenes.set(id, [scene]);
  }
  return scenes;
}
