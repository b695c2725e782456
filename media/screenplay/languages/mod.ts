/** The words of every language at once: scripts mix them, as a French one does with `CUT TO:` and `(V.O.)`. */
import type { Language } from "./language.ts";
import { LANGUAGES } from "./tables.ts";

export function wordsFor(...fields: (keyof Language)[]): string[] {
  const words = fields.flatMap((field) => LANGUAGES.flatMap((language) => language[field]?.split(", ") ?? []));
  return [...new Set(words)].filter((word) => word !== "");
}

/** The words as a group for a regular expression, longest first. */
export function anyOf(...fields: (keyof Language)[]): string {
  const words = wordsFor(...fields).sort((a, b) => b.length - a.length);
  return `(?:${words.join("|").replaceAll(".", "\\.")})`;
}

/** A test for text that is one of the words, in any case and with or without closing punctuation. */
export function oneOf(...fields: (keyof Language)[]): (text: string) => boolean {
  const key = (text: string): string => text.toUpperCase().replace(/[’‘`]/g, "'").replace(/ ?[.:：。]{1,3}$/, "");
  const words = new Set(wordsFor(...fields).map(key));
  return (text) => text.length <= 40 && words.has(key(text));
}

/** With full-width letters, digits and punctuation in their ASCII forms. For labels and headings, never for speech. */
export function halfWidth(text: string): string {
  return text.replace(/[！-～\u3000]/g, (character) => character.normalize("NFKC"));
}
