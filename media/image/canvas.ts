import type { OverlayOptions } from "sharp";
import type { Box, Size } from "./geometry.ts";
import { decoding, encode, type ImageSource, type Picture, type PictureFormat } from "./picture.ts";
import { loadSharp } from "./sharp.ts";

/** Something to draw on a canvas, or nothing. */
export type Layer = OverlayOptions | undefined;

export interface TextStyle {
  /** The type size in pixels; smaller where the words would not fit. */
  size: number;
  colour?: string;
  bold?: boolean;
  align?: "left" | "centre";
}

/** More than this could not be read on any card. */
const MAX_TEXT_LENGTH = 800;

/** Draws layers, first to last, over a flat colour. */
export async function paint(
  size: Size,
  background: string,
  layers: readonly (Layer | Promise<Layer>)[],
  format?: PictureFormat,
): Promise<Picture> {
  const [sharp, drawn] = await Promise.all([loadSharp(), Promise.all(layers)]);
  const canvas = sharp({ create: { width: size.width, height: size.height, channels: 3, background } });
  return await encode(canvas.composite(drawn.filter((layer) => layer !== undefined)).removeAlpha(), format);
}

/** An image centred in a box: whole (`inside`), or cropped to fill it (`cover`). */
export function pictureLayer(source: ImageSource, box: Box, fit: "inside" | "cover" = "inside"): Promise<Layer> {
  return decoding(source, async (image) => {
    const { data, info } = await image.resize(box.width, box.height, { fit }).raw()
      .toBuffer({ resolveWithObject: true });
    return {
      input: data,
      raw: { width: info.width, height: info.height, channels: info.channels },
      ...centred(info, box),
    };
  });
}

/** A rectangle of one colour, which may be translucent. */
export function fillLayer({ left, top, width, height }: Box, colour: string): Layer {
  return { input: { create: { width, height, channels: 4, background: colour } }, left, top };
}

/** Words wrapped inside a box, in the system's fonts. */
export async function textLayer(words: string, box: Box, style: TextStyle): Promise<Layer> {
  const sharp = await loadSharp();
  // The WebAssembly build, used where there is no native one, has no text engine.
  if (!("pango" in sharp.versions) || !/[\p{L}\p{N}\p{P}\p{S}]/u.test(words)) return undefined;

  const { colour = "#ffffff", align = "centre" } = style;
  const markup = `<span foreground="${colour}" weight="${style.bold ? "bold" : "normal"}">${asMarkup(words)}</span>`;
  const typeset = (size: number) =>
    sharp({
      text: { text: markup, font: `sans ${size}`, dpi: 72, width: box.width, align, wrap: "word-char", rgba: true },
    })
      .resize(box.width, box.height * 64, { fit: "inside", withoutEnlargement: true })
      .raw().toBuffer({ resolveWithObject: true });

  let size = Math.max(4, Math.round(style.size));
  let { data, info } = await typeset(size);
  while (info.height > box.height && size > 4) {
    size = Math.max(4, Math.min(size - 1, Math.floor(size * Math.sqrt(box.height / info.height))));
    ({ data, info } = await typeset(size));
  }
  const raw = { width: info.width, height: Math.min(info.height, box.height), channels: 4 } as const;
  const { left, top } = centred(raw, box);
  return { input: data.subarray(0, raw.width * raw.height * 4), raw, left: align === "left" ? box.left : left, top };
}

/** The text engine reads markup, so a name like `<b>Tom & Jerry` has to be escaped to stay a name. */
function asMarkup(words: string): string {
  const shown = words.length > MAX_TEXT_LENGTH ? `${words.slice(0, MAX_TEXT_LENGTH).toWellFormed()}…` : words;
  return shown.toWellFormed()
    .replace(/[^\P{Cc}\n]|\p{Noncharacter_Code_Point}/gu, " ")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function centred(content: Size, box: Box): { left: number; top: number } {
  return {
    left: box.left + Math.floor((box.width - content.width) / 2),
    top: box.top + Math.floor((box.height - content.height) / 2),
  };
}
