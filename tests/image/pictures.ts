import sharp, { type Sharp } from "sharp";

export type Colour = readonly [number, number, number];

export const RED: Colour = [200, 50, 20];
export const BLUE: Colour = [90, 120, 160];
export const GREEN: Colour = [60, 160, 70];
export const GREY: Colour = [128, 128, 128];

export function flat([r, g, b]: Colour, width = 48, height = 64): Sharp {
  return sharp({ create: { width, height, channels: 3, background: { r, g, b } } });
}

/** Red on the left and blue on the right, so that a turn, a flip or a wrong crop shows. */
export function redThenBlue(width = 64, height = 32): Sharp {
  const pixels = Array.from({ length: width * height }, (_, index) => index % width < width / 2 ? RED : BLUE);
  return sharp(Uint8Array.from(pixels.flat()), { raw: { width, height, channels: 3 } });
}

/** Which test colour lies at a point, given in fractions of the width and height; else the colour found. */
export async function colourAt(image: string | Uint8Array, across: number, down: number): Promise<Colour> {
  const { data, info } = await sharp(image, { ignoreIcc: true }).raw().toBuffer({ resolveWithObject: true });
  const at = (Math.floor(down * info.height) * info.width + Math.floor(across * info.width)) * info.channels;
  const found: Colour = [data[at], data[at + 1], data[at + 2]];
  // Wide enough for JPEG and a trip through CMYK; too narrow for a missed colour profile on the red channel.
  const tolerance = [8, 12, 20];
  const near = (colour: Colour): boolean => colour.every((value, i) => Math.abs(value - found[i]) <= tolerance[i]);
  return [RED, BLUE, GREEN, GREY].find(near) ?? found;
}
