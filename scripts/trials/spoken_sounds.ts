// Sounds whose words and times are known: a screenplay's speeches in synthetic voices, over music and noise.

import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { existsSync, globSync } from "node:fs";
import { join } from "node:path";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import type { Rack } from "../../media/local/child/rack.ts";
import { readSpeech } from "../../media/local/child/read_speech.ts";
import { loadOnnx } from "../../media/local/child/onnx.ts";
import { SPEECH_RATE } from "../../media/speech/spelling.ts";
import { Dice } from "../../tests/soak/fuzz/dice.ts";

export interface SpokenSound {
  readonly kind: "whole" | "cut_off" | "no_speech";
  readonly path: string;
  /** In seconds. The last of a `cut_off` sound ends after the sound does. */
  readonly lines: readonly { text: string; start: number; end: number }[];
  /** How far the speech stands above what is under it. */
  readonly decibels: number;
}

export interface Material {
  readonly speeches: readonly string[];
  /** A folder that holds Piper voices. */
  readonly voices: string;
  /** Recordings with no speech in them. */
  readonly beds: readonly string[];
  readonly seed: number;
}

type Voice = (text: string, dice: Dice) => Promise<Float32Array>;

/** Of every five sounds. */
const KINDS = ["whole", "no_speech", "cut_off", "whole", "no_speech"] as const;

/** Piper never reads a Line the same way twice, so the sounds that `folder` holds already are used again. */
export async function* spokenSounds(
  rack: Rack,
  { speeches, voices: voiceFolder, beds: bedFiles, seed }: Material,
  folder: string,
  count: number,
): AsyncGenerator<SpokenSound> {
  const recordOf = (index: number): string => join(folder, `${index}.json`);
  let index = 0;
  for (; index < count && existsSync(recordOf(index)); index++) {
    yield JSON.parse(await Deno.readTextFile(recordOf(index)));
  }
  if (index === count) return;

  const voices = await Promise.all(
    globSync("**/*.onnx", { cwd: voiceFolder }).sort().map((file) => piper(rack, join(voiceFolder, file))),
  );
  const beds = await Promise.all(bedFiles.map(readSpeech));
  for (; index < count; index++) {
    const dice = new Dice(seed + index);
    const between = (least: number, most: number): number => dice.between(least * 1000, most * 1000) / 1000;
    const kind = KINDS[index % KINDS.length];
    const spoken: { text: string; start: number; end: number; samples: Float32Array }[] = [];
    for (let left = kind === "no_speech" ? 0 : dice.between(1, 2); left > 0; left--) {
      const text = dice.pick(speeches.filter((each) => kind !== "cut_off" || each.split(" ").length >= 5));
      const samples = await dice.pick(voices)(text, dice);
      const start = (spoken.at(-1)?.end ?? 0) + between(0.2, 1);
      spoken.push({ text, samples, start, end: start + samples.length / SPEECH_RATE });
    }
    const last = spoken.at(-1);
    const seconds = !last
      ? between(3, 5)
      : kind === "whole"
      ? last.end + between(0.05, 1)
      : Math.min(last.end - 0.3, last.start + (last.end - last.start) * between(0.3, 0.85));

    const decibels = between(3, 20);
    const mix = new Float32Array(Math.round(seconds * SPEECH_RATE));
    const bed = dice.pick(beds);
    const from = dice.between(0, Math.max(0, bed.length - mix.length));
    add(mix, mix.map((_, at) => bed[(from + at) % bed.length]), 0, -decibels);
    let rumble = 0;
    const smoothing = between(0, 0.95);
    add(mix, mix.map(() => rumble = rumble * smoothing + between(-1, 1)), 0, -decibels - between(3, 20));
    for (const { samples, start } of spoken) add(mix, samples, Math.round(start * SPEECH_RATE), 0);

    const path = join(folder, `${index}.wav`);
    await convert(mix, SPEECH_RATE, ["-y", fileArgument(path)]);
    const sound = { kind, path, decibels, lines: spoken.map(({ text, start, end }) => ({ text, start, end })) };
    await Deno.writeTextFile(recordOf(index), JSON.stringify(sound));
    yield sound;
  }
}

/** Mixes a sound in at a level that is counted from the speech's. */
function add(mix: Float32Array, sound: Float32Array, at: number, decibels: number): void {
  const gain = 0.06 * 10 ** (decibels / 20) / Math.max(1e-5, loudness(sound));
  for (let index = 0; index < sound.length && at + index < mix.length; index++) mix[at + index] += sound[index] * gain;
}

function loudness(sound: Float32Array): number {
  return Math.sqrt(sound.reduce((sum, sample) => sum + sample * sample, 0) / sound.length);
}

/** Each reading has its own pace and pitch, and no silence at either end. */
async function piper(rack: Rack, model: string): Promise<Voice> {
  const onnx = await rack.use(loadOnnx);
  const session = await onnx.open(model);
  const { espeak, phoneme_id_map: ids, audio } = JSON.parse(await Deno.readTextFile(`${model}.json`));
  return async (text, dice) => {
    // eSpeak would read out the name of a mark that stands alone.
    const phonemes = text.split(/(?<=[,.?!;]) /).filter((clause) => /\w/.test(clause)).map((clause) =>
      execFileSync("espeak-ng", ["-q", "--ipa", "-v", espeak.voice], { input: clause, encoding: "utf8" })
        .trim().replace(/\s+/g, " ") + (clause.match(/[,.?!;]$/)?.[0] ?? "")
    ).join(" ");
    const input = [...[..."^" + phonemes.normalize("NFD")].flatMap((sign) => ids[sign] ? [...ids[sign], 0] : []), 2];
    const { output } = await session.run({
      input: onnx.integers(input, [1, input.length]),
      input_lengths: onnx.integers([input.length], [1]),
      scales: onnx.floats(Float32Array.of(0.667, dice.between(85, 115) / 100, 0.8), [3]),
    });
    const rate = Math.round(audio.sample_rate * dice.between(88, 112) / 100);
    const { buffer } = await convert(output.data, rate, ["-ar", String(SPEECH_RATE), "-f", "f32le", "pipe:1"]);
    const samples = new Float32Array(buffer);
    const window = SPEECH_RATE / 100;
    const levels = Array.from(
      { length: samples.length / window },
      (_, step) => loudness(samples.subarray(step * window, (step + 1) * window)),
    );
    const isHeard = (level: number): boolean => level > Math.max(...levels) / 40;
    return samples.subarray(levels.findIndex(isHeard) * window, (levels.findLastIndex(isHeard) + 1) * window);
  };
}

async function convert(samples: Float32Array, rate: number, output: string[]): Promise<Uint8Array> {
  const raw = await Deno.makeTempFile();
  try {
    await Deno.writeFile(raw, Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength));
    return (await ffmpeg(["-f", "f32le", "-ar", String(rate), "-i", fileArgument(raw), ...output])).stdout;
  } finally {
    await Deno.remove(raw);
  }
}
