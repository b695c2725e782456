import { Buffer } from "node:buffer";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { ffmpeg } from "../ffmpeg.ts";
import { MediaError } from "../media_error.ts";
import { probeUserFile, type VideoStream } from "../probe.ts";
import { singleFileInput } from "../single_file_input.ts";
import { rgbFilters } from "../video/colour_filters.ts";
import { type Colours, coloursOf } from "../video/colours.ts";
import { makeWorkFolder } from "../work_folder.ts";
import { type Change, type HeifImage, readHeif } from "./heif_file.ts";
import { checkHeicLimits } from "./limits.ts";

const MATRICES: Record<number, string> = { 1: "bt709", 4: "fcc", 7: "smpte240m", 9: "bt2020nc", 10: "bt2020c" };
const PRIMARIES: Record<number, string> = { 9: "bt2020", 12: "smpte432" };
const TRANSFERS: Record<number, string> = { 16: "smpte2084", 18: "arib-std-b67" };
const TURNS = [[], ["transpose=cclock"], ["hflip", "vflip"], ["transpose=clock"]];

/** The signature and the header chunk. */
const PNG_HEADER_BYTES = 33;

/**
 * A HEIC's main picture as an upright PNG with its colour profile. HEVC is patented and its free decoders are under the
 * LGPL, so the studio carries none: it unpacks the tiles, and the system's ffmpeg decodes them. ffmpeg's own reading
 * of HEIC is too recent to count on.
 */
export async function heicAsPng(bytes: Uint8Array, path?: string): Promise<Uint8Array> {
  const { picture, alpha } = readHeif(bytes);
  await using folder = await makeWorkFolder();
  const colour = await unpack(picture, join(folder.path, "picture.hevc"), path);
  const cover = alpha && await unpack(alpha, join(folder.path, "alpha.hevc"), path);

  const colours = coloursFor(picture, colour.video);
  // A profile says all that the primaries do, but HDR has to be brought down to an ordinary screen's range here.
  const profile = colours.transfer ? undefined : picture.profile;
  const rgb = laidOut(picture, rgbFilters(profile ? { ...colours, primaries: undefined } : colours));
  const graph = alpha
    ? `[0]${rgb}[rgb];[1]${laidOut(alpha, ["extractplanes=y", "setrange=full"])}[alpha];[rgb][alpha]alphamerge`
    : rgb;
  const { stdout, stderr } = await ffmpeg([
    ...["-xerror", ...colour.input, ...cover?.input ?? [], "-filter_complex", `${graph},sidedata=delete`],
    ...["-frames:v", "1", "-pix_fmt", alpha ? "rgba" : "rgb24", "-c:v", "png", "-pred", "none"],
    ...["-compression_level", "0", "-f", "image2pipe", "pipe:1"],
  ]);
  // A tile that cannot be decoded is left black, and ffmpeg may go on.
  if (stderr.trim() || stdout.length === 0) throw new RangeError("part of it cannot be decoded");
  return profile ? withProfile(stdout, profile) : stdout;
}

async function unpack(image: HeifImage, file: string, path?: string): Promise<{ input: string[]; video: VideoStream }> {
  await Deno.writeFile(file, image.stream);
  const { video, format } = await probeUserFile(file).catch((error: unknown) => {
    if (error instanceof MediaError && error.fault === "bad_input") return { video: undefined, format: "" };
    throw error;
  });
  if (format !== "hevc" || !video?.width) throw new RangeError("its tiles cannot be decoded");
  // The header's size may be less than what would be decoded.
  checkHeicLimits(path, { width: video.width * image.columns, height: video.height * image.rows });
  return { input: ["-noautorotate", "-err_detect", "explode", ...await singleFileInput(file)], video };
}

function coloursFor({ colours }: HeifImage, video: VideoStream): Colours {
  const colourTags = !colours ? video.colourTags : {
    matrix: MATRICES[colours.matrix] ?? "smpte170m",
    range: colours.isFullRange ? "pc" : "tv",
    primaries: PRIMARIES[colours.primaries],
    transfer: TRANSFERS[colours.transfer],
  };
  return coloursOf({ ...video, colourTags }, "render");
}

/** Colour is stored at half size, so it is converted before a crop or a turn, which may fall on an odd pixel. */
function laidOut({ columns, rows, size, changes }: HeifImage, conversion: readonly string[]): string {
  const whole = [...columns * rows > 1 ? [`tile=${columns}x${rows}`] : [], `crop=${size.width}:${size.height}:0:0`];
  return [...conversion, ...whole, ...changes.flatMap(filtersFor)].join();
}

function filtersFor(change: Change): string[] {
  if ("mirror" in change) return [change.mirror === "left to right" ? "hflip" : "vflip"];
  if ("quarterTurnsLeft" in change) return TURNS[change.quarterTurnsLeft];
  const { width, height, left, top } = change.crop;
  return [`crop=${width}:${height}:${left}:${top}`];
}

function withProfile(png: Uint8Array, profile: Uint8Array): Uint8Array {
  const body = Buffer.concat([Buffer.from("iCCPicc\0\0"), deflateSync(profile)]);
  const [length, check] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(body.length - 4);
  check.writeUInt32BE(crc32(body));
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), length, body, check, png.subarray(PNG_HEADER_BYTES)]);
}
