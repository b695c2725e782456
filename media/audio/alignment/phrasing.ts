import { SHORT_FORMS } from "../../speech/abbreviations.ts";

/** A place in a speech where its punctuation invites a pause. */
export interface Stop {
  /** How far through the speech, from 0 to 1. */
  readonly at: number;
  /** How likely an actor is to pause there. */
  readonly chance: number;
}

/** How a speech is likely to be said. */
export interface Phrasing {
  /** At an ordinary pace, without its pauses. */
  readonly seconds: number;
  readonly stops: readonly Stop[];
}

const SECONDS_PER_SYLLABLE = 0.115;
const SECONDS_PER_LETTER = 0.028;
/** The last word before a pause is drawn out. */
const SECONDS_PER_PHRASE = 0.16;
const LETTERS_PER_SYLLABLE = 3;

const PHRASE_END = /([.!?…]+["'”’)]*\s+|[,;:]["'”’)]*\s+|\s*(?:--+|[—–])\s*|[。！？、，；：]+)/u;
const SENTENCE_END = /[.!?…。！？]/u;
/** The full stop of a title or an initial ends nothing. */
const ABBREVIATION = new RegExp(String.raw`\b(${SHORT_FORMS}|[A-HJ-Z])\.`, "g");
const ONE_SYLLABLE_EACH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const VOWELS = /[aeiouyæøœаеиоуыэюяіαεηιουω]+/g;

export function phrasingOf(text: string): Phrasing {
  const parts = text.replace(ABBREVIATION, "$1").trim().split(PHRASE_END);
  const ends: { seconds: number; mark: string }[] = [];
  let seconds = 0;
  for (let index = 0; index < parts.length; index += 2) {
    const words = parts[index].match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu);
    if (!words) continue;
    seconds += words.reduce((sum, word) => sum + wordSeconds(word), SECONDS_PER_PHRASE);
    ends.push({ seconds, mark: parts[index + 1] ?? "" });
  }
  const stops = ends.slice(0, -1).map((end) => ({
    at: end.seconds / seconds,
    chance: SENTENCE_END.test(end.mark) ? 0.88 : 0.55,
  }));
  return { seconds: Math.max(seconds, 2 * SECONDS_PER_PHRASE), stops };
}

function wordSeconds(word: string): number {
  const wholeSyllables = (word.match(ONE_SYLLABLE_EACH)?.length ?? 0) + 1.5 * (word.match(/\p{N}/gu)?.length ?? 0);
  const letters = word.replace(ONE_SYLLABLE_EACH, "").normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();
  // A script whose vowels are not listed, or not written, is counted by its letters.
  const vowelRuns = letters.replace(/(?<=[aeiouy].*[^aeiouyl])e[sd]?$/, "").match(VOWELS)?.length;
  const syllables = wholeSyllables + (vowelRuns ?? letters.length / LETTERS_PER_SYLLABLE);
  return syllables * SECONDS_PER_SYLLABLE +
    (letters.length + 2 * wholeSyllables) * SECONDS_PER_LETTER;
}

/** How many seconds these words take at an ordinary pace. */
export function spokenLength(text: string): number {
  return phrasingOf(text).seconds;
}
