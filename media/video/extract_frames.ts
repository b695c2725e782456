import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS, type Frames } from "../frame_time.ts";
import { MediaError } from "../media_error.ts";
import { mediaNotices } from "../media_notices.ts";
import { rgbFilters } from "./colour_filters.ts";
import { readColours } from "./colours.ts";

export interface ExtractFramesOptions {
  /** Shrinks each frame to fit; never enlarges. */
  maxSide?: number;
  signal?: AbortSignal;
}

/** The frames at these indexes as PNGs, in the order asked, from one decode. Counting frames is exact; seeking is not. */
export async function extractFrames(
  path: string,
  indexes: readonly Frames[],
  { maxSide, signal }: ExtractFramesOptions = {},
): Promise<Uint8Array[]> {
  const wanted = [...new Set(indexes)].sort((a, b) => a - b);
  if (wanted.length === 0) return [];
  // A user's own workflow may render at another rate; indexes are film frames all the same.
  const filters = [`fps=${FPS}`, `select='${wanted.map((index) => `eq(n,${index})`).join("+")}'`];
  filters.push(...rgbFilters(await readColours(path, { signal })));
  if (maxSide) filters.push(shrinkFilter(maxSide));
  // Untagged, a PNG is sRGB, as the pictures were that the model made the clip from.
  filters.push("setparams=color_primaries=unknown:color_trc=unknown");
  // Renumbered as consecutive frames, so that no version of ffmpeg fills the gaps with copies.
  filters.push(`setpts=N/${FPS}/TB`);
  const { stdout } = await ffmpeg([
    ...["-i", fileArgument(path), "-map", "0:v:0", "-vf", filters.join(","), "-frames:v", String(wanted.length)],
    ...["-c:v", "png", "-pix_fmt", "rgb24", "-compression_level", "1", "-f", "image2pipe", "pipe:1"],
  ], { signal });
  const pictures = splitPngs(stdout);
  if (pictures.length < wanted.length) {
    throw new MediaError("bad_input", mediaNotices.clip_ends_early({ path, frame: wanted[pictures.length] }));
  }
  return indexes.map((index) => pictures[wanted.indexOf(index)]);
}

/** The filter that fits a picture inside a square, keeping its shape. */
export function shrinkFilter(maxSide: number): string {
  return `scale='min(iw,${maxSide})':'min(ih,${maxSide})':force_original_aspect_ratio=decrease`;
}

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const IEND = 0x49454e44;

function splitPngs(bytes: Uint8Array): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const pictures: Uint8Array[] = [];
  let start = 0;
  for (let chunk = SIGNATURE_BYTES; chunk < bytes.length;) {
    const isLast = view.getUint32(chunk + 4) === IEND;
    chunk += CHUNK_OVERHEAD + view.getUint32(chunk);
    if (!isLast) continue;
    pictures.push(bytes.slice(start, chunk));
    start = chunk;
    chunk += SIGNATURE_BYTES;
  }
  return pictures;
}
