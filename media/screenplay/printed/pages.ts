/** From the scraps of text on a PDF's pages to the rows of the script, without what only the paper needs. */
import { looksLikeCue } from "../cue.ts";
import { isMore, isPageFurniture } from "../directions.ts";
import { numberedHeading, opensLikeHeading } from "../heading.ts";
import { withoutStars } from "./margins.ts";
import { commonest, isTight, PAGE_TOP, type Piece, type Row, rowOf } from "./rows.ts";

/** Text as a PDF draws it, in points from the page's top left corner. */
export interface Scrap {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly size: number;
  readonly font?: string;
}

export type Page = readonly Scrap[];

/** A row at its height on the page, in points. */
type Placed = Row & { readonly y: number };

/** No program starts the script itself higher than this, in points. */
const TOP_MARGIN = 66;
const PAGE_NUMBER =
  /^(?:(?:page|p\.|seite|página) ?)?[-(]? ?(?:\d{1,3}[A-Z]{0,2}(?: ?(?:-|\/|of) ?\d{1,3}[A-Z]?)?|[ivx]{1,4}) ?[-).]?$/i;
const LIST_PAGE =
  /^(?:CAST|CHARACTERS?|SETS?|LOCATIONS?|SETS? (?:AND|&) LOCATIONS|REVISIONS?)(?: LIST| INDEX| HISTORY| OF CHARACTERS)?:?$/i;

/** The rows of the title page, and those of the script. */
export function rowsOfPages(pages: readonly Page[]): { titlePage: Row[]; rows: Row[] } {
  const size = commonest(pages.flat().filter(({ text }) => text.length > 3).map(({ size }) => size), 0.5) ?? 12;
  const placed = withoutWatermarks(pages, size).map((page) => placedRows(page, size));
  const pitch = pitchOf(placed, size);
  const bodies = withoutRunningHeads(placed, pitch).filter((page) => page.length > 0).map((page) =>
    page.map((row, at): Row => rowOf(row.pieces, at === 0 ? PAGE_TOP : (row.y - page[at - 1].y) / pitch))
  );
  const start = Math.max(0, bodies.findIndex((page, at) => at >= 8 || !isFrontMatter(page, at)));
  return { titlePage: start > 0 ? bodies[0] : [], rows: bodies.slice(start).flat() };
}

/** Slanted text never gets this far. The rest is stamped on the same spot of every page, or is huge and comes again. */
function withoutWatermarks(pages: readonly Page[], size: number): Page[] {
  const spot = ({ text, x, y }: Scrap): string => `${Math.round(x)} ${Math.round(y)} ${text}`;
  const counts = new Map<string, number>();
  for (const page of pages) for (const key of new Set(page.map(spot))) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isStamp = (scrap: Scrap): boolean =>
    counts.get(spot(scrap))! >=
      (scrap.size > size * 1.5 ? Math.min(2, pages.length + 1) : Math.max(5, pages.length * 0.8));
  const column = ({ text, x }: Scrap): string => `${Math.round(x)} ${text}`;
  // Someone who talks a lot may open every page, but also speaks further down.
  const moving = new Set(pages.flat().filter((scrap) => !isStamp(scrap) && looksLikeCue(scrap.text)).map(column));
  return pages.map((page) =>
    page.filter((scrap) => !isStamp(scrap) || (scrap.size <= size * 1.5 && moving.has(column(scrap))))
  );
}

function placedRows(page: Page, size: number): Placed[] {
  const lines: Scrap[][] = [];
  for (const scrap of page.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line && scrap.y - line[0].y < size * 0.4) line.push(scrap);
    else lines.push([scrap]);
  }
  const character = size * 0.6;
  return lines.flatMap((line) => {
    const pieces: Piece[] = [];
    for (const { text: drawn, x, width, font } of line.sort((a, b) => a.x - b.x || b.width - a.width)) {
      const text = drawn.replaceAll("\u00AD", "-"); // a soft hyphen that is drawn is a hyphen
      const [last, piece] = [pieces.at(-1), { text, font, x: x / character, end: (x + width) / character }];
      if (last && strikesAgain(piece, last)) continue;
      if (last && piece.x - last.end < 0.2 && !/^\*+$/.test(text) && !runsOver(piece, last)) {
        pieces[pieces.length - 1] = { ...last, text: last.text + text, end: Math.max(last.end, piece.end) };
      } else pieces.push(piece);
    }
    const row = withoutStars(rowOf(pieces, 1));
    return row ? [{ ...row, y: line[0].y }] : [];
  });
}

/** Some programs make bold by drawing the words twice, and not always in the same pieces. */
function strikesAgain(piece: Piece, last: Piece): boolean {
  if (last.text === piece.text) return piece.x - last.x < Math.min(0.5, (last.end - last.x) / 3);
  return piece.end < last.end + 0.2 && piece.x < last.end - 0.6 &&
    last.text.startsWith(piece.text, Math.round(piece.x - last.x));
}

/** Two columns that were drawn over each other. An accent, which is drawn over its letter, is narrower. */
function runsOver(piece: Piece, last: Piece): boolean {
  return Math.min(last.end, piece.end) - piece.x > 1.5;
}

/** The distance between the rows of a paragraph: the least that is at all common. */
function pitchOf(pages: readonly Placed[][], size: number): number {
  const steps = pages.flatMap((page) => page.slice(1).map((row, at) => row.y - page[at].y))
    .filter((step) => step > size * 0.7).sort((a, b) => a - b);
  return Math.min(steps[Math.floor(steps.length / 6)] ?? size, size * 1.75);
}

/** Headers and footers: rows at the edge of the page that number it, or that come again at the same height. */
function withoutRunningHeads(pages: readonly Placed[][], pitch: number): Placed[][] {
  const height = (row: Placed): number => Math.round(row.y / 3);
  const wording = (row: Placed): string => `${height(row)} ${row.text.replace(/[\d ]/g, "")}`;
  const edges = pages.flatMap((page) =>
    page.filter((_, at) => at < 3 || at >= page.length - 2).map((row) => ({ row, page }))
  );
  const alike = Map.groupBy(edges, ({ row }) => wording(row));
  const standsApart = (row: Placed, page: readonly Placed[]): boolean =>
    page.every((other) => other === row || Math.abs(other.y - row.y) > pitch * 1.4 || isPageFurniture(other.text));
  const column = ({ text, x }: Row): string => `${Math.round(x)} ${text}`;
  const cues = new Set(pages.flatMap((page) => page.slice(3, -2)).filter(({ text }) => looksLikeCue(text)).map(column));
  const isRunning = ({ row, page }: { row: Placed; page: Placed[] }): boolean => {
    if (isHeading(row) || isMore(row.text) || cues.has(column(row))) return false;
    const last = row.pieces[row.pieces.length - 1];
    const outermost = row === page[0] || row === page.at(-1);
    if (PAGE_NUMBER.test(row.text)) return (outermost && standsApart(row, page)) || row.x > 60;
    const numbered = PAGE_NUMBER.test(last.text) && last.x > 60 && last.x - row.pieces[row.pieces.length - 2].end > 1.5;
    if (numbered && last.text !== row.pieces[0].text && row === page[0]) return true;
    return (row.y < TOP_MARGIN || standsApart(row, page)) &&
      alike.get(wording(row))!.length >= Math.max(3, pages.length * 0.4);
  };
  const running = new Set<Placed>();
  const everyRow = Map.groupBy(pages.flat(), height);
  for (const [at, level] of Map.groupBy(edges, ({ row }) => height(row))) {
    const found = level.filter(isRunning);
    // Revised pages have headers of their own, at the height of the others.
    const isBand = found.length >= 3 && found.length > everyRow.get(at)!.length * 0.6;
    for (const { row } of isBand ? level : found) running.add(row);
  }
  return pages.map((page) => page.filter((row) => !running.has(row)));
}

function isHeading({ text }: Row): boolean {
  return opensLikeHeading(text) || numberedHeading(text) !== undefined;
}

/** A title page, or a list of the cast or the sets. */
function isFrontMatter(page: readonly Row[], index: number): boolean {
  if (page.slice(0, 6).some(({ text }) => LIST_PAGE.test(text)) && !page.some(({ text }) => /^FADE IN/.test(text))) {
    return page.filter(({ text }) => /\p{Ll}[.!?]$/u.test(text)).length < 3 || !page.some(isHeading);
  }
  if (index > 0 || page.some(isHeading) || page.some(({ text }) => /^FADE IN|\((?:V\.O|O\.S)\.\)/.test(text))) {
    return false;
  }
  return page.length <= 30 && page.filter(({ x, end }) => end - x > 50).length < 8 && !hasTalk(page);
}

/** Words under several cues start in one column, as centred titles and credits do not. */
function hasTalk(page: readonly Row[]): boolean {
  const words = page.slice(1).filter((row, at) =>
    isTight(row) && row.x < page[at].x - 2 && looksLikeCue(page[at].text)
  );
  return [...Map.groupBy(words, ({ x }) => Math.round(x)).values()].some((same) => same.length >= 3);
}
