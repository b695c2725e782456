import type { Scene } from "../../model/scene.ts";
import { slateLetters } from "../labels.ts";
import type { DraftScene } from "./draft.ts";

/** A number becomes part of file names and slates. */
const USABLE = /^[\p{L}\p{N}](?:[\p{L}\p{N}.-]{0,10}[\p{L}\p{N}])?$/u;

/**
 * The label of each Scene of a draft. A Scene that the film has keeps its own. A new one takes the script's number, and
 * one from the shelf its old label, if that is free; otherwise a letter between its neighbours, or the next number at the end.
 */
export function sceneNumbers(
  draft: readonly DraftScene[],
  matches: readonly (Scene | undefined)[],
  existing: readonly Scene[],
): string[] {
  const taken = new Set(existing.map((scene) => scene.number));
  const present = new Set(existing);
  const settled = draft.map(({ number: scripted }, index) => {
    const match = matches[index];
    if (match && present.has(match)) return match.number;
    const number = match?.number ?? scripted;
    if (!number || !USABLE.test(number) || taken.has(number)) return undefined;
    taken.add(number);
    return number;
  });

  const lastSettled = settled.findLastIndex((number) => number !== undefined);
  const firstSettled = settled.find((number) => number !== undefined);
  let highest = Math.max(0, ...[...taken].map((number) => Number.parseInt(number) || 0));
  let previous: string | undefined;
  let letters = 0;
  return settled.map((number, index) => {
    if (number !== undefined) {
      [previous, letters] = [number, 0];
      return number;
    }
    if (index > lastSettled) return String(++highest);
    let label: string;
    do {
      const letter = slateLetters(++letters);
      label = previous === undefined ? letter + firstSettled : previous.replace(/(?<=\d)[A-Z]+$/, "") + letter;
    } while (taken.has(label));
    taken.add(label);
    return label;
  });
}
