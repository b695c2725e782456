/** Footage whose every frame can be identified by eye or by program, with clicks at known times. */
import { SAMPLES_PER_FRAME, trackHeader } from "../../media/audio/track_file.ts";
import type { Footage } from "../../media/edit/footage.ts";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import { ffmpegOn } from "../support/ffmpeg_on.ts";

/** Each frame shows a number as this many black and white columns. */
const BITS = 16;

/** Footage has a click in the middle of every frame whose number is a multiple of this. */
export const CLICK_EVERY = 3;
const CLICK_SAMPLE = SAMPLES_PER_FRAME / 2;

export interface FootageOptions {
  first?: number;
  frames?: number;
  width?: number;
  height?: number;
  soundless?: boolean;
}

/** An MP4 like a model's (H.264, 32 kHz AAC, the prompt in a tag) whose frames are numbered from `first`. */
export async function numberedFootage(path: string, options: FootageOptions = {}): Promise<Footage> {
  const { first = 0, frames = 48, width = 64, height = 36, soundless = false } = options;
  const pixels = Uint8Array.from({ length: frames * BITS }, (_, index) => {
    const number = first + Math.floor(index / BITS);
    return (number >> index % BITS) & 1 ? 255 : 0;
  });
  const clicks = `${path}.wav`;
  await Deno.writeFile(clicks, clickTrack(frames, (frame) => (first + frame) % CLICK_EVERY === 0));
  await ffmpegOn(pixels, ["-f", "rawvideo", "-pix_fmt", "gray", "-s", `${BITS}x1`, "-r", "24"], [
    ...soundless ? [] : ["-i", fileArgument(clicks), "-ar", "32000", "-c:a", "aac"],
    ...["-vf", `scale=${width}:${height}:flags=neighbor`, "-pix_fmt", "yuv420p", "-preset", "veryfast"],
    ...["-metadata", "prompt=a secret prompt", "-movflags", "use_metadata_tags", "-y", fileArgument(path)],
  ]);
  await Deno.remove(clicks);
  return { path, frames, width, height, soundless };
}

/** A track with a click in the middle of the chosen frames. */
export function clickTrack(frames: number, hasClick: (frame: number) => boolean): Uint8Array {
  const values = new Int16Array(frames * SAMPLES_PER_FRAME * 2);
  for (let frame = 0; frame < frames; frame++) {
    const start = 2 * (frame * SAMPLES_PER_FRAME + CLICK_SAMPLE);
    if (hasClick(frame)) values.fill(24_000, start, start + 32);
  }
  const header = trackHeader(frames);
  const bytes = new Uint8Array(header.length + values.byteLength);
  bytes.set(header);
  bytes.set(new Uint8Array(values.buffer), header.length);
  return bytes;
}

/** The number on each frame of a file, as stored: no frame is dropped or repeated to fit a rate. */
export async function frameNumbers(path: string): Promise<number[]> {
  const { stdout } = await ffmpeg([
    ...["-i", fileArgument(path), "-vf", `crop=iw:ih/4,scale=${BITS}:1:flags=area,format=gray`],
    ...["-fps_mode", "passthrough", "-f", "rawvideo", "pipe:1"],
  ]);
  return Array.from(
    { length: stdout.length / BITS },
    (_, frame) =>
      stdout.subarray(frame * BITS, (frame + 1) * BITS).reduce((sum, grey, bit) => sum + (grey >> 7 << bit), 0),
  );
}

/** The frame of each click in a file, and how many samples the worst of them lies from its place. */
export async function heardClicks(path: string): Promise<{ frames: number[]; worstError: number }> {
  const { stdout } = await ffmpeg(["-i", fileArgument(path), "-ac", "1", "-ar", "48000", "-f", "s16le", "pipe:1"]);
  const samples = new Int16Array(stdout.slice().buffer);
  const frames: number[] = [];
  let worstError = 0;
  for (let at = 0; at < samples.length; at++) {
    if (samples[at] < 10_000) continue;
    frames.push(Math.floor(at / SAMPLES_PER_FRAME));
    worstError = Math.max(worstError, Math.abs(at % SAMPLES_PER_FRAME - CLICK_SAMPLE));
    at += 200;
  }
  return { frames, worstError };
}
