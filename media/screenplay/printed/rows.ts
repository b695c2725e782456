/** A script as it lies on the page. Distances across are in characters of its type, and distances down in lines. */

export interface Piece {
  readonly text: string;
  readonly x: number;
  readonly end: number;
  /** Tells one face from another, as bold from plain, within one file. */
  readonly font?: string;
}

/** One printed line. */
export interface Row extends Piece {
  readonly pieces: readonly Piece[];
  /** 1 directly under the row above, 2 after a blank line, and `PAGE_TOP` where no row is above. */
  readonly drop: number;
}

export const PAGE_TOP = Infinity;

/** Closer than this, two pieces are parts of one word. */
const SPACE = 0.2;

/** `pieces` run from left to right, and there is at least one. */
export function rowOf(pieces: readonly Piece[], drop: number): Row {
  const text = pieces.map((piece, at) =>
    at > 0 && piece.x - pieces[at - 1].end > SPACE ? ` ${piece.text}` : piece.text
  );
  return { pieces, drop, text: text.join(""), x: pieces[0].x, end: pieces[pieces.length - 1].end };
}

export function isTight({ drop }: Row): boolean {
  return drop < 1.4;
}

/** The stretches of a typed line that two spaces or a tab set apart. */
export function piecesOf(line: string, indent = 0): Piece[] {
  let shift = indent;
  const spaced = line.replace(/\t/g, (_, at: number) => {
    const width = 5 - Math.round(at + shift) % 5; // half an inch
    shift += width - 1;
    return " ".repeat(width);
  });
  return [...spaced.matchAll(/\S+(?:\s\S+){0,200}/g)]
    .map(({ 0: text, index }) => ({ text, x: indent + index, end: indent + index + text.length }));
}

export function rowsOfText(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  let drop = PAGE_TOP;
  for (const pieces of lines.map((line) => piecesOf(line))) {
    if (pieces.length > 0) rows.push(rowOf(pieces, drop));
    drop = pieces.length > 0 ? 1 : drop + 1;
  }
  return rows;
}

/** The value that most others lie within `reach` of. */
export function commonest(values: readonly number[], reach: number): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  let best: number | undefined;
  for (let [from, to, most] = [0, 0, 0]; to < sorted.length; to++) {
    while (sorted[to] - sorted[from] > reach) from++;
    if (to - from >= most) [most, best] = [to - from + 1, sorted[(from + to) >> 1]];
  }
  return best;
}
