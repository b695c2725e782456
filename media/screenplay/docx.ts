import { atOnce } from "../steps.ts";
import { looksLikeCue, readCue } from "./cue.ts";
import { isTransition } from "./directions.ts";
import { type WordParagraph, wordParagraphs } from "./docx_paragraphs.ts";
import { readTitlePage, titleAndCredit } from "./fountain_markup.ts";
import { numberedHeading, opensLikeHeading, sceneLabel } from "./heading.ts";
import { isCredit, type Manuscript, type Paragraph, type ParagraphType, tidy } from "./paragraph.ts";
import { measureIndents } from "./printed/indents.ts";
import { readRows } from "./printed/read_rows.ts";
import { piecesOf, type Row, rowOf } from "./printed/rows.ts";
import { screenplayNotices } from "./screenplay_notices.ts";
import { readTyped } from "./typed/read_typed.ts";
import type { XmlElement } from "./xml.ts";

/** As templates and screenwriting programs name their styles. */
const STYLES: readonly (readonly [RegExp, ParagraphType])[] = [
  [/scene.?head|slug|^(?:\w+ )?scene$|szenen|время и место/i, "heading"],
  [/parenthe|^paren|wryl|ремарка/i, "parenthetical"],
  [/character(?! ?style)|speaker|^figur$|personnage|personaje|personaggio|персонаж|герой/i, "cue"],
  [/dialog|diálogo|speech|реплика/i, "dialogue"],
  [/transition|^trans\b/i, "transition"],
  [/^(?:\w+ )?shot$/i, "shot"],
  [/action|description|описание/i, "action"],
];
/** Word keeps the English names of its own styles in every language. */
const NOT_STORY = /^(?:toc (?:\d|heading)|address|contact(?: info)?)$/i;
const NAME = /^(?:\p{Lu}[\p{L}'’.]* ?){1,3}(?<![.])(?:\(.*\))?:?$/u;
const LINE = 62;

/** Reads a Word document by its styles where it has a screenplay's, else by its indents, else as plain text. */
export function readDocx(document: XmlElement, styles: XmlElement | undefined): Manuscript {
  const paragraphs = wordParagraphs(document, styles).filter(({ styles }) => !NOT_STORY.test(styles[0] ?? ""));
  const count = (type: ParagraphType): number => paragraphs.filter((each) => styledAs(each) === type).length;
  const unstyledCues = paragraphs.filter((each) => !styledAs(each) && looksLikeCue(tidy(each.text))).length;
  if (count("cue") > 0 ? count("cue") >= unstyledCues / 2 : count("heading") > unstyledCues) {
    return byStyles(paragraphs);
  }

  const gaps = paragraphs.filter(({ text }, at) => text.trim() === "" && paragraphs[at - 1]?.text.trim()).length;
  const isSpaced = gaps > paragraphs.filter(({ text }) => text.trim() !== "").length / 5;
  const rows = rowsOf(paragraphs, isSpaced);
  const indents = measureIndents(rows);
  if (indents) return readRows(rows, indents);
  const typed = atOnce(readTyped(asText(paragraphs, isSpaced)));
  const isUnsure = !isSpaced && unstyledCues > 0 && typed.paragraphs.some(({ type }) => type === "cue");
  return isUnsure ? { ...typed, warnings: [screenplayNotices.script_speeches_unmarked(), ...typed.warnings] } : typed;
}

function styledAs({ styles }: WordParagraph): ParagraphType | undefined {
  return styles.map((name) => STYLES.find(([pattern]) => pattern.test(name))?.[1]).find(Boolean);
}

function byStyles(all: readonly WordParagraph[]): Manuscript {
  const filled = all.filter(({ text }) => text.trim() !== "");
  const names = new Set(filled.filter((each) => styledAs(each) === "cue").map(({ text }) => readCue(tidy(text)).name));
  const paragraphs = filled.map((paragraph, at): Paragraph => {
    const text = tidy(paragraph.text);
    const above = at > 0 ? styledAs(filled[at - 1]) : undefined;
    const styled = styledAs(paragraph);
    // Styles slip as people type: a cue keeps the style of the words above it, and the words that of the page.
    if (
      styled === "cue" ||
      (styled === "dialogue" && above !== "cue" && text.length < 60 && names.has(readCue(text).name) &&
        !/[.!?]$/.test(text))
    ) {
      return { type: "cue", text, dual: paragraph.beside };
    }
    if (styled === "dialogue" || (!styled && (above === "cue" || above === "parenthetical"))) {
      return { type: /^\([^()]*\)$/.test(text) ? "parenthetical" : "dialogue", text };
    }
    if (!styled && (opensLikeHeading(text) || numberedHeading(text))) return { type: "heading", text };
    const isCentred = paragraph.align === "center" && (styled ?? "action") === "action";
    return { type: isCentred ? "centred" : styled ?? "action", text };
  });
  const start = paragraphs.findIndex(({ type }) => type === "heading" || type === "cue" || type === "transition");
  const opening = paragraphs.slice(0, Math.max(0, start)).map(({ text }) => text);
  const isTitlePage = readTitlePage(opening).end > 0 || filled.slice(0, start).every((each) => !styledAs(each));
  return isTitlePage
    ? { ...titleAndCredit(opening), paragraphs: paragraphs.slice(opening.length), warnings: [] }
    : { paragraphs, warnings: [] };
}

/** @param isSpaced Whether empty paragraphs part the elements. A short paragraph is then a line, as on a typewriter. */
function rowsOf(paragraphs: readonly WordParagraph[], isSpaced: boolean): Row[] {
  const rows: Row[] = [];
  let drop = 2;
  for (const [at, { text: typed, indent, align }] of paragraphs.entries()) {
    const text = align === "right" && /^\d{1,3}\.?$/.test(typed.trim()) ? "" : typed; // a page number, typed by hand
    if (align === "center" && paragraphs[at - 1]?.align !== "center" && looksLikeCue(text.trim())) drop = 2;
    if (opensLikeHeading(text.trim())) drop = 2;
    for (const line of text.split("\n")) {
      const pieces = align === "center" || align === "right"
        ? piecesOf(line.trim(), alignedAt(line.trim(), align, drop))
        : piecesOf(line, indent);
      if (pieces.length > 0) rows.push(rowOf(pieces, drop));
      drop = pieces.length > 0 ? 1 : 2;
    }
    if (!isSpaced || text.trim().length > LINE * 1.3) drop = 2;
  }
  return rows;
}

/** Those who centre their cues centre the words too. These are the indents that they were after. */
function alignedAt(text: string, align: "center" | "right", drop: number): number {
  if (align === "right") return Math.max(0, LINE - text.length);
  return drop > 1 && isName(text) ? 22 : 10;
}

function isName(text: string): boolean {
  return looksLikeCue(text) || (NAME.test(text.slice(0, 50)) && !isCredit(text));
}

/** Some centre only the names, and leave the words at the margin. A centred title does not come again and again. */
function centredCues(paragraphs: readonly WordParagraph[]): Set<WordParagraph> {
  const short = paragraphs.filter(({ text, align }, at) =>
    align === "center" && /^\p{L}.{0,40}(?<![.!?])$/u.test(tidy(text)) && !opensLikeHeading(tidy(text)) &&
    !isTransition(tidy(text)) && paragraphs[at + 1]?.text.trim()
  );
  const byName = Map.groupBy(short, ({ text }) => readCue(tidy(text)).name);
  const again = [...byName.values()].filter((own) => own.length > 1).flat();
  return new Set(again.length > short.length / 2 ? [...again, ...short.filter(({ text }) => isName(tidy(text)))] : []);
}

/** With a blank line between paragraphs, except between a cue and its words. */
function asText(paragraphs: readonly WordParagraph[], isSpaced: boolean): string {
  const cues = centredCues(paragraphs);
  return paragraphs.map(({ text }, at) => {
    const line = text.trim();
    if (cues.has(paragraphs[at])) return `\n@${line}\n`;
    if (isSpaced && sceneLabel(line.slice(0, 200))) return `\n${text}\n`;
    const below = paragraphs[at + 1];
    if (below?.beside && !paragraphs[at].beside && line.length < 40) return `${line.replace(/[:：]$/, "")}: `;
    const leadsOn = (looksLikeCue(line) && !/[.!?]$/.test(line) && !opensLikeHeading(line) && !sceneLabel(line) &&
      !sceneLabel(below?.text.trim().slice(0, 200) ?? "")) ||
      [line, below?.text.trim() ?? ""].some((each) => /^\(.*\)$/.test(each));
    return isSpaced || leadsOn ? `${text}\n` : `${text}\n\n`;
  }).join("");
}
