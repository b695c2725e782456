import { ffprobe, fileArgument } from "./ffmpeg.ts";

/** Demuxers that follow a file's contents to other files or to the network. */
const POINTING_FORMATS = new Set([
  "avisynth",
  "concat",
  "dash",
  "hls",
  "image2",
  "imf",
  "lavfi",
  "mlv",
  "rtp",
  "rtsp",
  "sap",
  "sdp",
  "vapoursynth",
  "vobsub",
  "webm_dash_manifest",
]);

/** Over an 8K frame. Probing decodes a picture, a cover or a first frame, and a small file can hold a vast one. */
const MAX_PIXELS = ["-max_pixels", "40000000"];

let allowedFormats: string | undefined;

/**
 * The arguments that open a file someone supplied, and nothing else. A playlist could name a file outside the read
 * roots, and ffmpeg follows it while it is still probing, so it has to be ruled out before the file is opened.
 */
export async function singleFileInput(path: string): Promise<string[]> {
  allowedFormats ??= await listAllowedFormats();
  return ["-protocol_whitelist", "file", "-format_whitelist", allowedFormats, ...MAX_PIXELS, "-i", fileArgument(path)];
}

/** ffmpeg has only an allow list, and what a build can read varies, so ask the build. */
async function listAllowedFormats(): Promise<string> {
  const listing = new TextDecoder().decode((await ffprobe(["-demuxers"])).stdout);
  const names = [...listing.matchAll(/^ D[ E][ d]? +([\w,]+) /gm)].map((match) => match[1]);
  return names.filter((name) => !POINTING_FORMATS.has(name)).join(",");
}
