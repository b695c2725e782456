/** Dual dialogue: two speeches side by side. */
import { looksLikeCue } from "../cue.ts";
import { isCameraSlug } from "../directions.ts";
import { type Row, rowOf } from "./rows.ts";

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
