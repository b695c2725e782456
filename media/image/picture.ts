import type { Sharp } from "sharp";
import { MediaError } from "../media_error.ts";
import { type Box, centreCrop, type Size } from "./geometry.ts";
import { imageNotices } from "./image_notices.ts";
import { checkHeicLimits, checkLimits } from "./limits.ts";
import { loadSharp } from "./sharp.ts";

/** A file's path, or its bytes. */
export type ImageSource = string | Uint8Array;

/** PNG for what is kept or sent to a model; JPEG for what is only looked at. */
export type PictureFormat = "png" | "jpeg";

/** An encoded image: upright, opaque, 8-bit sRGB. */
export interface Picture extends Size {
  readonly bytes: Uint8Array;
  readonly mimeType: `image/${PictureFormat}`;
}

export interface NormaliseOptions {
  /** Keep only this part of the upright image. */
  crop?: Box;
  /** Then keep the largest centred part of this shape, such as `{ width: 16, height: 9 }`. */
  shape?: Size;
  /** Then shrink, never enlarge, until the longer side is at most this. */
  maxSide?: number;
  /** The colour that shows through transparency; neutral grey by default. */
  matte?: string;
  /** `png` by default. */
  format?: PictureFormat;
}

/** What shows through transparency. ComfyUI drops alpha, which would uncover whatever colours lay under it. */
export const NEUTRAL_GREY = "#808080";

/** Any readable image as upright 8-bit sRGB with no metadata, cropped and shrunk as asked. */
export async function normaliseImage(source: ImageSource, options: NormaliseOptions = {}): Promise<Picture> {
  const { crop, shape, maxSide, matte, format } = options;
  return await decoding(source, async (image, whole) => {
    if (crop) checkCrop(crop, whole);
    const kept = crop ?? { left: 0, top: 0, ...whole };
    if (shape) {
      const inner = centreCrop(kept, shape);
      image.extract({ ...inner, left: kept.left + inner.left, top: kept.top + inner.top });
    } else if (crop) {
      image.extract(crop);
    }
    if (matte) image.flatten({ background: matte });
    if (maxSide) image.resize(maxSide, maxSide, { fit: "inside", withoutEnlargement: true });
    return await encode(image, format);
  });
}

/** The image at exactly `size`, cropped to fill it. */
export function fitImage(source: ImageSource, { width, height }: Size): Promise<Picture> {
  return decoding(source, (image) => encode(image.resize(width, height, { fit: "cover" })));
}

/** The upright size of an image already known to be readable. */
export function imageSize(source: ImageSource): Promise<Size> {
  return decoding(source, (_, size) => Promise.resolve(size));
}

/**
 * Runs `use` on the upright, opaque sRGB image, wording a decoder's failure for whoever supplied the file. Every picture
 * is read through here, so one from a host, or one swapped inside the Project's folder, meets the limits too.
 */
export async function decoding<Result>(
  source: ImageSource,
  use: (image: Sharp, size: Size) => Promise<Result>,
): Promise<Result> {
  const sharp = await loadSharp();
  const path = typeof source === "string" ? source : undefined;
  try {
    // Cameras and editors write harmless oddities that the default, "warning", would refuse.
    const open = (input: ImageSource): Sharp =>
      sharp(input, { autoOrient: true, failOn: "error", limitInputPixels: false });
    let image = open(source);
    const { autoOrient: size, compression } = await image.metadata();
    if (compression === "hevc") {
      image = open(await decodeHeic(source, size));
      const { width, height } = await image.metadata();
      if (width !== size.width || height !== size.height) throw new Error("it is not the size that it says");
    } else checkLimits(path, size);
    return await use(image.flatten({ background: NEUTRAL_GREY }).toColourspace("srgb"), size);
  } catch (error) {
    if (error instanceof MediaError && error.fault !== "failed") throw error;
    const cause = (error as Error).message.split("\n")[0];
    throw new MediaError("bad_input", imageNotices.image_damaged({ path, cause }), {
      cause: error,
    });
  }
}

async function decodeHeic(source: ImageSource, size: Size): Promise<Uint8Array> {
  const path = typeof source === "string" ? source : undefined;
  checkHeicLimits(path, size, typeof source === "string" ? (await Deno.stat(source)).size : source.length);
  const { heicAsPng } = await import("./heic.ts");
  return await heicAsPng(typeof source === "string" ? await Deno.readFile(source) : source, path);
}

export async function encode(image: Sharp, format: PictureFormat = "png"): Promise<Picture> {
  const encoder = format === "png" ? image.png({ compressionLevel: 3 }) : image.jpeg({ quality: 85 });
  const { data, info } = await encoder.toBuffer({ resolveWithObject: true });
  return { bytes: data, mimeType: `image/${format}`, width: info.width, height: info.height };
}

/** Refuses a crop that reaches outside the image. */
export function checkCrop(crop: Box, image: Size): void {
  if (crop.left + crop.width <= image.width && crop.top + crop.height <= image.height) return;
  throw new MediaError("bad_input", imageNotices.crop_outside({ crop, image }));
}
