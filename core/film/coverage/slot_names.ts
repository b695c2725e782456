import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import type { SlotSource } from "../../model/shot.ts";
import { foldName } from "../nearest.ts";
import { playerOf } from "./shot_subjects.ts";

/** A slot's name as it is compared: as any name is, and whatever the spacing around its slashes and plus signs. */
export function slotKey(name: string): string {
  return foldName(name).replace(/ ?([/+]) ?/g, "$1");
}

/** What a slot is called in an explicit list and in a slot tag: `Ada/face`, `Ada+Ben`, `start`, `12A-3`. */
export function slotName(film: Film, scene: Scene, source: SlotSource): string {
  const character = (id: string): string => film.characters.get(id)?.name ?? id;
  const withTile = (name: string): string => "tile" in source && source.tile ? `${name}/${source.tile}` : name;
  switch (source.kind) {
    case "look":
      return withTile(character(source.character_id));
    case "wardrobe":
      return withTile(`${character(source.character_id)}/wardrobe`);
    case "voice":
      return withTile(`${character(source.character_id)}/voice`);
    case "prop":
      return withTile(film.props.get(source.prop_id)?.name ?? source.prop_id);
    case "location":
      return withTile(film.locations.get(scene.location_id)?.name ?? "location");
    case "atlas":
      return source.character_ids.map(character).join("+") + (source.character_ids.length === 1 ? "/atlas" : "");
    case "keyframe":
      return source.anchor;
    case "performance":
      return "performance";
    case "image":
      return source.image_id;
    case "take":
      return film.takes.get(source.take_id)?.label ?? source.take_id;
  }
}

/** Every name that a Character's Wardrobe item in this Scene answers to. */
export function wardrobeNames(film: Film, scene: Scene, characterId: CharacterId): string[] {
  const { character, wardrobe } = playerOf(film, scene, characterId);
  return wardrobe ? [`${character.name}/wardrobe`, wardrobe.name, wardrobe.id] : [];
}
