/** Lines that open with a word and a colon: `Location: Pier`, `SFX: a bell`, `NORA: We are short.` */
import { plainText } from "../fountain_markup.ts";
import { oneOf } from "../languages/mod.ts";

const KINDS = [
  ["place", oneOf("placeLabel")],
  ["time", oneOf("timeLabel")],
  ["cast", oneOf("castLabel")],
  ["other", oneOf("otherLabel", "scene")],
] as const;

export interface Field {
  readonly kind: typeof KINDS[number][0];
  readonly value: string;
}

/** Nothing where the word is not a known label, and so may be a name. */
export function fieldOn(line: string): Field | undefined {
  const match = /^\s{0,80}[-*•【[]? ?([^:：]{1,30})[:：]/.exec(line);
  if (!match) return undefined;
  const label = match[1].replace(/[*_】]|\(.*\)| \d+/g, "").trim();
  const kind = KINDS.find(([, matches]) => matches(label))?.[0];
  return kind && { kind, value: plainText(line).replace(/^[^:：]*[:：]|[\]】]\s*$/g, "").trim() };
}
