import { chances } from "./sketch.ts";
import { ownerOf, type Speech } from "./slate.ts";

/** H3's own rate. */
export const SAMPLE_RATE = 32_000;

const ROOM_TONE = 0.004;
const VOICE = 0.16;
const SYLLABLES_A_SECOND = 4.5;

/** Mono samples: faint room tone, and a murmur at each speaker's own pitch for as long as they speak. */
export function scratchSound(speeches: readonly Speech[], seconds: number): Float32Array {
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  const hum = 2 * Math.PI * 60 / SAMPLE_RATE;
  for (let at = 0; at < samples.length; at++) samples[at] = ROOM_TONE * Math.sin(at * hum);
  for (const speech of speeches) addMurmur(samples, speech);
  // People talking over each other must not clip.
  return samples.map((sample) => sample / (1 + Math.abs(sample)));
}

function addMurmur(samples: Float32Array, { speaker, text, start, end }: Speech): void {
  const pitch = 110 + 130 * chances(ownerOf(speaker))[4];
  const melody = chances(text);
  const syllables = Math.max(1, Math.round((end - start) * SYLLABLES_A_SECOND));
  const [first, last] = [Math.round(start * SAMPLE_RATE), Math.round(end * SAMPLE_RATE)];
  let phase = 0;
  for (let at = Math.max(0, first); at < Math.min(last, samples.length); at++) {
    const syllable = (at - first) / (last - first) * syllables;
    phase += 2 * Math.PI * pitch * (0.9 + 0.25 * melody[Math.floor(syllable) % melody.length]) / SAMPLE_RATE;
    const loudness = Math.sqrt(Math.abs(Math.sin(Math.PI * syllable)));
    samples[at] += VOICE * loudness * (Math.sin(phase) + 0.5 * Math.sin(2 * phase) + 0.25 * Math.sin(3 * phase));
  }
}
