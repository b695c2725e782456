import { MediaError } from "../media_error.ts";
import type { Size } from "./geometry.ts";
import { imageNotices } from "./image_notices.ts";

const MAX_MEGAPIXELS = 200;

/** JPEG's own limit. A decoder holds many whole rows at once, so a sliver of few pixels can still take a gigabyte. */
const MAX_SIDE = 65_535;

/** A HEIC is read and decoded whole, where the others go a few rows at a time. This takes a phone's 64. */
const HEIC = { megapixels: 70, megabytes: 200 };

export function checkHeicLimits(path: string | undefined, size: Size, bytes = 0): void {
  checkLimits(path, size, HEIC.megapixels);
  if (bytes > HEIC.megabytes * 1e6) {
    throw new MediaError("bad_input", imageNotices.image_file_too_large({ path, limit: HEIC.megabytes }));
  }
}

/** Refuses a picture that is too large to decode, from the size in its header. */
export function checkLimits(path: string | undefined, { width, height }: Size, limit = MAX_MEGAPIXELS): void {
  if (width * height > limit * 1e6) {
    throw new MediaError("bad_input", imageNotices.image_too_many_pixels({ path, width, height, limit }));
  }
  if (Math.max(width, height) > MAX_SIDE) {
    throw new MediaError("bad_input", imageNotices.image_side_too_long({ path, width, height, limit: MAX_SIDE }));
  }
}
