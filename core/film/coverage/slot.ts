import type { Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { AtlasId, CharacterId, LocationId, LockId, PropId, ReferenceSetId, ShotId } from "../../model/ids.ts";
import type { LockSnapshot } from "../../model/reference_set.ts";
import type { Shot, SlotSource } from "../../model/shot.ts";
import type { PerformanceSlice } from "../performance/mod.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { activeLock, referenceSetId, setLock } from "../references/active_lock.ts";
import { planAtlas } from "../references/atlas.ts";
import { heldImage } from "../references/held_image.ts";
import { sentSetId } from "../references/places.ts";
import { spokenSetId } from "../references/voices.ts";
import { playedRendition } from "../takes/played_take.ts";
import { continuedShot } from "./chains.ts";
import { playerOf, type ShotSubjects } from "./shot_subjects.ts";

/** One file that the model is sent. */
export interface Slot {
  /** Names this file alone: a source that stands for several Tiles gives a slot for each. */
  readonly source: SlotSource;
  readonly media: SlotMedia;
  readonly shows: readonly Showing[];
  readonly locks: readonly LockId[];
  readonly rehearsal: boolean;
}

/** A file that the Project holds, or all that is needed to make one. `file` is relative to the Project. */
export type SlotMedia =
  | { readonly kind: "image"; readonly id: string; readonly file: string }
  | { readonly kind: "atlas"; readonly id: AtlasId }
  /** The last played frame of another Shot, which may have no Take yet. */
  | { readonly kind: "last_frame"; readonly id: ShotId }
  | { readonly kind: "voice" | "video"; readonly id: string; readonly file: string; readonly frames: Frames }
  | { readonly kind: "performance"; readonly slice: PerformanceSlice };

/** Someone or something that can be seen or heard in a slot. */
export interface Showing {
  readonly entity_id: CharacterId | PropId | LocationId;
  readonly as: "subject" | "wardrobe" | "voice";
  readonly place?: string;
}

/** All that a Shot's slots are drawn from. */
export interface SlotContext {
  readonly film: Film;
  readonly shot: Shot;
  readonly subjects: ShotSubjects;
  readonly slice?: PerformanceSlice;
}

/** The Reference sets that a source draws on, locked or not. */
export function sourceSets({ film, subjects: { scene, place } }: SlotContext, source: SlotSource): ReferenceSetId[] {
  switch (source.kind) {
    case "look":
      return [referenceSetId(playerOf(film, scene, source.character_id).look.id)];
    case "wardrobe": {
      const { wardrobe } = playerOf(film, scene, source.character_id);
      return wardrobe ? [referenceSetId(wardrobe.id)] : [];
    }
    case "voice":
      return [spokenSetId(film, playerOf(film, scene, source.character_id).look)];
    case "prop":
      return [referenceSetId(source.prop_id)];
    case "location":
      return place ? [sentSetId(film, place)] : [];
    case "atlas":
      return source.character_ids.map((id) => playerOf(film, scene, id))
        .flatMap(({ look, wardrobe }) => wardrobe ? [look.id, wardrobe.id] : [look.id]).map(referenceSetId);
    default:
      return [];
  }
}

/** The slots that a source fills today: none while what it names is unlocked or gone. */
export function fill(context: SlotContext, source: SlotSource): Slot[] {
  const { film, shot, slice } = context;
  const plain = { source, shows: [], locks: [] };
  switch (source.kind) {
    case "atlas":
      return atlasSlots(context, source.character_ids);
    case "keyframe":
    case "image": {
      const from = source.kind === "keyframe" && source.anchor === "start" && continuedShot(film, shot);
      if (from) return [{ ...plain, media: { kind: "last_frame", id: from.id }, rehearsal: false }];
      const id = source.kind === "image" ? source.image_id : activeKeyframe(film, shot, source.anchor)?.id;
      const image = id && heldImage(film, id);
      return image ? [{ ...plain, media: { kind: "image", id, file: image.file }, rehearsal: image.rehearsal }] : [];
    }
    case "performance":
      if (!slice) return [];
      return [{ ...plain, media: { kind: "performance", slice }, rehearsal: slice.pieces.some((p) => p.rehearsal) }];
    case "take": {
      const take = film.takes.get(source.take_id);
      const rendition = take && playedRendition(film, take);
      if (!rendition) return [];
      const media = { kind: "video", id: take.id, file: rendition.master.path, frames: rendition.frames } as const;
      return [{ ...plain, media, rehearsal: rendition.rehearsal ?? false }];
    }
    default:
      return tileSlots(context, source);
  }
}

export type TileSource = Extract<SlotSource, { kind: "look" | "wardrobe" | "voice" | "prop" | "location" }>;

function tileSlots(context: SlotContext, source: TileSource): Slot[] {
  const lock = setLock(context.film, sourceSets(context, source)[0]);
  if (!lock) return [];
  const showing: Showing = {
    entity_id: source.kind === "location"
      ? context.subjects.place!.location
      : source.kind === "prop"
      ? source.prop_id
      : source.character_id,
    as: source.kind === "wardrobe" || source.kind === "voice" ? source.kind : "subject",
  };
  return tilesOf(context, lock, source).map((tile) => {
    const { id, file, frames = 0, rehearsal = false } = context.film.versions.require(tile.version_id);
    const media: SlotMedia = source.kind === "voice"
      ? { kind: "voice", id, file: file.path, frames }
      : { kind: "image", id, file: file.path };
    return { source: { ...source, tile: tile.name }, media, shows: [showing], locks: [lock.id], rehearsal };
  });
}

/** Every locked Tile of a person or thing, but one angle of a place and one clip of a voice. */
function tilesOf({ subjects }: SlotContext, lock: LockSnapshot, source: TileSource): LockSnapshot["tiles"] {
  if (source.tile !== undefined) return tilesNamed(lock, source.tile);
  if (source.kind === "location") return [tilesNamed(lock, subjects.setup.angle ?? "")[0] ?? lock.tiles[0]];
  return source.kind === "voice" ? lock.tiles.slice(0, 1) : lock.tiles;
}

export function tilesNamed(lock: LockSnapshot, name: string): LockSnapshot["tiles"] {
  return lock.tiles.filter((tile) => tile.name.toLowerCase() === name.toLowerCase());
}

function atlasSlots({ film, subjects }: SlotContext, ids: readonly CharacterId[]): Slot[] {
  const members = ids.map((id) => playerOf(film, subjects.scene, id))
    .map(({ look, wardrobe }) => ({ look: look.id, wardrobe: wardrobe?.id }));
  const atlas = planAtlas(film, members, subjects.setup.atlas_size);
  if (!atlas) return [];
  const shows = atlas.people.flatMap(({ look, wardrobe, place }): Showing[] => {
    const person: Showing = { entity_id: film.looks.require(look).character_id, as: "subject", place };
    return wardrobe ? [person, { ...person, as: "wardrobe" }] : [person];
  });
  const owners = atlas.people.flatMap(({ look, wardrobe }) => wardrobe ? [look, wardrobe] : [look]);
  return [{
    source: { kind: "atlas", character_ids: ids },
    media: { kind: "atlas", id: atlas.id },
    shows,
    locks: owners.map((owner) => activeLock(film, owner)!.id),
    rehearsal: atlas.rehearsal,
  }];
}
