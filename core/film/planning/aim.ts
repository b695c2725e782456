/** Turns a script's camera words into what the frame must hold. */
import type { CharacterId } from "../../model/ids.ts";
import type { Camera } from "../../model/setup.ts";
import type { CameraWords } from "./reading/camera_words.ts";
import { FACE, LIMB, PERSON } from "./reading/nouns.ts";
import { figuresIn } from "./reading/presence.ts";
import type { Referents } from "./reading/pronouns.ts";
import type { SceneReading } from "./reading/script_reading.ts";

/** A camera position that the script asks for. */
export interface Aim extends Pick<Camera, "size" | "height"> {
  /** What size and subjects cannot say: "On the violin case". */
  readonly framing: string;
  /** Those it is pointed at. If there are any, nobody else is in frame. */
  readonly people: readonly CharacterId[];
  /** It is seen through their eyes, so they are not in it. */
  readonly viewers: readonly CharacterId[];
  /** It shows one thing or one view, and cannot simply stay on for whatever comes next. */
  readonly narrow: boolean;
}

const IS_SOMEONE = new RegExp(`\\b(?:${PERSON}s?|${FACE}s?)$`, "i");
const IS_LIMB = new RegExp(`\\b${LIMB}\\b`, "i");
const PRONOUN = /^(?:him|her|them)$/i;
const SAYS_WHERE =
  /^(?:through|from|over|across|inside|outside|below|above|towards?|behind|in|up|down|\w+ing (?!\w+$))\b/i;
const MAX_TARGET_CHARACTERS = 80;

/** @param acting Those who are shown under it, who cannot be the ones looking. */
export function aimOf(
  words: CameraWords,
  { find }: SceneReading,
  recent: Referents,
  acting: readonly CharacterId[],
): Aim {
  const { target, height, viewer } = words;
  const viewers = viewer === undefined ? [] : viewersOf(viewer, find, recent, acting);
  const figures = figuresIn(target, find(target)).filter(({ presence }) =>
    !["elsewhere", "owner", "heard"].includes(presence)
  );
  const pointedAt = PRONOUN.test(target)
    ? target.replace(/him/i, "he").replace(/her/i, "she").replace(/them/i, "they")
    : target;
  const { acting: first, seen } = recent.follow(pointedAt, figures.map((figure) => ({ ...figure, presence: "acts" })));
  const people = [...new Set([...first, ...seen])].filter((id) => !viewers.includes(id));

  const rest = figures.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), target);
  const saysMore = !PRONOUN.test(target) && /\p{L}{3}/u.test(rest.replace(/\b(?:and|the)\b/gi, ""));
  const isDetail = people.length > 0 ? IS_LIMB.test(rest) : saysMore && !IS_SOMEONE.test(target);
  const size = words.size === "close" && isDetail ? "insert" : words.size;
  const shown = saysMore && target.length <= MAX_TARGET_CHARACTERS ? spoken(target, find) : "";
  const framing = viewer !== undefined
    ? ["Point of view shot", shown].filter(Boolean).join(": ")
    : SAYS_WHERE.test(shown)
    ? shown[0].toUpperCase() + shown.slice(1)
    : shown && `On ${shown}`;
  const narrow = viewer !== undefined || size === "insert" || (saysMore && people.length === 0 && size === "close");
  return { size, height, framing, people, viewers, narrow };
}

function viewersOf(
  viewer: string,
  find: SceneReading["find"],
  recent: Referents,
  acting: readonly CharacterId[],
): readonly CharacterId[] {
  const named = find(viewer).map(({ id }) => id);
  if (named.length > 0) return named;
  const pronoun = /\b(?:(?<he>HIS|HE)|(?<she>HER|SHE)|THEIR|THEY)$/i.exec(viewer)?.groups;
  if (pronoun) return recent.follow(pronoun.he ? "he" : pronoun.she ? "she" : "they", []).acting;
  return viewer === "" ? recent.latest().slice(0, 1).filter((id) => !acting.includes(id)) : [];
}

/** A slug's capitals as ordinary words. A framing note is authored text, in which the script's words must not act as tags. */
function spoken(target: string, find: SceneReading["find"]): string {
  const names = find(target);
  return target.replace(/\p{Lu}[\p{Lu}'’]+|\bA\b/gu, (word, at: number) => {
    const isName = names.some(({ start, end }) => at >= start && at < end);
    return (isName ? word[0] : word[0].toLowerCase()) + word.slice(1).toLowerCase();
  }).replace(/[<>{}]/g, "").replace(/ ?(?:--|[–—]) ?| - /g, ", ");
}
