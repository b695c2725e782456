import { fillLayer, paint, pictureLayer, textLayer } from "./canvas.ts";
import { fitInside, type Size } from "./geometry.ts";
import { imageSize, type ImageSource, type Picture, type PictureFormat } from "./picture.ts";

export interface SheetCell {
  /** An empty frame is drawn when there is none. */
  readonly image?: ImageSource;
  readonly label: string;
}

export interface ContactSheetOptions {
  title?: string;
  /** Neither side of the sheet is longer than this; 1024 by default. */
  maxSide?: number;
  /** By default, whichever count shows the images largest. */
  columns?: number;
  /** `jpeg` by default. */
  format?: PictureFormat;
}

/** Images in a grid, in reading order, each whole and with its label beneath it. */
export async function contactSheet(cells: readonly SheetCell[], options: ContactSheetOptions = {}): Promise<Picture> {
  const { title, maxSide = 1024, format = "jpeg" } = options;
  const first = cells.find((cell) => cell.image)?.image;
  const shape = first ? await imageSize(first) : { width: 4, height: 3 };
  const gap = Math.ceil(maxSide / 170);
  const labelHeight = Math.ceil(maxSide / 36);
  const titleHeight = title ? Math.ceil(maxSide / 26) : 0;

  const frameWith = (columns: number): Size => {
    const rows = Math.max(1, Math.ceil(cells.length / columns));
    return fitInside(shape, {
      width: Math.floor((maxSide - gap) / columns) - gap,
      height: Math.floor((maxSide - gap - titleHeight) / rows) - gap - labelHeight,
    });
  };
  const columns = options.columns ?? bestColumns(cells.length, frameWith);
  const frame = frameWith(columns);
  const step = { across: frame.width + gap, down: frame.height + labelHeight + gap };
  const size = {
    width: gap + columns * step.across,
    height: gap + titleHeight + Math.max(1, Math.ceil(cells.length / columns)) * step.down,
  };

  const layers = cells.flatMap(({ image, label }, index) => {
    const left = gap + index % columns * step.across;
    const top = gap + titleHeight + Math.floor(index / columns) * step.down;
    const labelBox = { left, top: top + frame.height, width: frame.width, height: labelHeight };
    return [
      image ? pictureLayer(image, { left, top, ...frame }) : fillLayer({ left, top, ...frame }, "#2c2c2c"),
      textLayer(label, labelBox, { size: labelHeight * 0.58, colour: "#e6e6e6" }),
    ];
  });
  if (title) {
    const box = { left: gap, top: Math.floor(gap / 2), width: size.width - 2 * gap, height: titleHeight };
    layers.push(textLayer(title, box, { size: titleHeight * 0.52, bold: true, align: "left" }));
  }
  return await paint(size, "#161616", layers, format);
}

function bestColumns(count: number, frameWith: (columns: number) => Size): number {
  let best = 1;
  for (let columns = 2; columns <= count; columns++) {
    if (frameWith(columns).width > frameWith(best).width) best = columns;
  }
  return best;
}
