import { basename } from "node:path";
import { defineNotices, type Words } from "../../notices/notice.ts";
import type { Box, Size } from "./geometry.ts";

/** `path` is absent for a picture that is held in memory. */
interface OfFile {
  readonly path?: string;
}

function about({ path }: OfFile, rest: string, plainRest = rest): Words {
  return { agent: `${path ?? "The image"} ${rest}`, window: `${path ? basename(path) : "The picture"} ${plainRest}` };
}

export const imageNotices = defineNotices({
  image_too_many_pixels: ({ width, height, limit, ...file }: OfFile & Size & { limit: number }) =>
    about(
      file,
      `is ${width}×${height}, ${Math.ceil(width * height / 1e6)} megapixels, and the limit is ${limit}. ` +
        "Save a smaller copy.",
    ),
  image_side_too_long: ({ width, height, limit, ...file }: OfFile & Size & { limit: number }) =>
    about(file, `is ${width}×${height}, and the limit is ${limit} pixels a side. Save a smaller copy.`),
  image_file_too_large: ({ limit, ...file }: OfFile & { limit: number }) =>
    about(file, `is over the limit of ${limit} MB for a HEIC. Save the picture as JPEG.`),
  image_format_unread: ({ format, ...file }: OfFile & { format: string }) =>
    about(file, `is ${format}. Save the picture as PNG, JPEG, WebP, TIFF or AVIF.`),
  image_not_opened: ({ cause, ...file }: OfFile & { cause: string }) =>
    about(file, `cannot be read: ${cause}.`, "cannot be opened. Check that you are allowed to read it."),
  image_damaged: ({ cause, ...file }: OfFile & { cause: string }) =>
    about(
      file,
      `is damaged or incomplete (${cause}). Save or copy it again.`,
      "is damaged or incomplete. Save or copy it again.",
    ),
  crop_outside: ({ crop, image }: { crop: Box; image: Size }) => ({
    agent: `The crop reaches to ${crop.left + crop.width}×${crop.top + crop.height} and the image is ` +
      `${image.width}×${image.height}. Give a crop inside it, in pixels of the full-size image from its top left corner.`,
    window: "The crop reaches past the edge of the picture. Draw it again.",
  }),
});
