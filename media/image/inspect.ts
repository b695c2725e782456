import { extname } from "node:path";
import { MediaError } from "../media_error.ts";
import { userFileSize } from "../user_file.ts";
import type { Size } from "./geometry.ts";
import { imageNotices } from "./image_notices.ts";
import { checkHeicLimits, checkLimits } from "./limits.ts";
import { loadSharp } from "./sharp.ts";

const EXTENSIONS = { png: ".png", jpeg: ".jpg", webp: ".webp", tiff: ".tif", heif: ".avif", gif: ".gif" } as const;

/** An image's size as it is meant to be seen, after any rotation tag. */
export interface ImageInfo extends Size {
  /** From the content, whatever the file is called. */
  readonly extension: string;
}

/** What people try that cannot be read, by how the file begins. */
const UNREAD_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^v\/1/, "an OpenEXR image"],
  [/^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s, "a damaged or incomplete HEIC image"],
  [/^.{4}(ftyp(?!avi[fs])|moov|wide)|^RIFF.{4}AVI |^.E\xdf\xa3/s, "a video"],
  [/^8BPS/, "a Photoshop document"],
  [/^%PDF/, "a PDF"],
  [/^BM/, "a BMP image"],
  [/^(SDPX|XPDS)/, "a DPX image"],
  [/^#\?(RADIANCE|RGBE)/, "a Radiance HDR image"],
  [/^\xff\n|^.{4}JXL /s, "a JPEG XL image"],
  [/^.{4}jP {2}/s, "a JPEG 2000 image"],
  [/<html|<!doctype html/i, "a web page"],
  [/<svg/, "an SVG drawing"],
];

/** Camera raw files are TIFFs whose first image is a thumbnail, so reading one would succeed and be wrong. */
const CAMERA_RAW = /^\.(arw|cr2|cr3|dng|nef|orf|pef|raf|rw2)$/i;

/** Reads only the header of a file someone supplied, refusing by name what is unreadable or past the limit. */
export async function inspectImage(path: string): Promise<ImageInfo> {
  const bytes = await userFileSize(path);
  if (CAMERA_RAW.test(extname(path))) throw unreadable(path, "a camera raw file");

  const sharp = await loadSharp();
  const header = await sharp(path, { limitInputPixels: false }).metadata().catch(() => undefined);
  if (!header) throw unreadable(path, await describeContent(path));

  const { width, height } = header.autoOrient;
  if (header.compression === "hevc") {
    checkHeicLimits(path, { width, height }, bytes);
    return { width, height, extension: ".heic" };
  }
  checkLimits(path, { width, height });
  return { width, height, extension: EXTENSIONS[header.format as keyof typeof EXTENSIONS] };
}

async function describeContent(path: string): Promise<string> {
  using file = await Deno.open(path).catch((error: Error) => {
    throw new MediaError("bad_input", imageNotices.image_not_opened({ path, cause: error.message }));
  });
  const start = new Uint8Array(512);
  await file.read(start);
  const signature = String.fromCharCode(...start);
  const known = UNREAD_FORMATS.find(([pattern]) => pattern.test(signature));
  if (known) return known[1];
  return /^\.tga$/i.test(extname(path)) ? "a Targa image" : "damaged or not an image";
}

function unreadable(path: string, what: string): MediaError {
  return new MediaError("bad_input", imageNotices.image_format_unread({ path, format: what }));
}
