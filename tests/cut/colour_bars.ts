/** Colour bars whose stored numbers are worked out here, so that no test trusts ffmpeg's idea of a matrix. */
import { ffmpeg, ffprobe, fileArgument } from "../../media/ffmpeg.ts";
import { ffmpegOn } from "../support/ffmpeg_on.ts";

export type Rgb = readonly [number, number, number];

export const BARS: readonly Rgb[] = [
  [198, 50, 39],
  [40, 180, 70],
  [35, 60, 200],
  [224, 172, 140],
  [20, 20, 20],
  [235, 235, 235],
  [230, 210, 40],
  [128, 128, 128],
];

/** The weights of red and blue in luma. */
const WEIGHTS = { bt601: [0.299, 0.114], bt709: [0.2126, 0.0722], bt2020: [0.2627, 0.0593] };

export interface BarsOptions {
  width: number;
  height: number;
  matrix: keyof typeof WEIGHTS;
  fullRange?: boolean;
  frames?: number;
  bars?: readonly Rgb[];
  /** Output options: the tags, or another codec. */
  output?: readonly string[];
}

/** Writes upright bars as lossless H.264, with no colour tags unless `output` gives them. */
export async function colourBars(path: string, options: BarsOptions): Promise<string> {
  const { width, height, matrix, fullRange, frames = 6, bars = BARS } = options;
  const [kr, kb] = WEIGHTS[matrix];
  const [floor, luma, chroma] = fullRange ? [0, 255, 255] : [16, 219, 224];
  const stored = bars.map(([r, g, b]) => {
    const y = (kr * r + (1 - kr - kb) * g + kb * b) / 255;
    const [u, v] = [(b / 255 - y) / (2 - 2 * kb), (r / 255 - y) / (2 - 2 * kr)];
    return [floor + luma * y, 128 + chroma * u, 128 + chroma * v].map(Math.round);
  });
  const plane = width * height;
  const pixels = new Uint8Array(3 * plane).map((_, at) =>
    stored[Math.floor(at % width * bars.length / width)][Math.floor(at / plane)]
  );
  const { output = [] } = options;
  // Tags are given to the input, since newer versions of ffmpeg convert a picture to match its output's.
  const isTag = (index: number) => output[index - index % 2].startsWith("-color");
  await ffmpegOn(pixels, [
    ...["-f", "rawvideo", "-pix_fmt", "yuv444p", "-s", `${width}x${height}`, "-r", "24"],
    ...["-stream_loop", `${frames - 1}`, ...output.filter((_, index) => isTag(index))],
  ], [
    ...["-vf", `scale=out_range=${fullRange ? "pc:in_range=pc" : "tv"}`, "-pix_fmt", width % 2 ? "yuv444p" : "yuv420p"],
    ...["-c:v", "libx264", "-preset", "ultrafast", "-qp", "0", ...output, "-y", fileArgument(path)],
  ]);
  return path;
}

export async function colourTags(path: string): Promise<string> {
  const entries = "stream=color_space,color_range,color_primaries,color_transfer";
  const { stdout } = await ffprobe(["-select_streams", "v:0", "-show_entries", entries, "-of", "json", path]);
  const [tags] = JSON.parse(new TextDecoder().decode(stdout)).streams;
  return [tags.color_space, tags.color_primaries, tags.color_transfer].join(" ");
}

/** The middle of each bar in a clip's first frame, read as BT.709 at video levels. */
export async function seenBars(path: string, count = BARS.length): Promise<Rgb[]> {
  const { stdout } = await ffmpeg([
    ...["-i", fileArgument(path), "-frames:v", "1", "-vf", "crop=iw:2", "-pix_fmt", "yuv444p16le"],
    ...["-f", "rawvideo", "pipe:1"],
  ]);
  const samples = new Uint16Array(stdout.slice().buffer);
  const width = samples.length / 6;
  const [kr, kb] = WEIGHTS.bt709;
  return Array.from({ length: count }, (_, bar) => {
    const [y, u, v] = [0, 1, 2].map((plane) =>
      samples[2 * width * plane + Math.floor((bar + 0.5) * width / count)] / 256
    );
    const luma = (y - 16) / 219;
    const [r, b] = [luma + (2 - 2 * kr) * (v - 128) / 224, luma + (2 - 2 * kb) * (u - 128) / 224];
    return [255 * r, 255 * (luma - kr * r - kb * b) / (1 - kr - kb), 255 * b];
  });
}

/** The largest difference in any channel of any bar, in whole levels of 255. */
export function worstError(seen: readonly Rgb[], wanted: readonly Rgb[] = BARS): number {
  const errors = wanted.flatMap((bar, index) => bar.map((level, channel) => Math.abs(level - seen[index][channel])));
  return Math.round(Math.max(...errors));
}
