import { fillLayer, type Layer, paint, pictureLayer, textLayer } from "./canvas.ts";
import type { Box, Size } from "./geometry.ts";
import type { ImageSource, Picture, PictureFormat } from "./picture.ts";

export interface TextCard extends Size {
  /** Bold, along the top. */
  readonly title?: string;
  /** Wrapped, and shrunk to fit: in the middle of a plain card, low down over pictures. */
  readonly text?: string;
  /** Shown side by side behind the words. */
  readonly pictures?: readonly ImageSource[];
  /** Whether each picture is shown whole (`inside`, the default) or fills its share of the card (`cover`). */
  readonly fit?: "inside" | "cover";
  /** A CSS colour; near black by default. */
  readonly background?: string;
  /** `png` by default. */
  readonly format?: PictureFormat;
}

/** A card of words, optionally over pictures. Some ffmpeg builds cannot draw text, so all text is drawn here. */
export function textCard(card: TextCard): Promise<Picture> {
  const { width, height, pictures = [], background = "#161616" } = card;
  const unit = Math.min(width, height);
  const overPictures = pictures.length > 0;

  const band = (words: string | undefined, from: number, to: number, size: number, bold = false) => {
    if (!words) return [];
    const strip = { left: 0, top: Math.floor(height * from), width, height: Math.ceil(height * (to - from)) };
    const margin = Math.floor(width * 0.05);
    const inner: Box = { ...strip, left: margin, width: width - 2 * margin };
    return [overPictures ? fillLayer(strip, "#000000a0") : undefined, textLayer(words, inner, { size, bold })];
  };
  const share = Math.max(1, Math.floor(width / Math.max(1, pictures.length)));
  const layers: (Layer | Promise<Layer>)[] = [
    ...pictures.map((picture, index) =>
      pictureLayer(picture, { left: index * share, top: 0, width: share, height }, card.fit)
    ),
    ...band(card.title, 0, 0.14, unit * 0.07, true),
    ...overPictures ? band(card.text, 0.7, 0.92, unit * 0.045) : band(card.text, 0.18, 0.86, unit * 0.06),
  ];
  return paint(card, background, layers, card.format);
}
