import type { Film } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import type { Shot, SlotSource } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { namesOf } from "../entities/names.ts";
import { findTake, notFound } from "../find.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { setLock } from "../references/active_lock.ts";
import { atlasContents, MAX_ATLAS_LOOKS } from "../references/atlas.ts";
import { heldImage } from "../references/held_image.ts";
import { requireSet } from "../references/sets.ts";
import type { SlotList } from "./brief.ts";
import { coverageNotices } from "./coverage_notices.ts";
import { playerOf, shotSubjects } from "./shot_subjects.ts";
import { fill, type Slot, type SlotContext, sourceSets, type TileSource } from "./slot.ts";
import { slotKey, wardrobeNames } from "./slot_names.ts";

/** A source and everything it answers to, its usual name first. */
interface Choice {
  readonly source: SlotSource;
  readonly names: readonly string[];
}

/** Reads an explicit Slot list from the names that `slotName` gives, or from ids. */
export function readSlots(film: Film, shot: Shot, list: SlotList, typed: readonly string[]): SlotSource[] {
  if (list === "videos") return typed.map((name) => ({ kind: "take", take_id: findTake(film, name).id }));
  const context = { film, shot, subjects: shotSubjects(film, shot) };
  const choices = list === "pictures" ? pictureChoices(context) : audioChoices(context);
  const named = (name: string): SlotSource | undefined => {
    const key = slotKey(name);
    return (choices.find(({ names }) => slotKey(names[0]) === key) ??
      choices.find(({ names }) => names.some((other) => slotKey(other) === key)))?.source;
  };
  return typed.map((name) => {
    const source = named(name) ??
      (list === "pictures" ? atlasNamed(film, name, named) ?? imageNamed(film, name) : undefined);
    if (source) return source;
    throw notFound(list === "pictures" ? "picture" : "audio", name, choices.map(({ names }) => names[0]), "get_shot");
  });
}

/** Every locked or held file that could be put in a Shot's pictures or audios, but for Atlases and Panels. */
export function possibleSlots(context: SlotContext, list: "pictures" | "audios"): Slot[] {
  const choices = list === "pictures" ? pictureChoices(context) : audioChoices(context);
  return choices.filter(({ source }) => "tile" in source || source.kind === "keyframe" || source.kind === "performance")
    .flatMap(({ source }) => fill(context, source));
}

function pictureChoices(context: SlotContext): Choice[] {
  const { film, shot, subjects: { scene, location } } = context;
  const cast = scene.cast.map((member) => film.characters.require(member.character_id));
  return [
    ...ANCHORS.map((anchor): Choice => ({
      source: { kind: "keyframe", anchor },
      names: [anchor, activeKeyframe(film, shot, anchor)?.id ?? anchor],
    })),
    ...[...new Set([...cast, ...film.characters.all()])].flatMap((character) => {
      const { id } = character;
      const names = [...namesOf(character), id, playerOf(film, scene, id).look.id];
      const costume = wardrobeNames(film, scene, id);
      return [
        ...withTiles(context, { kind: "look", character_id: id }, names),
        ...costume.length > 0 ? withTiles(context, { kind: "wardrobe", character_id: id }, costume) : [],
      ];
    }),
    ...film.props.all().flatMap((prop) =>
      withTiles(context, { kind: "prop", prop_id: prop.id }, [...namesOf(prop), prop.id])
    ),
    ...location ? withTiles(context, { kind: "location" }, [...namesOf(location), location.id, "location"]) : [],
  ];
}

function audioChoices(context: SlotContext): Choice[] {
  return [
    { source: { kind: "performance" }, names: ["performance"] },
    ...context.film.characters.all().flatMap((character) => {
      const names = [...namesOf(character), character.id].flatMap((name) => [`${name}/voice`, name]);
      return withTiles(context, { kind: "voice", character_id: character.id }, names);
    }),
  ];
}

/** A whole Reference set, then each of its Tiles, which also answers to the id of its locked version. */
function withTiles(context: SlotContext, source: TileSource, names: readonly string[]): Choice[] {
  const [setId] = sourceSets(context, source);
  const locked = setLock(context.film, setId)?.tiles ?? [];
  const tiles = new Set([...locked, ...requireSet(context.film, setId).tiles].map(({ name }) => name));
  return [
    { source, names },
    ...[...tiles].map((tile) => ({
      source: { ...source, tile },
      names: [
        ...names.map((name) => `${name}/${tile}`),
        ...locked.filter(({ name }) => name === tile).map(({ version_id }) => version_id),
      ],
    })),
  ];
}

/** `Ada+Ben`, `Ada/atlas` for one person, or an Atlas's id. */
function atlasNamed(film: Film, name: string, named: (name: string) => SlotSource | undefined): SlotSource | undefined {
  const people = atlasContents(film, name)?.columns.map(([first]) => first.id) ??
    (/\+|\/atlas$/i.test(name) ? name.replace(/\/atlas$/i, "").split("+") : []);
  const sources = people.map(named);
  const ids = sources.flatMap((source) => source?.kind === "look" ? [source.character_id] : []);
  if (ids.length === 0 || ids.length < sources.length) return undefined;
  if (ids.length > MAX_ATLAS_LOOKS) {
    throw new StudioError(
      "invalid_input",
      coverageNotices.atlas_too_full({ count: ids.length, limit: MAX_ATLAS_LOOKS }),
    );
  }
  return { kind: "atlas", character_ids: [...new Set(ids)] };
}

function imageNamed(film: Film, name: string): SlotSource | undefined {
  const image = heldImage(film, name.trim());
  if (!image) return undefined;
  if (isId("panel", image.id) || isId("keyframe", image.id)) return { kind: "image", image_id: image.id };
  throw new StudioError("refused", coverageNotices.picture_not_locked({ id: image.id }));
}
