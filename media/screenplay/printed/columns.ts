/** Dual dialogue: two speeches side by side. */
import { looksLikeCue } from "../cue.ts";
import { isCameraSlug } from "../directions.ts";
import type { Indents } from "./indents.ts";
import { isTight, type Piece, type Row, rowOf } from "./rows.ts";

/** The two cues of a row that holds nothing else, far apart. */
export function twoCues(row: Row): [left: Row, right: Row] | undefined {
  const at = row.pieces.findIndex((piece, index) => index > 0 && piece.x - row.pieces[index - 1].end >= 3);
  if (at < 0) return undefined;
  const [left, right] = [rowOf(row.pieces.slice(0, at), row.drop), rowOf(row.pieces.slice(at), row.drop)];
  const isName = ({ text }: Row): boolean => looksLikeCue(text) && !/^\d|[!?:]$|^(?:INT|EXT)\b/.test(text);
  // Beside a name, ON SCREEN heads a column too.
  const areCues = [left, right].some(isName) && [left, right].every((cue) => isName(cue) || isCameraSlug(cue.text));
  return right.x - left.x >= 12 && areCues ? [left, right] : undefined;
}

/** Some programs go on where the left speech ends, over the rest of the right one. That rest is put first. */
export function untangled(rows: readonly Row[], { cue, margin }: Indents): Row[] {
  const result: Row[] = [];
  let columns: { left: number; right: number[] } | undefined;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const isRight = ({ x }: Piece): boolean => columns?.right.some((start) => Math.abs(start - x) < 0.1) ?? false;
    const [first] = row.pieces;
    const intrudes = columns && isTight(row) && row.pieces.slice(1).some(isRight) &&
      ((Math.abs(first.x - cue) < 0.3 && looksLikeCue(first.text)) ||
        (first.x < margin + 1 && columns.left > margin + 3));
    if (intrudes) {
      const below: Row[] = [];
      for (; rows[at]?.pieces.some(isRight) && isTight(rows[at]); at++) {
        const { pieces } = rows[at];
        result.push(rowOf(pieces.filter(isRight), 1));
        const rest = pieces.filter((piece) => !isRight(piece));
        if (rest.length > 0) below.push(rowOf(rest, below.length > 0 && !isRight(rows[at - 1]) ? 1 : 2));
      }
      for (const each of below) result.push(each);
      [at, columns] = [at - 1, undefined];
      continue;
    }
    const cues = twoCues(row);
    if (cues) {
      const under = rows.slice(at + 1, at + 3).filter(isTight);
      const starts = under.flatMap(({ pieces }) => pieces.map(({ x }) => x));
      const left = Math.min(cues[0].x, ...starts.slice(0, 1));
      const right = starts.filter((x) => x > cues[0].end + 3 && x <= cues[1].x + 0.1 && Math.abs(x - cue) > 0.3);
      columns = { left, right };
    } else if (!isTight(row)) columns = undefined;
    result.push(row);
  }
  return result;
}

/** The rows under two cues, as the text of each column. */
export function inColumns([left, right]: readonly [Row, Row], rows: readonly Row[]): [string[], string[]] {
  // The right column lies under its cue as the left one does, whether the names are centred or not.
  const start = rows.reduce((least, { x }) => Math.min(least, x), left.x);
  const expected = start + right.x - left.x + (right.end - right.x - (left.end - left.x)) / 4;
  const pieces = rows.flatMap((row) => row.pieces);
  const border = pieces.map(({ x }) => x).filter((x) => x > left.end && x < right.end)
    .sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected)).slice(0, 8)
    .find((x) => !pieces.some((piece) => piece.x < x - 0.5 && piece.end > x + 0.5)) ?? expected;
  const column = (isRight: boolean): string[] =>
    rows.map(({ pieces }) => pieces.filter((piece) => piece.x > border - 0.5 === isRight))
      .filter((pieces) => pieces.length > 0).map((pieces) => rowOf(pieces, 1).text);
  return [column(false), column(true)];
}
