import { SHORT_FORMS } from "../../../media/speech/abbreviations.ts";

/** Text as words: the unit in which Lines are divided, split and compared. */

/** The scripts that are written without spaces, for a character class. */
export const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー";
const WORD = new RegExp(`(?:[${UNSPACED}]\\p{M}{0,4}\\p{P}{0,4}|[^\\s${UNSPACED}]{1,200})\\s*`, "gu");
const SENTENCE_END = /[.!?…。！？؟।]["'”’»)」』]*\s*$/u;
const ABBREVIATION = new RegExp(String.raw`^\W*(?:(?:${SHORT_FORMS})\.|[a-hj-z]\.|(?:\w\.){2,})\s*$`, "i");
const CLAUSE_END = /(?:[,;:–—、，；،]|--)["'”’»)]*\s*$/u;

/** Each word with the space after it, so that joining them gives the text back. In unspaced scripts, each character. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function endsSentence(word: string): boolean {
  return SENTENCE_END.test(word) && !ABBREVIATION.test(word);
}

export function endsClause(word: string): boolean {
  return CLAUSE_END.test(word);
}

/** What two texts share when they differ only as one editor's typography does from another's. */
export function wordingOf(text: string): string {
  return text.replace(/\s+/g, "").replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"').replace(/…/g, "...")
    .replace(/[–—]|--/g, "-");
}

export function sameWording(a: string, b: string): boolean {
  return a === b || wordingOf(a) === wordingOf(b);
}

/** The distinct words of a text, without case or punctuation. */
export function vocabularyOf(text: string): Set<string> {
  return new Set(wordsOf(text.toLowerCase().replace(/\p{P}/gu, "")).map((word) => word.trim()));
}

/** From 0, for no word in common, to 1. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared === 0 ? 0 : 2 * shared / (a.size + b.size);
}
