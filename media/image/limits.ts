import { MediaError } from "../media_error.ts";
import type { Size } from "./geometry.ts";

const MAX_MEGAPIXELS = 200;

/** JPEG's own limit. A decoder holds many whole rows at once, so a sliver of few pixels can still take a gigabyte. */
const MAX_SIDE = 65_535;

/** Refuses a picture that is too large to decode, from the size in its header. */
export function checkLimits(name: string, { width, height }: Size): void {
  const megapixels = width * height / 1e6;
  const excess = megapixels > MAX_MEGAPIXELS
    ? `${Math.ceil(megapixels)} megapixels, and the limit is ${MAX_MEGAPIXELS}`
    : Math.max(width, height) > MAX_SIDE && `and the limit is ${MAX_SIDE} pixels a side`;
  if (excess) throw new MediaError("bad_input", `${name} is ${width}×${height}, ${excess}. Save a smaller copy.`);
}
