import type { Film } from "../../model/film.ts";
import type { CastMember, Scene } from "../../model/scene.ts";
import { slotEntityIds } from "../coverage/slot_sources.ts";
import { scenesInOrder } from "../script_order.ts";
import type { Entity } from "./entity.ts";
import { folderContents } from "./folders.ts";

export type UseKind = "dialogue" | "cast" | "heading" | "setup" | "slots" | "default_look" | "folder";

/** One way in which an Entity is in use, and the Scenes, Setups, Shots or Entities that use it so. */
export interface Use {
  readonly kind: UseKind;
  readonly labels: readonly string[];
}

/** Everything that would be left pointing at nothing if the Entity were deleted. Omitted Scenes count: they can return. */
export function usesOf(film: Film, entity: Entity): Use[] {
  const { id } = entity;
  const numbers = (scenes: readonly Scene[]): string[] => scenes.map((scene) => scene.number);
  const castIn = (field: keyof CastMember): Use => ({
    kind: "cast",
    labels: numbers(scenesInOrder(film).filter((scene) => scene.cast.some((member) => member[field] === id))),
  });
  const framed = (): Use[] => [{
    kind: "setup",
    labels: film.setups.all()
      .filter((setup) => [...setup.subject_ids, ...setup.atlas_groups?.flat() ?? []].some((subject) => subject === id))
      .map((setup) => setup.label),
  }, {
    kind: "slots",
    labels: film.shots.all().filter((shot) => slotEntityIds(shot.slots).some((slotted) => slotted === id))
      .map((shot) => shot.label),
  }];

  const uses = (): Use[] => {
    switch (entity.kind) {
      case "character": {
        const spoken = film.lines.all().filter((line) => line.character_ids.includes(entity.id));
        const scenes = [...new Set(spoken.map((line) => film.scenes.require(line.scene_id)))];
        const speaks: Use = { kind: "dialogue", labels: numbers(scenes) };
        return [speaks, castIn("character_id"), ...framed()];
      }
      case "look": {
        const owners = film.characters.by("default_look_id", id).map((character) => character.name);
        return [{ kind: "default_look", labels: owners }, castIn("look_id")];
      }
      case "wardrobe_item":
        return [castIn("wardrobe_item_id")];
      case "location":
        return [{
          kind: "heading",
          labels: numbers(film.scenes.by("location_id", id)),
        }, { kind: "setup", labels: film.setups.by("location_id", id).map((setup) => setup.label) }];
      case "location_folder":
        return [{ kind: "folder", labels: folderContents(film, id).map(({ name }) => name) }];
      case "prop":
        return framed();
    }
  };
  return uses().filter((use) => use.labels.length > 0);
}
