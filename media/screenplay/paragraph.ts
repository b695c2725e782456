import type { Notice } from "../../notices/notice.ts";

/** What a paragraph is, in the terms that all formats share. `general` is text the writer gave no type. */
export type ParagraphType =
  | "heading"
  | "action"
  | "centred"
  | "general"
  | "shot"
  | "transition"
  | "cue"
  | "parenthetical"
  | "dialogue";

/** One typed paragraph, as a format's reader finds it: without markup, but otherwise as typed. */
export interface Paragraph {
  readonly type: ParagraphType;
  readonly text: string;
  /** A heading's Scene number. */
  readonly number?: string;
  /** A heading that the file marks as omitted, whatever its words. */
  readonly omitted?: boolean;
  /** A cue spoken at the same time as the speech before it. */
  readonly dual?: boolean;
}

/** What a format's reader returns. */
export interface Manuscript {
  readonly title?: string;
  readonly author?: string;
  readonly paragraphs: readonly Paragraph[];
  readonly warnings: readonly Notice[];
}

const INVISIBLE = /[\p{Cc}\u00AD\u200B\u200E\u200F\u2060\uFEFF]/gu;

/** One line of composed Unicode with single spaces, so that wrapping and typing habits never count as a change. */
export function tidy(text: string): string {
  return text
    .replace(/-(?<=\p{L}-)\n[ \t]*(?=\p{L})/gu, "-") // a word wrapped at its hyphen
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replace(INVISIBLE, "")
    .replace(/ {2,}/g, " ")
    .trim()
    .normalize("NFC");
}

/** Has capitals and no small letters. Text in a script without case, such as Japanese, is never in capitals. */
export function isCapitals(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

const CREDIT = /^(?:(?:written|(?:a |an |original )*(?:screenplay|teleplay|script|story)) )?by\b:? ?/i;

/** The name in a credit: "Written by Ada Byron" gives "Ada Byron". */
export function creditedName(credit: string | undefined): string | undefined {
  return tidy(credit ?? "").replace(CREDIT, "") || undefined;
}

/** Whether a line opens with the words of a writing credit. */
export function isCredit(line: string): boolean {
  return CREDIT.test(line);
}
