import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS } from "../frame_time.ts";
import { TRACK_OUTPUT } from "./track_file.ts";

/** Of what the local voices write. */
export const VOICE_RATE = 24_000;

const FRAME = VOICE_RATE / FPS;

/** The words begin and end where the sound passes this share of its peak. */
const AUDIBLE = 0.01;

/** Every voice is as loud as the others, and two at once do not clip. */
const LEVEL = { mean: 0.06, peak: 0.49 };

/**
 * Makes a track of a voice's raw samples, whose file it uses up. The track is whole frames, and holds the words with a
 * frame before them and two after, so that its ends are the Line's marks. No words are a second of silence.
 */
export async function spokenTrack(raw: string, destination: string, options: { signal?: AbortSignal }): Promise<void> {
  await Deno.writeFile(raw, new Uint8Array(framed(new Float32Array((await Deno.readFile(raw)).buffer)).buffer));
  const input = ["-f", "f32le", "-ar", String(VOICE_RATE), "-ac", "1", "-i", fileArgument(raw)];
  await ffmpeg([...input, "-af", "pan=stereo|c0=c0|c1=c0", ...TRACK_OUTPUT, "-y", fileArgument(destination)], options);
}

function framed(samples: Float32Array): Float32Array {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (!(peak > 0)) return new Float32Array(VOICE_RATE);
  const isHeard = (sample: number): boolean => Math.abs(sample) > AUDIBLE * peak;
  const [first, last] = [samples.findIndex(isHeard), samples.findLastIndex(isHeard)];
  const words = samples.subarray(first, last + 1);
  const mean = Math.sqrt(words.reduce((sum, sample) => sum + sample ** 2, 0) / words.length);
  const gain = Math.min(LEVEL.mean / mean, LEVEL.peak / peak);
  const frames = Math.ceil(words.length / FRAME) + 3;
  return Float32Array.from({ length: frames * FRAME }, (_, at) => gain * (samples[first - FRAME + at] ?? 0));
}
