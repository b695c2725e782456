import { toSeconds } from "../../../media/frame_time.ts";
import type { Remedy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import type { MovedSource, Take } from "../../model/take.ts";
import { goToLine } from "../quoted_line.ts";
import { setById, setTitle } from "../references/sets.ts";
import { readHandoff } from "./continuation.ts";
import { readLockState } from "./lock_states.ts";

const PLAIN: Readonly<Record<string, string>> = {
  style: "The film's style",
  lighting: "The Lighting",
  ambience: "The Ambience",
  order: "The order of the Lines",
  framing: "The Setup's framing",
  size: "The Setup's size",
  looks: "The Setup's eyeline",
  height: "The camera height",
  movement: "The camera movement",
  extras: "The Setup's extras",
  seen: "What is seen",
  angle: "The location angle",
  atlases: "The Setup's Atlases",
  action: "The action text",
  summary: "The summary",
  override: "The Prompt override",
  slots: "The explicit Slot lists",
  performance: "The Performance slice",
};

const KINDS: Readonly<Record<string, string>> = {
  character: "Character",
  look: "Look",
  wardrobe: "Wardrobe item",
  prop: "Prop",
  location: "Location",
};

const QUOTED_CHARACTERS = 40;

/** Why a Take is stale. The words suit either reader, and the window is also led to what moved. */
export const staleNotices = defineNotices({
  source_moved: ({ film, take, source }: { film: Film; take: Take; source: MovedSource }) => ({
    both: staleMessage(film, source),
    remedy: wayTo(film, take, source),
  }),
  made_in_rehearsal: () => ({ both: "Made in rehearsal, and a real host is in use" }),
});

function wayTo(film: Film, take: Take, { input }: MovedSource): Remedy {
  const [kind, id] = input.split(":");
  const line = kind === "line" ? film.lines.get(id) : undefined;
  if (line) return goToLine(line);
  if (kind === "lock") return { label: "See its Locks", place: { screen: "references", set: id } };
  return { label: "Open its Shot", place: { screen: "shots", shot: take.shot_id } };
}

/** Says what moved. Nothing stores these words, so they are free to change. */
export function staleMessage(film: Film, { input, was, now }: MovedSource): string {
  const [kind, id] = input.split(":");
  const verb = was === "" ? "added" : now === "" ? "removed" : "changed";
  const name = (id: string): string => nameOf(film, id);
  switch (kind) {
    case "lock":
      return `${setName(film, id)}: ${lockChange(film, id, was, now)}`;
    case "line": {
      const line = film.lines.get(id);
      return line ? `Line ${quote(line.text)} ${verb}` : "A Line was cut from the script";
    }
    case "subject":
      if (verb === "changed") return `${name(id)}'s Look: ${name(was)} → ${name(now)}`;
      return `${name(id)} ${verb === "added" ? "added to" : "removed from"} the frame`;
    case "wardrobe":
      return `${name(id)}'s Wardrobe: ${name(was)} → ${name(now)}`;
    case "description": {
      const look = film.looks.get(id);
      return look ? `${name(look.character_id)}'s identity changed` : `The description of ${name(id)} changed`;
    }
    case "unseen":
      return `${name(id)}'s identity changed`;
    case "voice":
      return `The description of ${name(id)}'s voice changed`;
    case "location":
      return `Location: ${name(was)} → ${name(now)}`;
    case "keyframe":
      return `The ${id} Keyframe ${verb}`;
    case "continues":
      return `It ${now ? "now continues" : "no longer continues"} Shot ${
        film.shots.get(now || was)?.label ?? "(deleted)"
      }`;
    case "starts_from":
      return handoffChange(film, was, now);
    case "old_keyframe":
      return `Its ${id} Keyframe was drawn from pictures that a newer Lock has replaced`;
    case "length":
      return `Length: ${toSeconds(Number(was))} s → ${toSeconds(Number(now))} s`;
    case "aspect_ratio":
      return `Aspect ratio: ${was} → ${now}`;
    case "language":
      return `Spoken language: ${was} → ${now}`;
    default:
      return `${PLAIN[kind] ?? "Something that it is made from"} ${verb}`;
  }
}

function handoffChange(film: Film, ...states: [was: string, now: string]): string {
  const [was, now] = states.map((state) => film.takes.get(readHandoff(state)?.take_id));
  const continues = `It continues from ${was?.label ?? "a Take that is gone"}`;
  if (was === now) return `${continues}, which now stops on another frame`;
  return `${continues}, and Shot ${film.shots.get((now ?? was)?.shot_id)?.label} now plays ${now?.label ?? "no Take"}`;
}

function nameOf(film: Film, id: string): string {
  const entity = film.characters.get(id) ?? film.looks.get(id) ?? film.wardrobe_items.get(id) ?? film.props.get(id) ??
    film.locations.get(id);
  if (id === "") return "none";
  return entity?.name ?? film.merges.get(id)?.name ?? `(a deleted ${KINDS[id.split("_")[0]]})`;
}

export function setName(film: Film, setId: string): string {
  const set = setById(film, setId);
  if (!set) return "A deleted Reference set";
  if (!isId("look", set.owner_id)) return setTitle(film, set);
  const look = film.looks.require(set.owner_id);
  const character = film.characters.require(look.character_id);
  return `${character.name}'s Look${character.default_look_id === look.id ? "" : ` (${look.name})`}`;
}

function lockChange(film: Film, setId: string, was: string, now: string): string {
  const [{ number: before, id }, { number: after }] = [was, now].map(readLockState);
  const then = film.locks.get(id)?.set_id ?? setId;
  const used = film.locks.get(readLockState(now).id)?.set_id ?? setId;
  const voice = [used, then].map((id) => setById(film, id)).find((set) => set?.voice);
  if (voice && used !== then) {
    return `${voice.id === used ? "now" : "no longer"} the voice of the Look ${nameOf(film, voice.owner_id)}`;
  }
  if (then !== used) {
    const isSamePlace = setById(film, then)?.owner_id === setById(film, setId)?.owner_id;
    return isSamePlace ? "it has its own picture" : "a merge replaced its Lock";
  }
  if (before === "") return `unlocked → Lock ${after}`;
  return before === after ? `Lock ${before} was made again` : `Lock ${before} → ${after || "unlocked"}`;
}

function quote(words: string): string {
  const text = words.replace(/\s+/g, " ");
  const characters = [...text];
  return `"${characters.length > QUOTED_CHARACTERS ? `${characters.slice(0, QUOTED_CHARACTERS).join("")}…` : text}"`;
}
