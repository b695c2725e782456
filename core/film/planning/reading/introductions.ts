/** A script often describes someone before it says who they are. */
import type { CharacterId } from "../../../model/ids.ts";
import { PERSON } from "./nouns.ts";
import type { ReadPassage } from "./script_reading.ts";

const PRESENTS = /^\W*(?:this is|meet|(?:his|her) name is|(?:it|s?he)(?: is|['’]s)) (?:\p{L}+\.? ){0,2}$/iu;
const ONLY_AN_AGE = /^(?: ?\(|, )[^.]{0,12}\d\d?[^.]{0,4}\W*$/;
const SOMEONE = new RegExp(`\\b(?:an?|one) (?:[\\w-]+,? ){0,3}?(?:${PERSON}|\\w+man)\\b`, "i");
const OF_SOMEONE = new RegExp(`\\b(?:s?he|his|her|the (?:\\w+ )?${PERSON})\\b`, "i");

/** Whom a passage opens by presenting: "This is ADA", or "ADA (40s)." and no more. */
export function namedAtLast({ action: [first] }: ReadPassage): CharacterId | undefined {
  if (!first?.figures[0]) return undefined;
  const { text, figures: [{ id, start, end }] } = first;
  const before = text.slice(0, start);
  return PRESENTS.test(before) || (!/\p{Ll}/u.test(before) && ONLY_AN_AGE.test(text.slice(end))) ? id : undefined;
}

export function bringsSomeoneIn(text: string): boolean {
  return SOMEONE.test(text);
}

export function describesSomeone(text: string): boolean {
  return SOMEONE.test(text) || OF_SOMEONE.test(text);
}
