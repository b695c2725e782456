import type { Look } from "../../model/character.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import { isId, type LocationId, type LookId } from "../../model/ids.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { traitsOf } from "../coverage/brief_subjects.ts";
import { effectiveIdentity } from "../entities/identity.ts";
import type { Likeness } from "./likeness.ts";
import { placeOf } from "./places.ts";
import { type PlacedTile, setKind, setTitle } from "./sets.ts";

const STUDIO = "Plain mid-grey backdrop, soft even light, sharp focus";
const PLAIN_STYLE = "Photorealistic, natural colour, like a still from a live-action film";

const LOOK_FRAMINGS = new Map([
  [
    "face",
    "Head-and-shoulders portrait of one person, facing the camera at eye level, neutral expression, mouth closed",
  ],
  [
    "full",
    "Full-length picture of one person from head to feet, standing facing the camera, arms relaxed, hands empty",
  ],
]);

/** Joins fragments as sentences, dropping the empty ones. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts
    .map((part) => (part || "").replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .map((part) => part[0].toUpperCase() + part.slice(1) + (/[.!?。…]["”)]?$/.test(part) ? "" : "."))
    .join(" ");
}

export function styleSentence(film: Film): string {
  const { style } = settingsOf(film);
  return style.trim() ? `Style: ${style}` : PLAIN_STYLE;
}

/** What can be seen of someone, in the words that their Shots use. */
export function appearance(film: Film, look: Look): string {
  return traitsOf(effectiveIdentity(film, look)).map((trait) => trait.trim().replace(/\.$/, "")).join(", ");
}

/** The prompt for a Tile, composed from its owner. With a `likeness`, that picture is sent as Picture 1. */
export function tilePrompt(film: Film, placed: PlacedTile, likeness?: Likeness): string {
  const owner = placed.set.owner_id;
  const subject = isId("look", owner)
    ? lookPicture(film, owner, placed.tile.name)
    : isId("location", owner)
    ? locationPicture(film, owner, placed)
    : objectPicture(film, placed);
  return sentences(likeness && likenessSentence(film, placed, likeness), subject, styleSentence(film));
}

const PLACE_LIKENESSES: Readonly<Partial<Record<Likeness, string>>> = {
  other_tile: "The same place as in Picture 1, in the same light, from a new camera position",
  other_lighting:
    "The same place as in Picture 1, from the same viewpoint and with everything where it is, in new light",
  other_tile_and_lighting: "The same place as in Picture 1, from a new camera position and in new light",
};

/** Tells the model what to keep from Picture 1. */
export function likenessSentence(film: Film, { set }: PlacedTile, likeness: Likeness): string {
  const kind = setKind(set);
  if (likeness === "other_setting") {
    const side = placeOf(film, set).setting === "interior" ? "inside" : "outside";
    return `The place in Picture 1, in the same period, style and materials, seen from ${side}`;
  }
  // Of any other picture, neither the light nor the viewpoint is known.
  if (kind === "location") return PLACE_LIKENESSES[likeness] ?? "The same place as in Picture 1";
  if (likeness === "other_look") {
    const look = film.looks.require(set.owner_id as LookId);
    const isDefault = film.characters.require(look.character_id).default_look_id === look.id;
    const how = isDefault ? "as they are described here" : `as they look when: ${look.name}`;
    return `The same person as in Picture 1, still recognisable, ${how}`;
  }
  return kind === "look"
    ? "The same person as in Picture 1, with the same face, hair, skin and build, in a new picture"
    : "The same object as in Picture 1, with the same shape, materials and colours, in a new picture";
}

/** Whether the owner has any words to draw from besides its name. */
export function isDescribed(film: Film, set: ReferenceSet): boolean {
  return ownerWords(film, set) !== "";
}

export function ownerWords(film: Film, { owner_id: owner }: ReferenceSet): string {
  if (isId("look", owner)) return appearance(film, film.looks.require(owner));
  return (film.wardrobe_items.get(owner) ?? film.props.get(owner) ?? film.locations.get(owner))?.description ?? "";
}

function lookPicture(film: Film, lookId: LookId, tileName: string): string {
  const look = film.looks.require(lookId);
  const character = film.characters.require(look.character_id);
  // A name can pull the model towards a famous face, so it is used only when there is nothing else.
  const who = appearance(film, look) || `A film character called ${spoken(character.name)}`;
  const framing = LOOK_FRAMINGS.get(tileName.toLowerCase()) ?? `Reference picture of one person. View: ${tileName}`;
  return sentences(framing, who, STUDIO);
}

function objectPicture(film: Film, { set, tile }: PlacedTile): string {
  const costume = film.wardrobe_items.get(set.owner_id);
  const prop = film.props.get(set.owner_id);
  return sentences(
    costume
      ? `A complete costume on a headless dress form, whole and centred: ${spoken(costume.name)}`
      : `A single object on its own, whole and centred: ${spoken(setTitle(film, set))}`,
    (costume ?? prop)?.description,
    tile.name === "main" ? costume ? "Front view" : "Three-quarter view" : `View: ${tile.name}`,
    STUDIO,
  );
}

function locationPicture(film: Film, locationId: LocationId, { set, tile }: PlacedTile): string {
  const location = film.locations.require(locationId);
  const setting = placeOf(film, set).setting;
  const lighting = film.lightings.get(set.lighting_id);
  const phrase = setting === "interior" ? lighting?.interior_phrase : lighting?.exterior_phrase;
  return sentences(
    `A deserted ${setting ?? "place"}, empty of people: ${spoken(location.name)}`,
    location.description,
    tile.name === "main" ? "Wide establishing view at eye level, in deep focus" : `Camera angle: ${tile.name}`,
    phrase || lighting?.name,
  );
}

/** Scripts write names in capitals, which an image model takes for lettering to draw. */
export function spoken(name: string): string {
  return name === name.toUpperCase() ? name.toLowerCase() : name;
}
