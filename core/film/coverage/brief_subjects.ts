import type { Identity } from "../../model/character.ts";
import { effectiveIdentity } from "../entities/identity.ts";
import { properName } from "../prompting/capitals.ts";
import type { Appearance, Subject } from "./brief.ts";
import { type Player, playerOf } from "./shot_subjects.ts";
import type { Slot, SlotContext } from "./slot.ts";

/** A subject of the brief, with what it answers to. */
export interface BriefEntity {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly subject: Subject;
}

/** A field that already says what it describes ("green eyes", "a long braid") needs no noun after it. */
const NAMES_ITSELF = {
  build: /build|built|frame|figure|body|tall|shoulder/i,
  face: /face|eye|nose|jaw|cheek|chin|brow|lip|mouth|beard|feature|freckle|smile/i,
  hair: /hair|bald|braid|\bbun\b|curls|ponytail|\bbob\b|\bcut\b|locks|afro|fringe/i,
  skin: /skin|complexion/i,
} as const;

/** The people in frame, the Location, the Props, then anyone who is only heard. */
export function briefEntities(
  { film, subjects }: SlotContext,
  pictures: readonly Slot[],
  audios: readonly Slot[],
): BriefEntity[] {
  const told = (name: string): string =>
    subjects.setup.format ? properName(name).replaceAll(" - ", ", ").replace(/["“”]/g, "") : name;
  const appearances = (id: string): Appearance[] =>
    pictures.flatMap((slot, picture) =>
      slot.shows.filter((showing) => showing.entity_id === id)
        .map(({ as, place }): Appearance => ({ picture, shows: as === "wardrobe" ? as : "subject", place }))
    );
  const person = ({ character: { id, name, aliases }, look, wardrobe }: Player, inFrame: boolean): BriefEntity => {
    const identity = effectiveIdentity(film, look);
    const subject: Subject = {
      kind: "character",
      name: told(name),
      inFrame,
      traits: traitsOf(identity),
      wardrobe: wardrobe && (wardrobe.description || wardrobe.name),
      // With no face to go by, the model needs to be told whose kind of voice it is.
      voice: inFrame
        ? identity.voice
        : [identity.voice, ...traitsOf({ gender: identity.gender, age: identity.age })].filter(Boolean).join(", "),
      pictures: appearances(id),
    };
    return { id, name, aliases, subject };
  };
  const thing = (kind: "location" | "prop") => ({ id, name, aliases, description }: Described): BriefEntity => {
    const subject = {
      kind,
      name: told(name),
      inFrame: true,
      traits: description ? [description] : [],
      pictures: appearances(id),
    };
    return { id, name, aliases, subject };
  };

  const voiceIds = audios.flatMap(({ source }) => source.kind === "voice" ? [source.character_id] : []);
  const heardIds = new Set([...subjects.speakers.map(({ character }) => character.id), ...voiceIds]);
  for (const { character } of subjects.players) heardIds.delete(character.id);
  return [
    ...subjects.players.map((player) => person(player, true)),
    ...subjects.location ? [thing("location")(subjects.location)] : [],
    ...subjects.props.map(thing("prop")),
    ...[...heardIds].map((id) => person(playerOf(film, subjects.scene, id), false)),
  ];
}

interface Described extends Omit<BriefEntity, "subject"> {
  readonly description: string;
}

/** What can be seen of someone, as phrases that read on from one another: "female, aged 34, slim build, red hair". */
export function traitsOf(identity: Identity): string[] {
  const age = identity.age?.trim() ?? "";
  const features = (["build", "face", "hair", "skin"] as const).map((field) => {
    const text = identity[field]?.trim().replace(/\.$/, "") ?? "";
    if (text === "" || NAMES_ITSELF[field].test(text)) return text;
    return /\b(?:with|in|at|from|to|on|of|back|up)\b/i.test(text) ? `${field} ${text}` : `${text} ${field}`;
  });
  return [identity.gender, /^\d+$/.test(age) ? `aged ${age}` : age, ...features, identity.marks, identity.description]
    .filter((trait): trait is string => Boolean(trait?.trim()));
}
