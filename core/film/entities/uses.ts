import type { Film } from "../../model/film.ts";
import type { CastMember, Scene } from "../../model/scene.ts";
import { slotEntityIds } from "../coverage/slot_sources.ts";
import { scenesInOrder } from "../script_order.ts";
import type { Entity } from "./entity.ts";

/** One way in which an Entity is in use, with the call that ends it. */
export interface Use {
  readonly what: string;
  readonly labels: readonly string[];
  readonly fix: string;
}

/** Everything that would be left pointing at nothing if the Entity were deleted. Omitted Scenes count: they can return. */
export function usesOf(film: Film, entity: Entity): Use[] {
  const { id } = entity;
  const numbers = (scenes: readonly Scene[]): string[] => scenes.map((scene) => scene.number);
  const castIn = (field: keyof CastMember): Use => ({
    what: "the cast of Scene",
    labels: numbers(scenesInOrder(film).filter((scene) => scene.cast.some((member) => member[field] === id))),
    fix: "set_cast",
  });
  const framed = (): Use[] => [{
    what: "Setup",
    labels: film.setups.all()
      .filter((setup) => [...setup.subject_ids, ...setup.atlas_groups?.flat() ?? []].some((subject) => subject === id))
      .map((setup) => setup.label),
    fix: "update_setup",
  }, {
    what: "the Slot lists of Shot",
    labels: film.shots.all().filter((shot) => slotEntityIds(shot.slots).some((slotted) => slotted === id))
      .map((shot) => shot.label),
    fix: "update_shot",
  }];

  const uses = (): Use[] => {
    switch (entity.kind) {
      case "character": {
        const spoken = film.lines.all().filter((line) => line.character_ids.includes(entity.id));
        const scenes = [...new Set(spoken.map((line) => film.scenes.require(line.scene_id)))];
        const speaks = { what: "the dialogue of Scene", labels: numbers(scenes), fix: "merge_entities" };
        return [speaks, castIn("character_id"), ...framed()];
      }
      case "look": {
        const owners = film.characters.by("default_look_id", id).map((character) => character.name);
        return [{ what: "the default Look of", labels: owners, fix: "update_entity default_look" }, castIn("look_id")];
      }
      case "wardrobe_item":
        return [castIn("wardrobe_item_id")];
      case "location":
        return [{
          what: "Scene",
          labels: numbers(film.scenes.by("location_id", id)),
          fix: "update_scene or merge_entities",
        }];
      case "location_folder": {
        const held = [...film.location_folders.by("folder_id", id), ...film.locations.by("folder_id", id)];
        return [{ what: "the folder of", labels: held.map(({ name }) => name), fix: "update_entity folder" }];
      }
      case "prop":
        return framed();
    }
  };
  return uses().filter((use) => use.labels.length > 0);
}
