import { join } from "node:path";
import { soundBytes } from "../audio/track_file.ts";
import { ffmpeg, type FfmpegOptions, fileArgument } from "../ffmpeg.ts";
import { FPS, type Frames, toTimecode } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { copiedColourTags } from "../video/colour_filters.ts";
import { footageFilters, pictureRangeFilters, silenceFilters, soundRangeFilters, stillFilters } from "./fit_frame.ts";
import { type Footage, footageColours, type Still } from "./footage.ts";

export const EDIT_CODECS = ["dnxhr", "prores", "source"] as const;
export type EditCodec = typeof EDIT_CODECS[number];

/** Everything but its source that decides a clip's bytes. */
export interface ClipFormat {
  readonly codec: EditCodec;
  /** Drafts and cards take the codec's lightest profile, at a third of the size. */
  readonly quality: "draft" | "final";
  readonly frame: Size;
  readonly frames: Frames;
  readonly timecode: Frames;
}

interface Encoder {
  readonly arguments: readonly string[];
  readonly pixelFormat: string;
  /** For the free-space check. ProRes grows with detail, so its figures are those of a grainy picture. */
  readonly bytesPerPixel: number;
}

export type TranscodeOptions = Pick<FfmpegOptions, "signal" | "onFrames">;

const H264: Encoder = {
  arguments: ["-c:v", "libx264", "-preset", "veryfast", "-bf", "0"],
  pixelFormat: "yuv420p",
  bytesPerPixel: 0.01,
};

const ENCODERS: Record<EditCodec, Record<ClipFormat["quality"], Encoder>> = {
  dnxhr: {
    draft: { arguments: ["-c:v", "dnxhd", "-profile:v", "dnxhr_lb"], pixelFormat: "yuv422p", bytesPerPixel: 0.1 },
    final: { arguments: ["-c:v", "dnxhd", "-profile:v", "dnxhr_sq"], pixelFormat: "yuv422p", bytesPerPixel: 0.3 },
  },
  prores: {
    draft: { arguments: ["-c:v", "prores", "-profile:v", "0"], pixelFormat: "yuv422p10le", bytesPerPixel: 0.2 },
    final: { arguments: ["-c:v", "prores", "-profile:v", "2"], pixelFormat: "yuv422p10le", bytesPerPixel: 0.8 },
  },
  // Only stills and holds are encoded; footage is copied.
  source: { draft: H264, final: H264 },
};

/** DNxHR in ffmpeg has no transparency, so a title is ProRes 4444 whatever the rest is. Every editor reads that. */
const TRANSPARENT: Encoder = {
  arguments: ["-c:v", "prores_ks", "-profile:v", "4444", "-alpha_bits", "8"],
  pixelFormat: "yuva444p10le",
  bytesPerPixel: 0.1,
};

/** The most that DNxHR pads a frame by. */
const FRAME_PADDING_BYTES = 4096;

/** About how large an encoded clip will be. */
export function clipBytes({ codec, quality, frame, frames }: ClipFormat): number {
  const frameBytes = frame.width * frame.height * ENCODERS[codec][quality].bytesPerPixel;
  return Math.ceil(frames * (frameBytes + FRAME_PADDING_BYTES)) + soundBytes(frames);
}

/** Writes footage as a QuickTime clip for an editor. With the `source` codec its picture is copied, at its own size. */
export async function transcodeFootage(
  footage: Footage,
  format: ClipFormat,
  destination: string,
  options: TranscodeOptions = {},
): Promise<void> {
  const { arguments: encoder, pixelFormat } = ENCODERS[format.codec][format.quality];
  const colours = await footageColours(footage, options.signal);
  const filters = [
    ...pictureRangeFilters(0, format.frames),
    ...await footageFilters({ ...footage, colours }, format.frame),
  ];
  const picture = format.codec === "source"
    ? ["-c:v", "copy", ...copiedColourTags(colours)]
    : ["-vf", filters.join(), ...encoder, "-pix_fmt", pixelFormat, "-r", String(FPS)];
  const sound = footage.soundless
    ? silence(format.frames)
    : ["-map", "0:a:0", "-af", soundRangeFilters(0, format.frames).join()];
  const input = ["-i", fileArgument(footage.path), "-map", "0:v:0"];
  await ffmpeg([...input, ...picture, ...sound, ...quickTime(format, destination)], options);
}

/** Writes one frame of some footage, held, as a silent clip. */
export async function transcodeHold(
  footage: Footage,
  frame: Frames,
  format: ClipFormat,
  destination: string,
  options: TranscodeOptions = {},
): Promise<void> {
  const filters = [...pictureRangeFilters(frame, 1), ...await footageFilters(footage, format.frame, options.signal)];
  await repeatFrame(["-i", fileArgument(footage.path)], filters, format, destination, options);
}

/**
 * Writes stills, each for its `frames`, as one silent clip. Editors disagree on how long a still file is, but not on
 * how long a clip is.
 */
export async function transcodeStills(
  stills: readonly (Still & { readonly frames: Frames })[],
  format: ClipFormat,
  workFolder: string,
  destination: string,
  options: TranscodeOptions = {},
): Promise<void> {
  const { signal } = options;
  const write = ({ frames, ...still }: typeof stills[number], path: string, options: TranscodeOptions) => {
    const filters = stillFilters(still, format.frame, 1, ENCODERS[format.codec][format.quality].pixelFormat);
    return repeatFrame(stillInput(still.path), filters, { ...format, frames }, path, options);
  };
  if (stills.length === 1) return await write(stills[0], destination, options);

  for (const [index, still] of stills.entries()) await write(still, join(workFolder, `${index}.mov`), { signal });
  const list = stills.map(({ frames }, index) => `file ${index}.mov\nduration ${(frames / FPS).toFixed(6)}\n`);
  await Deno.writeTextFile(join(workFolder, "stills.txt"), list.join(""));
  await ffmpeg([
    ...["-f", "concat", "-i", "stills.txt", "-map", "0:v:0", "-c:v", "copy"],
    ...silence(format.frames),
    ...quickTime(format, destination),
  ], { ...options, cwd: workFolder });
}

/** Writes a transparent still as a silent clip that is just as transparent. */
export async function transcodeOverlay(
  still: Still,
  format: ClipFormat,
  destination: string,
  options: TranscodeOptions = {},
): Promise<void> {
  const filters = stillFilters(still, format.frame, 1, TRANSPARENT.pixelFormat);
  await repeatFrame(stillInput(still.path), filters, format, destination, options, TRANSPARENT);
}

/** In an editing codec every frame stands alone, so the frame is encoded once and its bytes are repeated. */
async function repeatFrame(
  input: readonly string[],
  filters: readonly string[],
  format: ClipFormat,
  destination: string,
  { signal, onFrames }: TranscodeOptions,
  { arguments: encoder, pixelFormat }: Encoder = ENCODERS[format.codec][format.quality],
): Promise<void> {
  const once = `${destination}.frame`;
  try {
    await ffmpeg([
      ...[...input, "-map", "0:v:0", "-vf", filters.join(), ...encoder, "-pix_fmt", pixelFormat],
      ...["-r", String(FPS), "-frames:v", "1", "-f", "mov", fileArgument(once)],
    ], { signal });
    await ffmpeg([
      ...["-stream_loop", String(format.frames - 1), "-i", fileArgument(once), "-map", "0:v:0", "-c:v", "copy"],
      ...silence(format.frames),
      ...quickTime(format, destination),
    ], { signal, onFrames });
  } finally {
    await Deno.remove(once).catch(() => {});
  }
}

/** Without `pattern_type`, a `%d` in a folder's name would be read as a frame number. */
export function stillInput(path: string): string[] {
  return ["-f", "image2", "-pattern_type", "none", "-framerate", String(FPS), "-i", fileArgument(path)];
}

function silence(frames: Frames): string[] {
  return ["-filter_complex", `${silenceFilters(frames).join()}[silence]`, "-map", "[silence]"];
}

/** PCM, since Resolve on Linux cannot play AAC; and no tags, since ComfyUI embeds the whole prompt in them. */
function quickTime({ timecode }: ClipFormat, destination: string): string[] {
  return [
    ...["-c:a", "pcm_s16le", "-map_metadata", "-1", "-map_chapters", "-1"],
    ...["-timecode", toTimecode(timecode), "-f", "mov", fileArgument(destination)],
  ];
}
