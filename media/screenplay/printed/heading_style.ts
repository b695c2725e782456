/** A heading without INT., EXT. or a number is known by being set as the script's other headings are. */
import { isCameraSlug, isTransition } from "../directions.ts";
import { opensLikeHeading, splitHeading } from "../heading.ts";
import { isCapitals } from "../paragraph.ts";
import type { Indents } from "./indents.ts";
import { withoutNumbers } from "./margins.ts";
import { commonest, isTight, PAGE_TOP, type Row } from "./rows.ts";

const NO_SCENE = /^(?:THE END|END\b|FIN\b|ACT \w+$|TEASER|COLD OPEN|(?:OVER |ON )?BLACK(?: SCREEN)?[.:]?$)|!$/;

/**
 * The rows in capitals that have all that sets the headings apart from the action: more space above, another face.
 * Where nothing does, they are those that name a place and a time.
 */
export function setAsHeadings(rows: readonly Row[], { margin, names }: Indents): Set<Row> {
  const openers = rows.filter((row) => !isTight(row) && Math.abs(row.x - margin) < 1);
  const headings = openers.filter(({ text }) => opensLikeHeading(text));
  const action = openers.filter(({ text }) => !isCapitals(text) && !opensLikeHeading(text));
  // Where Scenes have numbers, what has none is a slug within one.
  const numbered = rows.filter((row) => withoutNumbers(row, margin).number);
  if (headings.length === 0 || action.length === 0 || numbered.length >= headings.length / 2) return new Set();

  // A short script's only usual heading may open a page, and show no space.
  const [space, face] = [spaceAbove(headings) || spaceAbove(action) + 1, faceOf(headings)];
  const hasSpace = ({ drop }: Row): boolean => Math.abs(drop - space) < 0.3;
  const hasFace = ({ pieces }: Row): boolean => pieces.every(({ font }) => font === face);
  const isRareInAction = (test: (row: Row) => boolean): boolean => action.filter(test).length < action.length / 10;
  const bySpace = space > spaceAbove(action) + 0.5 && isRareInAction(hasSpace);
  const byFace = face !== undefined && isRareInAction(hasFace);
  const isSet = (row: Row): boolean => {
    if (byFace) return hasFace(row) && (!bySpace || hasSpace(row) || row.drop === PAGE_TOP);
    return bySpace && row.drop !== PAGE_TOP ? hasSpace(row) : namesPlaceAndTime(row.text);
  };
  // Action that opens in capitals runs on in the row below.
  const runsOn = new Set(
    rows.filter((_, at) => rows[at + 1] && isTight(rows[at + 1]) && !isCapitals(rows[at + 1].text)),
  );
  // A speaker's name points the camera, and is no place.
  const isPlace = ({ text }: Row): boolean =>
    isCapitals(text) && !isTransition(text) && !NO_SCENE.test(text) && !names.has(text);
  return new Set(openers.filter((row) => isSet(row) && isPlace(row) && !runsOn.has(row)));
}

function namesPlaceAndTime(text: string): boolean {
  if (!isCapitals(text) || !/ [-–—]+ /.test(text) || text.includes(":") || isCameraSlug(text)) return false;
  const { place, slug } = splitHeading(text);
  return place.length > 0 && slug !== undefined;
}

function spaceAbove(rows: readonly Row[]): number {
  return commonest(rows.map(({ drop }) => drop).filter((drop) => drop !== PAGE_TOP), 0.3) ?? NaN;
}

/** The face that nearly all of the rows open in. */
function faceOf(rows: readonly Row[]): string | undefined {
  const faces = [...Map.groupBy(rows, ({ pieces }) => pieces[0].font)];
  return faces.find(([, own]) => own.length > rows.length * 0.8)?.[0];
}
