import { paint, pictureLayer } from "./canvas.ts";
import { type ImageSource, NEUTRAL_GREY, type Picture } from "./picture.ts";

/** Past this many people a single row would leave each too narrow, so they stand in two. */
const MAX_PEOPLE_IN_ONE_ROW = 6;

/** A cell's width over its height: the shape of a generated Look Tile. */
const CELL_SHAPE = 3 / 4;

/** How many people stand side by side in an Atlas of `people`. */
export function atlasRowLength(people: number): number {
  return people > MAX_PEOPLE_IN_ONE_ROW ? Math.ceil(people / 2) : people;
}

/**
 * Packs people's pictures into one whose longer side is at most `size`: a column for each person, left to right, their
 * pictures top to bottom. Nothing is cropped, and nothing is written on it, because a video model copies what it reads.
 */
export function packAtlas(people: readonly (readonly ImageSource[])[], size: number): Promise<Picture> {
  const across = atlasRowLength(people.length);
  const depth = Math.max(...people.map((pictures) => pictures.length));
  const down = Math.ceil(people.length / across) * depth;
  const cellHeight = Math.floor(Math.min(size / down, size / across / CELL_SHAPE));
  const cellWidth = Math.floor(cellHeight * CELL_SHAPE);
  const gutter = Math.ceil(cellWidth / 60);

  const layers = people.flatMap((pictures, person) =>
    pictures.map((picture, index) =>
      pictureLayer(picture, {
        left: person % across * cellWidth + gutter,
        top: (Math.floor(person / across) * depth + index) * cellHeight + gutter,
        width: cellWidth - 2 * gutter,
        height: cellHeight - 2 * gutter,
      })
    )
  );
  return paint({ width: across * cellWidth, height: down * cellHeight }, NEUTRAL_GREY, layers);
}
