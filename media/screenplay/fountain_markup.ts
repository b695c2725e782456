/** The parts of Fountain that are not paragraphs: boneyards, notes, emphasis and the title page. */
import type { Notice } from "../../notices/notice.ts";
import { creditedName, isCredit, tidy } from "./paragraph.ts";
import { screenplayNotices } from "./screenplay_notices.ts";

/** Stands where something was taken out, so that a line which held nothing else goes without leaving a blank one. */
const GAP = "\0";

/** The lines of a script without its boneyards and notes. One that never closes is kept as text, with a warning. */
export function storyLines(source: string, warnings: Notice[]): string[] {
  const text = source.replace(/\r\n?|[\u2028\u2029\f]/g, "\n");
  const withoutBoneyards = cutOut(text, "/*", "*/", warnings);
  return cutOut(withoutBoneyards, "[[", "]]", warnings).split("\n")
    .filter((line) => !line.includes(GAP) || line.replaceAll(GAP, "").trim() !== "")
    .map((line) => line.replaceAll(GAP, ""));
}

function cutOut(text: string, open: string, close: string, warnings: Notice[]): string {
  const kept: string[] = [];
  let from = 0;
  let start = text.indexOf(open);
  while (start >= 0) {
    const end = text.indexOf(close, start + open.length);
    if (end < 0) {
      warnUnclosed(text, start, close, warnings);
      break;
    }
    // A note left open would otherwise swallow the story as far as the end of the next note.
    const lastOpen = text.lastIndexOf(open, end - open.length);
    if (open === "[[" && text.slice(start, lastOpen).includes("\n\n")) {
      warnUnclosed(text, start, close, warnings);
      start = lastOpen;
    }
    kept.push(text.slice(from, start));
    from = end + close.length;
    start = text.indexOf(open, from);
  }
  return [...kept, text.slice(from)].join(GAP);
}

function warnUnclosed(text: string, start: number, close: string, warnings: Notice[]): void {
  const opening = tidy(text.slice(start, start + 40).split("\n")[0]);
  warnings.push(screenplayNotices.script_note_unclosed({ opening, close }));
}

const EMPHASIS = [
  /(?<![\\*])\*{3}(?=[^\s*])([^*\n]*[^\s*\\])\*{3}/g,
  /(?<![\\*])\*(?=[^\s*])([^*\n]*[^\s*\\])\*(?!\*)/g,
  /(?<!\\)\*{2}(?=[^\s*])([^*\n]*[^\s*\\])\*{2}/g,
  /(?<![\\*])\*(?=[^\s*])([^*\n]*[^\s*\\])\*/g,
  /(?<![\\_\p{L}\p{N}])_(?=[^\s_])([^_\n]*[^\s_\\])_(?![\p{L}\p{N}])/gu,
];

/** Text without its bold, italic and underline marks. A lone or escaped `*` or `_` stays. */
export function plainText(text: string): string {
  if (!/[*_]/.test(text)) return text;
  return EMPHASIS.reduce((plain, marks) => plain.replace(marks, "$1"), text).replace(/\\([*_])/g, "$1");
}

const TITLE_KEY = /^(title|credit|authors?|source|(?:draft )?date|draft|contact|copyright|notes|revision) ?:(.*)$/i;
const ANY_KEY = /^(\p{L}[\p{L} _-]{0,30}):(.*)$/u;
const TITLE_PAGE_LINE = /^(?:based (?:up)?on |copyright |©|\(c\) |all rights reserved|\S+ draft\b)/i;
/** A title page is one page. */
const TITLE_PAGE_LINES = 60;

export interface TitlePage {
  readonly title?: string;
  readonly author?: string;
  /** The index of the first line after it. */
  readonly end: number;
}

/** Reads the title page from the lines before the first heading, whether it is `Key: value` pairs or laid out by eye. */
export function readTitlePage(opening: readonly string[]): TitlePage {
  const lines = opening.slice(0, TITLE_PAGE_LINES).map((line) => plainText(line).replace(/^\s*>(.*)<\s*$/, "$1"));
  const last = lines.findLastIndex((line) => isTitlePageLine(line.trim()));
  if (last < 0) return { end: 0 };

  const isFilled = (line: string): boolean => line.trim() !== "";
  const awaitsName = isCredit(lines[last].trim()) && creditedName(lines[last]) === undefined;
  let end = awaitsName ? Math.max(last, lines.findIndex((line, at) => at > last && isFilled(line))) : last;
  while (end < lines.length && isFilled(lines[end])) end++;

  const page = lines.slice(0, end).filter(isFilled);
  const fields = readFields(page);
  if (fields.size === 0) return { ...titleAndCredit(page.map(tidy)), end };
  return {
    title: tidy(fields.get("title") ?? "") || undefined,
    author: creditedName((fields.get("author") ?? fields.get("authors"))?.split(/\s(?=based (?:up)?on )/i)[0]),
    end,
  };
}

function isTitlePageLine(line: string): boolean {
  if (TITLE_KEY.test(line)) return !/^(?:TITLE|DATE):/.test(line) || !/["“]/.test(line); // TITLE: "Paris, 1962" is a card
  if (line.length > 60) return false;
  return TITLE_PAGE_LINE.test(line) || (isCredit(line) && !/^by (?!\p{Lu})|[.!?]$/u.test(line.replace(/^By/, "by")));
}

function readFields(page: readonly string[]): Map<string, string> {
  const fields = new Map<string, string>();
  if (!page.some((line) => /^(?:title|authors?) ?:/i.test(line.trim()))) return fields;
  let key = "";
  for (const line of page) {
    const pair = TITLE_KEY.exec(line.trim()) ?? ANY_KEY.exec(line);
    if (pair) key = pair[1].toLowerCase();
    fields.set(key, `${fields.get(key) ?? ""} ${pair ? pair[2] : line}`);
  }
  return fields;
}

/** The title and author of a page laid out by eye: its first line, and the name in or after the credit. */
export function titleAndCredit(page: readonly string[]): { title?: string; author?: string } {
  const credit = page.findIndex(isCredit);
  if (credit < 0) return { title: page[0] };
  return { title: credit > 0 ? page[0] : undefined, author: creditedName(page[credit]) ?? page[credit + 1] };
}
