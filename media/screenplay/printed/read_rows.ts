/** Tells a printed script's elements apart by where each row starts. */
import { isExtension, looksLikeCue, readCue } from "../cue.ts";
import { isCameraSlug, isMore, isOmission, isPageFurniture, isTransition } from "../directions.ts";
import { readTitlePage } from "../fountain_markup.ts";
import { numberedHeading, opensLikeHeading, sceneLabel } from "../heading.ts";
import { isCapitals, type Manuscript, type Paragraph, tidy } from "../paragraph.ts";
import { writtenTitle } from "../titles.ts";
import { inColumns, twoCues, untangled } from "./columns.ts";
import { setAsHeadings } from "./heading_style.ts";
import type { Indents } from "./indents.ts";
import { isOnlyNumbers, withoutNumbers } from "./margins.ts";
import { isTight, PAGE_TOP, type Row, rowOf } from "./rows.ts";

/** What the rows from some place on turned out to be. */
interface Reading {
  readonly paragraphs: readonly Paragraph[];
  readonly next: number;
}

/** How one script is laid out. */
interface Layout extends Indents {
  /** The rows that only their look marks as headings. */
  readonly styled: ReadonlySet<Row>;
  /** Its Scenes have labels such as `SCENE 2`, if anything. */
  readonly lacksHeadings: boolean;
}

const ENDS_SENTENCE = /[.!?:…。！？"”)\]–—-]$/;
const ACT_BREAK = /^(?:END (?:OF )?)?(?:ACT \w+|TEASER|COLD OPEN(?:ING)?|TAG|PILOT|EPISODE|SHOW)\.?$/;

export function readRows(printed: readonly Row[], measured: Indents): Manuscript {
  const rows = untangled(storyRows(printed, measured), measured);
  const lacksHeadings = !rows.some(({ text }) => opensLikeHeading(text) || numberedHeading(text));
  const indents = { ...measured, lacksHeadings, styled: setAsHeadings(rows, measured) };
  const first = rows.findIndex((_, at) => readHeading(rows, at, indents) || /\((?:V\.?O|O\.?S)/.test(rows[at].text));
  const { title, author, end } = readTitlePage(
    rows.slice(0, Math.max(0, first)).flatMap((row) => [isTight(row) ? row.text : "", isTight(row) ? "" : row.text]),
  );
  const paragraphs: Paragraph[] = [];
  for (let at = Math.ceil(end / 2); at < rows.length;) {
    const reading = readHeading(rows, at, indents) ?? readDual(rows, at, indents) ?? readSpeech(rows, at, indents) ??
      readUnindentedSpeech(rows, at, indents) ?? readSpeechSetAsAction(rows, at, indents) ??
      readDirection(rows, at, indents);
    for (const paragraph of reading.paragraphs) paragraphs.push(paragraph);
    at = reading.next;
  }
  return { title, author, paragraphs, warnings: [] };
}

/** Without `(CONTINUED)`, and with each Scene number on the row of its heading. */
function storyRows(printed: readonly Row[], { margin }: Indents): Row[] {
  const rows: Row[] = [];
  let skipped: Row | undefined;
  for (const row of printed) {
    const isNumber = isOnlyNumbers(row, margin);
    if (isNumber || (isPageFurniture(row.text) && !isMore(row.text) && !isTight(row))) {
      skipped = isNumber || skipped?.drop !== PAGE_TOP ? row : skipped;
      continue;
    }
    const takesNumber = skipped && isOnlyNumbers(skipped, margin) && opensLikeHeading(row.text);
    const pieces = takesNumber ? [skipped!.pieces[0], ...row.pieces] : row.pieces;
    rows.push(skipped ? rowOf(pieces, Math.max(skipped.drop, row.drop)) : row);
    skipped = undefined;
  }
  return rows;
}

function atMargin({ x }: Row, { margin, dialogue }: Indents): boolean {
  return x < margin + Math.min(4, (dialogue - margin) / 2);
}

function isCentred(row: Row, indents: Indents): boolean {
  return !atMargin(row, indents) && Math.abs(row.x + row.end - indents.margin - indents.right) < 10 &&
    Math.abs(row.x - indents.dialogue) > 0.3;
}

function readHeading(rows: readonly Row[], at: number, indents: Layout): Reading | undefined {
  const { row, number } = withoutNumbers(rows[at], indents.margin);
  const label = indents.lacksHeadings && !isTight(row) && !/\p{Ll}[.!?]|,/u.test(row.text) && sceneLabel(row.text);
  if (label) {
    return { paragraphs: [{ type: "heading", text: label.text || row.text, number: label.number }], next: at + 1 };
  }
  if (!atMargin(row, indents) && !(number && isOmission(row.text))) return undefined;
  const numbered = numberedHeading(row.text);
  const text = (numbered?.text ?? row.text).replace(/^\*{2,} ?(.*?) ?\*{2,}$/, "$1");
  const isHeading = numbered || indents.styled.has(rows[at]) || (number && !/\p{Ll}{3}/u.test(text)) ||
    (opensLikeHeading(text) && (!isTight(row) || isCapitals(text)));
  if (!isHeading) return undefined;

  const lines = [text];
  const wraps = (above: string, below?: Row): boolean =>
    below !== undefined && isTight(below) && atMargin(below, indents) && isCapitals(below.text) &&
    !opensLikeHeading(below.text) && (above.length + below.text.split(" ")[0].length > 45 || /[-–—]$/.test(above));
  while (lines.length < 4 && wraps(lines.at(-1)!, rows[at + lines.length])) lines.push(rows[at + lines.length].text);
  return {
    paragraphs: [{ type: "heading", text: lines.join("\n"), number: number ?? numbered?.number }],
    next: at + lines.length,
  };
}

function readDual(rows: readonly Row[], at: number, indents: Layout): Reading | undefined {
  const cues = twoCues(rows[at]);
  if (!cues) return undefined;
  let { columns: [left, right], next } = columnsUnder(cues, rows, at, indents);
  if (left.length === 0 || right.length === 0) return undefined;
  // Over a page break both columns end in (MORE), and both cues come again.
  while (next < rows.length && [left, right].every((lines) => isMore(lines.at(-1) ?? ""))) {
    const again = twoCues(rows[next]);
    if (!again?.every(({ text }, side) => readCue(text).name === readCue(cues[side].text).name)) break;
    const rest = columnsUnder(again, rows, next, indents);
    [left, right] = [left, right].map((lines, side) => [...lines.slice(0, -1), ...rest.columns[side]]);
    next = rest.next;
  }
  const paragraphs: Paragraph[] = [
    { type: "cue", text: cues[0].text },
    ...spoken(left),
    { type: "cue", text: cues[1].text, dual: true },
    ...spoken(right),
  ];
  return { paragraphs, next };
}

function columnsUnder(
  cues: readonly [Row, Row],
  rows: readonly Row[],
  at: number,
  indents: Layout,
): { columns: [string[], string[]]; next: number } {
  let next = at + 1;
  const leftColumn = rows.slice(at + 1, at + 4).find(({ text }) => !/^[(（]/.test(text))?.x ?? 0;
  // Two people who shout at once have the look of two cues, but not their indent.
  const isShouted = (row: Row): boolean =>
    isTight(row) && (next === at + 1 || (row.x < leftColumn + 1 && leftColumn < cues[0].x - 1));
  // Some programs leave no blank line under the columns. What follows then starts left of them, or is a cue.
  const goesOn = (row: Row): boolean =>
    (isTight(row) || next === at + 1 || keepsColumns(row, rows[next - 1])) && !readHeading(rows, next, indents) &&
    (isShouted(row) || !twoCues(row)) &&
    !(next > at + 1 && row.x < Math.min(leftColumn - 3, indents.margin + 1) && leftColumn <= cues[0].x) &&
    !(Math.abs(row.x - indents.cue) < 0.3 && looksLikeCue(row.text));
  while (next < rows.length && goesOn(rows[next])) next++;
  return { columns: inColumns(cues, rows.slice(at + 1, next)), next };
}

/** Whether the first row of a page has a second column just where the last row of the page before had one. */
function keepsColumns({ drop, pieces }: Row, above: Row): boolean {
  const seconds = pieces.filter((piece, at) => at > 0 && piece.x - pieces[at - 1].end > 2.5);
  return drop === PAGE_TOP && seconds.some(({ x }) => above.pieces.some((piece) => Math.abs(piece.x - x) < 0.3));
}

/** Whether the row below is the rest of a cue: its brackets, or the last of several names. */
function cueWraps(row: Row, below: Row | undefined, { cue, dialogue }: Indents): boolean {
  if (!below || !isTight(below) || Math.abs(below.x - row.x) >= 0.5) return false;
  if (/\([^)]*$/.test(row.text) || /^\(CONT['’]D\)$/i.test(below.text)) return true;
  return Math.abs(row.x - cue) < 0.5 && cue > dialogue + 2 && [row, below].every(({ text }) => looksLikeCue(text)) &&
    row.text.length + below.text.split(" ")[0].length > 24;
}

function isCue(rows: readonly Row[], at: number, indents: Indents): boolean {
  const row = rows[at];
  const below = rows[at + (cueWraps(row, rows[at + 1], indents) ? 2 : 1)];
  if (!below || atMargin(row, indents) || atMargin(below, indents) || /^[(（]/.test(row.text)) return false;
  const wordsBelow = Math.abs(below.x - indents.dialogue) < 2 || /^[(（]/.test(below.text);
  if (Math.abs(row.x - indents.cue) < 1.5 && wordsBelow) {
    return looksLikeCue(row.text) ||
      (!isTight(row) && row.end - row.x <= 45 && !isTransition(row.text) && !isCameraSlug(row.text));
  }
  // A cue that was left in the style of the dialogue.
  if (wordsBelow && !isTight(row) && isTight(below) && indents.names.has(row.text.toUpperCase())) return true;
  // Some centre their cues, and a typist's tabs wander.
  return looksLikeCue(row.text) && row.x > indents.dialogue + 2 && !isTight(row) && !ACT_BREAK.test(row.text) &&
    (wordsBelow || (isTight(below) && !isCapitals(below.text) && Math.abs(row.x - indents.cue) < 8));
}

function readSpeech(rows: readonly Row[], at: number, indents: Indents): Reading | undefined {
  if (!isCue(rows, at, indents)) return undefined;
  let cue = rows[at].text;
  let next = at + 1;
  if (cueWraps(rows[at], rows[next], indents)) cue += ` ${rows[next++].text}`;

  const lines: string[] = [];
  for (; next < rows.length; next++) {
    const row = rows[next];
    if (isMore(row.text)) {
      if (next + 1 < rows.length && readCue(rows[next + 1].text).name === readCue(cue).name) next++;
      if (/^\(CONT['’]D\)$/i.test(rows[next + 1]?.text ?? "")) next++;
      continue;
    }
    const inBrackets = isTight(row) && /^\([^)]*$/.test(lines.at(-1) ?? "") && row.text.includes(")");
    if ((atMargin(row, indents) && !inBrackets) || twoCues(row) || (lines.length > 0 && isCue(rows, next, indents))) {
      break;
    }
    // A centred title may start near the column of the words.
    const mayBeTitle = isCapitals(row.text) ||
      (!isTight(row) && /[^)）]$/.test(lines.at(-1) ?? "") && isCentred(row, indents));
    const inColumn = Math.abs(row.x - indents.dialogue) < (mayBeTitle ? 0.3 : 2) ||
      (/^[(（]/.test(row.text) && row.x < indents.cue + 2);
    const leadsOn = isTransition(row.text) || (row.x > indents.cue + 8 && isCapitals(row.text) && lines.length > 0);
    const goesOn = inColumn || ((isTight(row) || lines.length === 0) && !leadsOn);
    if (!goesOn) break;
    lines.push(row.text);
  }
  return { paragraphs: [{ type: "cue", text: cue }, ...spoken(lines)], next };
}

/** A name stands exactly where the cues do, and its words have slipped to the margin. */
function readUnindentedSpeech(rows: readonly Row[], at: number, indents: Layout): Reading | undefined {
  const [{ x, text }, below] = [rows[at], rows[at + 1]];
  // A longer line may start there because it is centred.
  const isName = indents.names.has(text) || /^\p{Lu}{2,12}$/u.test(text);
  if (!below || !isName || Math.abs(x - indents.cue) > 0.3 || !looksLikeCue(text) || ACT_BREAK.test(text)) return;
  if (!atMargin(below, indents) || isCapitals(below.text) || readHeading(rows, at + 1, indents)) return;
  const { paragraphs, next } = readDirection(rows, at + 1, indents);
  return { paragraphs: [{ type: "cue", text }, ...spoken(paragraphs.map((words) => words.text))], next };
}

/** A program that takes `ADA (into phone)` for no cue prints it as action, with the words under it or run on. */
function readSpeechSetAsAction(rows: readonly Row[], at: number, indents: Layout): Reading | undefined {
  const [, name, marks, runOn] = /^([^()]{1,40}?) ?((?:\([^()\d]{1,40}\) ?){1,3})(.*)$/.exec(rows[at].text) ?? [];
  if (!name || !isCapitals(name) || !indents.names.has(readCue(name).name) || !atMargin(rows[at], indents)) return;
  if (runOn && !marks.split(/ ?[()] ?/).every((mark) => mark === "" || isExtension(mark))) return;
  const { paragraphs: [{ text }], next } = readDirection(rows, at, indents);
  const lines = [runOn, ...text.split("\n").slice(1)].filter((line) => line !== "");
  // ADA (still wet)
  // shuts the door.
  if (lines.length === 0 || /^[\p{Ll},]/u.test(lines[0])) return;
  return { paragraphs: [{ type: "cue", text: `${name} ${marks}` }, ...spoken(lines)], next };
}

/** A parenthetical has its rows to itself, and may be wrapped over several. */
function spoken(lines: readonly string[]): Paragraph[] {
  return joined(lines).split(/^[(（]((?:[^()（）]|\([^()]*\)){0,400})[)）]$/m)
    .map((text, index) => ({ type: index % 2 === 1 ? "parenthetical" : "dialogue", text }));
}

function readDirection(rows: readonly Row[], at: number, indents: Layout): Reading {
  const row = rows[at];
  if (isMore(row.text) || ACT_BREAK.test(row.text) && !atMargin(row, indents)) return { paragraphs: [], next: at + 1 };
  const { right } = indents;
  const pushedRight = row.x > indents.cue + 2 && row.end > right - 12 && !isCentred(row, indents);
  // Set in the narrow column of the cues, a Shot wraps, and its last word would pass for a name.
  const second = rows[at + 1];
  const wraps = second && isTight(second) && isCapitals(second.text) &&
    [row, second].every(({ x }) => Math.abs(x - indents.cue) < 0.5) && `${row.text} ${second.text}`.length > 30;
  if (isCameraSlug(row.text) && (wraps || row.end < right - 12)) {
    const text = wraps ? `${row.text}\n${second.text}` : row.text;
    return { paragraphs: [{ type: "shot", text }], next: at + (wraps ? 2 : 1) };
  }
  if (isTransition(row.text)) return { paragraphs: [{ type: "transition", text: row.text }], next: at + 1 };

  let next = at + 1;
  const crossesPage = (below: Row, above: Row): boolean =>
    below.drop === PAGE_TOP && !ENDS_SENTENCE.test(above.text) && above.end > right - 15 && !isCapitals(below.text);
  const goesOn = (below: Row): boolean =>
    (isTight(below) || crossesPage(below, rows[next - 1])) && atMargin(below, indents) === atMargin(row, indents) &&
    !isTransition(below.text) && !readHeading(rows, next, indents) && !isCue(rows, next, indents) && !twoCues(below);
  while (next < rows.length && goesOn(rows[next])) next++;
  const own = rows.slice(at, next);
  const text = joined(own.map((each) => each.text));
  const leadsOn = pushedRight && isCapitals(text) && !isCameraSlug(text) && !writtenTitle(tidy(text));
  const type = leadsOn ? "transition" : own.every((each) => isCentred(each, indents)) ? "centred" : "action";
  return { paragraphs: [{ type, text }], next };
}

/** Chinese wraps anywhere, and has no space to put back. */
function joined(lines: readonly string[]): string {
  return lines.join("\n").replace(/(?<=[\p{sc=Han}，。、！？])\n(?=\p{sc=Han})/gu, "");
}
