import { Buffer } from "node:buffer";
import { fileArgument } from "../../media/ffmpeg.ts";
import { ffmpegOn } from "../support/ffmpeg_on.ts";

/** A speech and the seconds at which it really starts and ends. */
export interface SpokenLine {
  readonly text: string;
  readonly speaker: string;
  readonly start: number;
  readonly end: number;
}

export interface DialogueOptions {
  seed: number;
  /** Speeches are drawn from these. */
  sentences: readonly string[];
  /** It stops at the first speech that ends after this. */
  seconds: number;
}

interface Actor {
  readonly name: string;
  readonly voice: string;
  readonly pitch: number;
  readonly wordsPerMinute: number;
  readonly decibels: number;
}

const RATE = 22_050;
const VOICES = ["en-us+m3", "en-gb+f3", "en-gb-scotland+m1", "en-us+f2", "en-gb-x-rp+m7", "en-029+f4", "en-gb+m2"];
const NAMES = ["ADA", "BEN", "CORA", "DEV"];
/** A speech's true edges are its first and last samples above this share of its peak. */
const AUDIBLE = 0.02;

export function hasEspeak(): boolean {
  try {
    return new Deno.Command("espeak-ng", { args: ["--version"] }).outputSync().success;
  } catch {
    return false;
  }
}

/**
 * Writes a WAV of two to four espeak-ng voices at known times: each with its own pace and level, uneven pauses between
 * speeches, pauses inside them (some in mid-sentence, and longer than those between), hum and room noise.
 */
export async function synthesiseDialogue(path: string, options: DialogueOptions): Promise<SpokenLine[]> {
  const random = seeded(options.seed);
  const between = (low: number, high: number): number => low + (high - low) * random();
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const firstVoice = Math.floor(between(0, VOICES.length));
  const cast = NAMES.slice(0, Math.floor(between(2, 5))).map((name, index) => ({
    name,
    voice: VOICES[(firstVoice + index) % VOICES.length],
    pitch: between(35, 65),
    wordsPerMinute: between(140, 195),
    decibels: between(-15, -3),
  }));

  const mix = new Float32Array((options.seconds + 40) * RATE);
  const lines: SpokenLine[] = [];
  let time = between(0.2, 2);
  while (time < options.seconds) {
    const actor = pick(cast.filter(({ name }) => name !== lines.at(-1)?.speaker));
    const text = Array.from({ length: pick([1, 1, 1, 2, 2, 3]) }, () => pick(options.sentences)).join(" ");
    const words = text.split(" ");
    const hesitation = words.length > 3 && random() < 0.3 ? Math.floor(between(1, words.length)) : words.length;
    const delivery = {
      ...actor,
      wordsPerMinute: actor.wordsPerMinute * between(0.92, 1.08),
      decibels: actor.decibels + between(-2, 2),
    };
    const start = time;
    time = add(mix, await say(words.slice(0, hesitation).join(" "), delivery), time);
    if (hesitation < words.length) {
      time = add(mix, await say(words.slice(hesitation).join(" "), delivery), time + between(0.25, 1));
    }
    lines.push({ text, speaker: actor.name, start, end: time });
    time += random() < 0.1 ? between(2, 4) : 0.2 * 8 ** random();
  }

  const recording = mix.subarray(0, Math.ceil(time * RATE));
  addRoom(recording, 10 ** (between(-58, -46) / 20), random);
  const input = new Uint8Array(recording.buffer, 0, recording.byteLength);
  await ffmpegOn(input, ["-f", "f32le", "-ar", String(RATE)], ["-y", fileArgument(path)]);
  return lines;
}

async function say(text: string, actor: Actor): Promise<Float32Array> {
  const voice = ["-v", actor.voice, "-p", actor.pitch.toFixed(), "-s", actor.wordsPerMinute.toFixed()];
  const { stdout } = await new Deno.Command("espeak-ng", { args: [...voice, "--stdout", "--", text] }).output();
  const bytes = Buffer.from(stdout.subarray(44));
  const wave = Float32Array.from({ length: bytes.length / 2 }, (_, index) => bytes.readInt16LE(2 * index));
  const peak = wave.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1);
  const isAudible = (value: number): boolean => Math.abs(value) > AUDIBLE * peak;
  const gain = 10 ** (actor.decibels / 20) / peak;
  return wave.subarray(wave.findIndex(isAudible), wave.findLastIndex(isAudible) + 1).map((value) => value * gain);
}

/** Returns the time at which the added sound ends. */
function add(mix: Float32Array, wave: Float32Array, time: number): number {
  mix.set(wave, Math.round(time * RATE));
  return time + wave.length / RATE;
}

/** Hiss, rumble and mains hum, each at about `level`. */
function addRoom(mix: Float32Array, level: number, random: () => number): void {
  let rumble = 0;
  for (let index = 0; index < mix.length; index++) {
    const hiss = (random() - 0.5) * Math.sqrt(12);
    rumble = 0.98 * rumble + 0.2 * hiss;
    mix[index] += level * (hiss + rumble + Math.sin(2 * Math.PI * 50 * index / RATE));
  }
}

/** Numbers from 0 up to 1, from a linear congruential generator. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}
