import type { CharacterId } from "../../model/ids.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import type { SlotSource } from "../../model/shot.ts";
import { activeLock } from "../references/active_lock.ts";
import { MAX_ATLAS_LOOKS } from "../references/atlas.ts";
import type { BriefMode, SlotList } from "./brief.ts";
import { fill, type Slot, type SlotContext } from "./slot.ts";
import type { SlotLimits } from "./video_model.ts";

export const SLOT_LISTS = ["pictures", "audios", "videos"] as const;

export interface SlotLists extends Readonly<Record<SlotList, readonly Slot[]>> {
  readonly mode: BriefMode;
  /** What would have been sent, and why it is not. */
  readonly leftOut: readonly LeftOut[];
}

export interface LeftOut {
  readonly list: SlotList;
  readonly source: SlotSource;
  readonly why: "no_room" | "no_picture" | "empty";
}

/** With more people than this in one Atlas, faces get too small to hold a likeness. Props give way first. */
const PEOPLE_IN_A_SHARP_ATLAS = 4;

const KEYFRAMES: readonly SlotSource[] = ANCHORS.map((anchor) => ({ kind: "keyframe", anchor }));

/** The pictures that a Shot asks for, before any model's limits. */
export function wantedPictures({ shot, subjects }: SlotContext): readonly SlotSource[] {
  return shot.slots?.pictures ?? [
    ...subjects.players.flatMap(({ character }) => personSources(character.id)),
    { kind: "location" },
    ...subjects.props.map((prop): SlotSource => ({ kind: "prop", prop_id: prop.id })),
    ...KEYFRAMES,
  ];
}

/** The audios that a Shot asks for: the Performance slice if there is one, else its speakers' voices. */
export function wantedAudios({ shot, subjects, slice }: SlotContext): readonly SlotSource[] {
  if (shot.slots?.audios) return shot.slots.audios;
  if (slice) return [{ kind: "performance" }];
  return subjects.speakers.map(({ character }) => ({ kind: "voice", character_id: character.id }));
}

/** What a Shot sends. A derived list always fits `limits`; an explicit one is kept whole, to be refused if too long. */
export function slotLists(context: SlotContext, limits: SlotLimits): SlotLists {
  const explicit = context.shot.slots ?? {};
  const leftOut: LeftOut[] = [];
  const leave = (list: SlotList, slots: readonly Slot[], why: LeftOut["why"]): void => {
    leftOut.push(...slots.map(({ source }) => ({ list, source, why })));
  };
  const fillExplicit = (list: SlotList): Slot[] | undefined =>
    explicit[list]?.flatMap((source) => {
      const slots = fill(context, source);
      if (slots.length === 0) leftOut.push({ list, source, why: "empty" });
      return slots;
    });

  const videos = fillExplicit("videos") ?? [];
  let pictures = fillExplicit("pictures");
  let audios = fillExplicit("audios");
  if (!audios) {
    audios = wantedAudios(context).flatMap((source) => fill(context, source));
    const room = Math.min(limits.audios, limits.total - videos.length - (pictures?.length ?? 1));
    const dropped = audios.splice(Math.max(0, room));
    // The slice still drives the picture when it is not also a reference.
    if (!context.slice) leave("audios", dropped, "no_room");
  }
  if (!pictures) {
    const room = Math.max(0, Math.min(limits.pictures, limits.total - videos.length - audios.length));
    const fitted = fitPictures(context, room);
    pictures = fitted.pictures;
    leave("pictures", fitted.dropped, "no_room");
  }
  if (pictures.length + videos.length === 0) {
    leave("audios", audios.filter(({ source }) => source.kind !== "performance"), "no_picture");
    audios = [];
  }

  if (audios.length + videos.length > 0 || pictures.some(({ source }) => source.kind !== "keyframe")) {
    return { mode: "reference", pictures, audios, videos, leftOut };
  }
  // In base mode the model numbers the Keyframes itself, start before end, whatever a list says.
  const keyframes = KEYFRAMES.flatMap((source) => fill(context, source)).slice(0, limits.pictures);
  return { mode: "base", pictures: keyframes, audios, videos, leftOut };
}

function personSources(id: CharacterId): SlotSource[] {
  return [{ kind: "look", character_id: id }, { kind: "wardrobe", character_id: id }];
}

/** Room goes to faces first, then Keyframes, the Location and Props. What is left over gives people more pictures. */
function fitPictures(context: SlotContext, room: number): { pictures: Slot[]; dropped: Slot[] } {
  const { film, subjects } = context;
  const inFrame = subjects.players.map(({ character }) => character.id);
  const groups = (subjects.setup.atlas_groups ?? []).map((group) => group.filter((id) => inFrame.includes(id)));
  const atlases = groups.flatMap((group) => fill(context, { kind: "atlas", character_ids: group }));
  const ungrouped = subjects.players.filter(({ character }) => !groups.some((group) => group.includes(character.id)));
  const people = ungrouped.filter(({ look }) => activeLock(film, look.id)).map(({ character }) => character.id);
  // Someone rendered from text can still wear a locked costume.
  const costumes = ungrouped.filter(({ character }) => !people.includes(character.id))
    .flatMap(({ character }) => fill(context, { kind: "wardrobe", character_id: character.id }));
  const keyframes = KEYFRAMES.flatMap((source) => fill(context, source));
  const location = fill(context, { kind: "location" });
  const props = subjects.props.map((prop) => fill(context, { kind: "prop", prop_id: prop.id }));

  const kept = new Set<Slot>();
  let free = room;
  const keep = (slots: readonly Slot[]): void => {
    for (const slot of slots.slice(0, free)) kept.add(slot);
    free = Math.max(0, free - slots.length);
  };
  keep(atlases);
  const reserved = Math.min(free, Math.ceil(people.length / PEOPLE_IN_A_SHARP_ATLAS));
  free -= reserved;
  keep([...keyframes, ...location, ...props.flatMap((views) => views.slice(0, 1)), ...costumes]);
  const faces = fitPeople(context, people, reserved + free);
  free += reserved - faces.pictures.length;
  keep(props.flatMap((views) => views.slice(1)));

  const others = [...costumes, ...location, ...props.flat(), ...keyframes];
  return {
    pictures: [
      ...atlases.filter((slot) => kept.has(slot)),
      ...faces.pictures,
      ...others.filter((slot) => kept.has(slot)),
    ],
    // A Keyframe pins its anchor without a slot; the slot only lets the prompt name it.
    dropped: [
      ...faces.dropped,
      ...[...atlases, ...others].filter((slot) => !kept.has(slot) && !keyframes.includes(slot)),
    ],
  };
}

/** Everyone's own pictures if they fit; else as many Atlases as there is room for, so that each face is largest. */
function fitPeople(context: SlotContext, people: CharacterId[], room: number): { pictures: Slot[]; dropped: Slot[] } {
  const own = people.map((id) => personSources(id).flatMap((source) => fill(context, source)));
  const packed = (ids: CharacterId[]): Slot[] => fill(context, { kind: "atlas", character_ids: ids });
  if (people.length <= room) {
    // Pack people one by one from the end: the first subject is the one the Shot is about.
    for (let last = people.length - 1; own.flat().length > room; last--) {
      if (own[last].length > 1) own[last] = packed([people[last]]);
    }
    return { pictures: own.flat(), dropped: [] };
  }
  const seated = Math.min(people.length, room * MAX_ATLAS_LOOKS);
  const edge = (group: number): number => Math.floor(group * seated / room);
  return {
    pictures: Array.from({ length: room }, (_, group) => packed(people.slice(edge(group), edge(group + 1)))).flat(),
    dropped: own.slice(seated).map((slots) => slots[0]),
  };
}
