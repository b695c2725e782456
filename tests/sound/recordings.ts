import { SAMPLE_RATE, trackHeader } from "../../media/audio/track_file.ts";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import { toFrames } from "../../media/frame_time.ts";
import { seeded } from "./synthetic_dialogue.ts";

/** From and to in seconds, and a pitch in Hz. */
export type Hum = readonly [start: number, end: number, pitch?: number];

/** A WAV in which a voice hums at the given times over faint room noise. No two frames of it are alike. */
export function hummed(seconds: number, hums: readonly Hum[]): Uint8Array {
  const random = seeded(seconds);
  const header = trackHeader(toFrames(seconds));
  const wav = new Uint8Array(header.length + new DataView(header.buffer).getUint32(40, true));
  wav.set(header);
  const values = samplesOf(wav);
  for (let sample = 0; sample < values.length / 2; sample++) {
    const time = sample / SAMPLE_RATE;
    const hum = hums.find(([start, end]) => time >= start && time < end);
    const voice = hum ? 8000 * Math.sin(2 * Math.PI * (hum[2] ?? 200) * time) : 0;
    values.fill(voice + 60 * (random() - 0.5), 2 * sample, 2 * sample + 2);
  }
  return wav;
}

/** A track's samples between two times, left and right interleaved. */
export function samplesOf(wav: Uint8Array, start = 0, end?: number): Int16Array {
  const values = new Int16Array(wav.buffer, wav.byteOffset + 44, (wav.length - 44) / 2);
  const at = (seconds: number): number => 2 * Math.round(seconds * SAMPLE_RATE);
  return values.subarray(at(start), end === undefined ? undefined : at(end));
}

/** Compares without printing a million numbers on failure. */
export function sameSamples(a: Int16Array, b: Int16Array): boolean {
  return a.length === b.length && a.every((value, index) => value === b[index]);
}

/** Makes a file from ffmpeg's generators. */
export async function generated(path: string, sources: readonly string[], ...output: string[]): Promise<string> {
  await ffmpeg([...sources.flatMap((source) => ["-f", "lavfi", "-i", source]), ...output, fileArgument(path)]);
  return path;
}
