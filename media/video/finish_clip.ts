import { type Burst, findSpeech } from "../audio/find_speech.ts";
import { type Levels, sampleLevels } from "../audio/levels.ts";
import { SAMPLE_RATE } from "../audio/track_file.ts";
import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS, type Frames } from "../frame_time.ts";
import { type Check, type ClipShape, pictureChecks, shapeChecks, soundChecks } from "./clip_checks.ts";
import { filmColourFilters, jpegFilters, rgbFilters } from "./colour_filters.ts";
import { type Colours, readColours } from "./colours.ts";
import { shrinkFilter } from "./extract_frames.ts";
import { findCuts, type FoundCut } from "./find_cuts.ts";

export interface ClipToFinish {
  readonly master: string;
  /** What the master was probed to be. */
  readonly shape: ClipShape;
  /** Read from the master, unless they are known. */
  readonly colours?: Colours;
  readonly hasSound: boolean;
  /** It is meant to be silent. */
  readonly mute?: boolean;
  /** Where to write the MP4 that browsers play. */
  readonly proxy: string;
  /** Where to write the JPEG. */
  readonly poster: string;
  readonly expected: ClipShape;
  /** The frames before the tail handle. The poster is their middle one, and only they must be lit and moving. */
  readonly shotFrames: Frames;
}

export interface FinishedClip {
  /** As many as could be decoded. */
  readonly frames: Frames;
  /** Empty when nothing is wrong. */
  readonly checks: Check[];
  /** In the whole clip, tail handle included. */
  readonly cuts: FoundCut[];
  readonly speech: Burst[];
  /** The master's. */
  readonly colours: Colours;
}

/** A key frame every half second and no B-frames, so that stepping backwards in a player is instant. */
export const PROXY_ENCODING: readonly string[] = [
  ...["-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-g", String(FPS / 2), "-bf", "0", "-pix_fmt", "yuv420p"],
  ...["-c:a", "aac", "-aac_coder", "fast", "-b:a", "160k", "-ac", "2", "-movflags", "+faststart", "-f", "mp4"],
];

/** ffmpeg's own mixing turns mono down by 3 dB, which would hide its clipping. */
const STEREO = "pan=stereo|FL=FL+FC|FR=FR+FC";
const PROXY_MAX_SIDE = 1920;
const POSTER_MAX_SIDE = 640;
const THUMBNAIL_SIDE = 64;
const THUMBNAIL = `scale=${THUMBNAIL_SIDE}:${THUMBNAIL_SIDE}:flags=area,format=gray`;

/** Makes a clip's proxy and poster, checks it and finds its speech, all in one decode. */
export async function finishClip(clip: ClipToFinish, { signal }: { signal?: AbortSignal } = {}): Promise<FinishedClip> {
  const colours = clip.colours ?? await readColours(clip.master, { signal });
  const { thumbnails, levels } = await decode(clip, colours, signal);
  // A damaged file can hold fewer frames than it says.
  const shape = { ...clip.shape, frames: thumbnails.length };
  return {
    frames: shape.frames,
    checks: [
      ...shapeChecks(shape, clip.expected),
      ...pictureChecks(thumbnails.slice(0, clip.shotFrames)),
      ...clip.mute ? [] : soundChecks(levels),
    ],
    cuts: findCuts(thumbnails),
    speech: levels ? findSpeech(levels) : [],
    colours,
  };
}

/** Small grey copies of the frames of a clip that was finished earlier. */
export async function readThumbnails(path: string, options: { signal?: AbortSignal } = {}): Promise<Uint8Array[]> {
  const output = ["-map", "0:v:0", "-vf", `fps=${FPS},${THUMBNAIL}`, "-f", "rawvideo", "pipe:1"];
  return splitThumbnails((await ffmpeg(["-i", fileArgument(path), ...output], options)).stdout);
}

async function decode(
  { master, shape, hasSound, proxy, poster, shotFrames }: ClipToFinish,
  colours: Colours,
  signal: AbortSignal | undefined,
): Promise<{ thumbnails: Uint8Array[]; levels?: Levels }> {
  const posterFrame = Math.floor(Math.min(shotFrames, shape.frames) / 2);
  const posterFilters = [...rgbFilters(colours), shrinkFilter(POSTER_MAX_SIDE), ...jpegFilters()];
  const graph = [
    `[0:v:0]fps=${FPS},split=3[full][still][small]`,
    `[full]${filmColourFilters(colours).join()},${shrinkFilter(PROXY_MAX_SIDE)}:force_divisible_by=2[proxy]`,
    `[still]trim=start_frame=${posterFrame}:end_frame=${posterFrame + 1},${posterFilters.join()}[poster]`,
    `[small]${THUMBNAIL}[thumbnails]`,
  ];
  // There is one portable pipe and two things to measure, so the thumbnails go through a file.
  const thumbnailFile = `${proxy}.grey`;
  const sound = ["-map", "0:a:0", "-af", STEREO, "-ar", String(SAMPLE_RATE), "-f", "s16le", "pipe:1"];
  try {
    const { stdout } = await ffmpeg([
      ...["-y", "-i", fileArgument(master), "-filter_complex", graph.join(";")],
      ...["-map", "[proxy]", "-map", "0:a:0?", "-map_metadata", "-1", ...PROXY_ENCODING, fileArgument(proxy)],
      ...["-map", "[poster]", "-frames:v", "1", "-c:v", "mjpeg", "-q:v", "3", "-f", "image2pipe", fileArgument(poster)],
      ...["-map", "[thumbnails]", "-f", "rawvideo", fileArgument(thumbnailFile)],
      ...(hasSound ? sound : []),
    ], { signal });
    return {
      thumbnails: splitThumbnails(await Deno.readFile(thumbnailFile)),
      levels: hasSound ? sampleLevels(new Int16Array(stdout.buffer, stdout.byteOffset, stdout.length / 2)) : undefined,
    };
  } finally {
    await Deno.remove(thumbnailFile).catch(() => {});
  }
}

function splitThumbnails(bytes: Uint8Array): Uint8Array[] {
  const size = THUMBNAIL_SIDE ** 2;
  return Array.from({ length: bytes.length / size }, (_, frame) => bytes.subarray(frame * size, (frame + 1) * size));
}
