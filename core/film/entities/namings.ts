/** Finds names in text. */
import { UNSPACED } from "../script/words.ts";

export interface Name<Id> {
  readonly id: Id;
  readonly name: string;
  /** Without this a name needs a capital, so that "will" is not WILL. */
  readonly anyCase?: boolean;
}

/** Where a text names someone or something. `end` is excluded. */
export interface Naming<Id> {
  readonly id: Id;
  readonly start: number;
  readonly end: number;
}

/** Names under their first word, the longest first. */
export type NameIndex<Id> = ReadonlyMap<string, readonly (Name<Id> & { readonly words: readonly string[] })[]>;

const WORD = new RegExp(`[${UNSPACED}]\\p{M}{0,4}|[[\\p{L}\\p{M}\\p{N}]--[${UNSPACED}]]+`, "gv");

export function nameIndex<Id>(names: readonly Name<Id>[]): NameIndex<Id> {
  const phrases = names.map((name) => ({ ...name, words: name.name.toUpperCase().match(WORD) ?? [] as string[] }));
  return Map.groupBy(phrases.sort((a, b) => b.words.length - a.words.length), ({ words }) => words[0]);
}

/** The longest name wins, so YOUNG ADA is not also ADA. Of two as long, that of the earlier index does. */
export function namingsIn<Id>(text: string, ...indexes: readonly NameIndex<Id>[]): Naming<Id>[] {
  const typed = [...text.matchAll(WORD)];
  const words = typed.map(([word]) => word.toUpperCase());
  const namings: Naming<Id>[] = [];
  for (let at = 0; at < words.length; at++) {
    let longest: { id: Id; words: readonly string[] } | undefined;
    for (const index of indexes) {
      const found = index.get(words[at])?.find((name) =>
        name.words.every((word, step) => words[at + step] === word) &&
        (name.anyCase || !/^\p{Ll}/u.test(typed[at + name.words.length - 1][0]))
      );
      if (found && found.words.length > (longest?.words.length ?? 0)) longest = found;
    }
    if (!longest) continue;
    const last = typed[at + longest.words.length - 1];
    namings.push({ id: longest.id, start: typed[at].index, end: last.index + last[0].length });
    at += longest.words.length - 1;
  }
  return namings;
}
