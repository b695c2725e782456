import type { Character, Look, WardrobeItem } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import { type CharacterId, isId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Location } from "../../model/location.ts";
import type { Prop } from "../../model/prop.ts";
import type { Scene } from "../../model/scene.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import { isOnScreen } from "../line_length.ts";
import { type Place, sceneFrom, scenePlace } from "../references/places.ts";
import { shotLines } from "../script_order.ts";
import { sourceEntityIds } from "./slot_sources.ts";

/** A Character as cast in a Scene. */
export interface Player {
  readonly character: Character;
  readonly look: Look;
  readonly wardrobe?: WardrobeItem;
}

/** Who and what a Shot shows, and who is heard in it. */
export interface ShotSubjects {
  /** As it is from the Setup, which may stand in another place or light. */
  readonly scene: Scene;
  readonly setup: Setup;
  /** The Shot's Lines that take up screen time. */
  readonly lines: readonly Line[];
  /** In frame: the subjects that it frames, and anyone else whose picture is put in a slot. */
  readonly players: readonly Player[];
  readonly props: readonly Prop[];
  readonly location?: Location;
  /** Which picture of the Location it needs. */
  readonly place?: Place;
  /** In frame or not, in the order they first speak. */
  readonly speakers: readonly Player[];
}

export function shotSubjects(film: Film, shot: Shot): ShotSubjects {
  const setup = film.setups.require(shot.setup_id);
  const scene = sceneFrom(film, setup);
  const lines = shotLines(film, shot).filter(isOnScreen);
  const slotted = shot.slots?.pictures?.flatMap(sourceEntityIds);
  const framed = framedIds(setup, shot);
  const ids = slotted ? [...new Set([...framed, ...slotted])] : framed;
  const place = scenePlace(scene);
  const speakerIds = new Set<CharacterId>();
  for (const line of lines) for (const id of line.character_ids) speakerIds.add(id);
  return {
    scene,
    setup,
    lines,
    players: ids.filter((id) => isId("character", id)).map((id) => playerOf(film, scene, id)),
    props: ids.filter((id) => isId("prop", id)).map((id) => film.props.require(id)),
    location: film.locations.get(place?.location),
    place,
    speakers: [...speakerIds].map((id) => playerOf(film, scene, id)),
  };
}

/** The Setup's subjects, less those that the Shot leaves out. */
export function framedIds({ subject_ids }: Setup, { out_of_frame }: Shot): Setup["subject_ids"] {
  return out_of_frame ? subject_ids.filter((id) => !out_of_frame.includes(id)) : subject_ids;
}

/** The Setup's subjects that the Shot leaves out. Its own list may also name some that the Setup has lost since. */
export function unframedIds({ subject_ids }: Setup, { out_of_frame }: Shot): Setup["subject_ids"] {
  return subject_ids.filter((id) => out_of_frame?.includes(id));
}

/** Someone who is not in the Scene's cast plays in their default Look. */
export function playerOf(film: Film, scene: Scene, id: CharacterId): Player {
  const character = film.characters.require(id);
  const member = scene.cast.find((member) => member.character_id === id);
  return {
    character,
    look: film.looks.require(member?.look_id ?? character.default_look_id),
    wardrobe: film.wardrobe_items.get(member?.wardrobe_item_id),
  };
}

/** The words that prompt a Scene's Lighting. A Scene that is both inside and out is lit from outside. */
export function lightingPhrase(film: Film, scene: Scene): string {
  const lighting = film.lightings.get(scene.lighting_id);
  return (scene.setting === "interior" ? lighting?.interior_phrase : lighting?.exterior_phrase) ?? "";
}

/** A Scene's Ambience overrides its Location's. */
export function ambienceOf(film: Film, scene: Scene): string {
  return scene.ambience ?? film.locations.get(scene.location_id)?.ambience ?? "";
}
