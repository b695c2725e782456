/** What a shooting script prints beside its text: revision stars and Scene numbers. */
import { type Row, rowOf } from "./rows.ts";

const NUMBER = /^[A-Z]{0,2}\d{1,4}(?:[-.]\d{1,3})?[A-Za-z]{0,3}\.?$/;

/** Nothing if the row holds only a star. */
export function withoutStars(row: Row): Row | undefined {
  const last = row.pieces[row.pieces.length - 1];
  if (!/^\*[* ]*$/.test(last.text)) return row;
  if (row.pieces.length === 1) return undefined;
  const rest = rowOf(row.pieces.slice(0, -1), row.drop);
  return last.x - rest.end >= 0.9 ? withoutStars(rest) : row;
}

/** A Scene number whose heading is on another row, or has gone. */
export function isOnlyNumbers({ pieces, x }: Row, margin: number): boolean {
  return x < margin - 1.5 && pieces.every(({ text }) => NUMBER.test(text));
}

/** Takes off a Scene number that stands left of the text's margin, or far out on the right, or in both places. */
export function withoutNumbers(row: Row, margin: number): { row: Row; number?: string } {
  let { pieces } = row;
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  const onLeft = pieces.length > 1 && NUMBER.test(first.text) && first.x < margin - 1.5;
  if (onLeft) pieces = pieces.slice(1);
  const onRight = pieces.length > 1 && NUMBER.test(last.text) &&
    (onLeft ? last.text === first.text : last.x - pieces[pieces.length - 2].end > 3 && last.x > margin + 54);
  if (onRight) pieces = pieces.slice(0, -1);
  // A long heading runs into the number on its right.
  else if (onLeft && last.x < margin + 54 && last.end > margin + 54 && last.text.endsWith(first.text)) {
    pieces = pieces.with(-1, { ...last, text: last.text.slice(0, -first.text.length).trimEnd() });
  }
  if (!onLeft && !onRight) return { row };
  return { row: rowOf(pieces, row.drop), number: (onLeft ? first : last).text };
}
