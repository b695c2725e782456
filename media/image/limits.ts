import { MediaError } from "../media_error.ts";
import type { Size } from "./geometry.ts";
import { imageNotices } from "./image_notices.ts";

const MAX_MEGAPIXELS = 200;

/** JPEG's own limit. A decoder holds many whole rows at once, so a sliver of few pixels can still take a gigabyte. */
const MAX_SIDE = 65_535;

/** Refuses a picture that is too large to decode, from the size in its header. */
export function checkLimits(path: string | undefined, { width, height }: Size): void {
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new MediaError(
      "bad_input",
      imageNotices.image_too_many_pixels({ path, width, height, limit: MAX_MEGAPIXELS }),
    );
  }
  if (Math.max(width, height) > MAX_SIDE) {
    throw new MediaError("bad_input", imageNotices.image_side_too_long({ path, width, height, limit: MAX_SIDE }));
  }
}
