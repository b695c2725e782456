import type { Camera, CameraHeight, Setup, ShotSize } from "../../model/setup.ts";
import { capitalised } from "./capitals.ts";

/** Each size's name, and what it holds of people, since models take the names alone loosely. */
const SIZES: Readonly<Record<ShotSize, readonly [name: string, ofPeople?: string]>> = {
  extreme_wide: ["extreme wide shot", "with people small in the frame"],
  wide: ["wide shot", "framed from head to foot"],
  medium: ["medium shot", "framed from the waist up"],
  medium_close: ["medium close-up", "framed from the chest up"],
  close: ["close-up", "framed on the face"],
  insert: ["extreme close-up of one detail"],
};

const HEIGHTS: Readonly<Record<CameraHeight, string>> = {
  low: "from a low angle",
  eye: "at eye level",
  high: "from a high angle",
  overhead: "from directly above",
};

/** "Medium shot at eye level, framed from the waist up", for a video model or an image model. */
export function sizeInWords({ size, height }: Camera, hasPeople: boolean): string {
  if (!size && !height) return "";
  const [name, ofPeople] = size ? SIZES[size] : ["seen"];
  return capitalised(name + (height ? ` ${HEIGHTS[height]}` : "") + (hasPeople && ofPeople ? `, ${ofPeople}` : ""));
}

/** The sizes that a note's words can mean, the likeliest first. */
const SIZES_NAMED: readonly (readonly [RegExp, readonly ShotSize[]])[] = [
  [/\b(?:extreme|very) (?:wide|long)\b/i, ["extreme_wide"]],
  [/\b(?:wide|long|full|establishing|master)(?: \w+)? shot\b|^(?:wide|master)\b/i, ["wide", "extreme_wide"]],
  [/\bmedium close/i, ["medium_close"]],
  [/\bextreme close|\binsert\b/i, ["insert", "close"]],
  [/\bclose[ -]?(?:up|shot|on)\b/i, ["close", "insert", "medium_close"]],
  [/\bmedium shot\b/i, ["medium"]],
];
const HEIGHT_NAMED = /\beye[ -]level|\b(?:low|high)[ -]angle|\boverhead|\bfrom (?:above|below)/i;
const MOVEMENT_NAMED =
  /\bcamera (?:\w+ly )?(?:push|pull|pan|tilt|track|follow|arc|move|rise|crane|doll|zoom)|\b(?:static|handheld|tracking|push-in|dolly|zoom)\b/i;

export function contradictsSize({ size, framing }: Pick<Setup, "size" | "framing">): boolean {
  return size !== undefined && sizesNamedIn(framing)?.includes(size) === false;
}

/** What a Setup's fields still have to say. Where a person's own words speak of the same thing, they win. */
export function cameraBeyondNotes({ size, looks, height, movement, framing }: Setup, direction: string): Camera {
  return {
    size: sizesNamedIn(framing) ? undefined : size,
    looks,
    height: HEIGHT_NAMED.test(framing) ? undefined : height,
    movement: MOVEMENT_NAMED.test(`${framing} ${direction}`) ? undefined : movement,
  };
}

function sizesNamedIn(note: string): readonly ShotSize[] | undefined {
  return SIZES_NAMED.find(([words]) => words.test(note))?.[1];
}
