import { type Levels, STEPS_PER_SECOND } from "./levels.ts";

/** An unbroken stretch of sound above the room's noise: a word or a few. Times are in seconds. */
export interface Burst {
  readonly start: number;
  readonly end: number;
  /** Mean power in dB. */
  readonly level?: number;
  /** In semitones above 1 Hz; absent when the burst is unvoiced or was not measured. */
  readonly pitch?: number;
}

/** A shorter silence is a consonant, not a pause. */
export const SHORTEST_PAUSE = 0.15;

/** Speech starts where the level is this far above the room, provided it goes on to reach `CLEAR_OF_ROOM`. */
const ABOVE_ROOM = 3.5;
const CLEAR_OF_ROOM = 8;
/** Breath and reverberation lie further than this below the voice next to them. */
const BELOW_VOICE = 36;
const DIGITAL_SILENCE = -85;
const INAUDIBLE = -66;
/** The room is measured this many steps either side, so that it may change along an edited recording. */
const ROOM_STEPS = 10 * STEPS_PER_SECOND;
const VOICE_STEPS = STEPS_PER_SECOND / 2;
const SHORTEST_GAP_STEPS = 5;
const SHORTEST_BURST_STEPS = 4;
/** Longer bursts are divided where they are quietest, because one actor may come in on another's last word. */
const LONGEST_BURST_STEPS = 80;
const SHORTEST_PART_STEPS = 15;

type Steps = [start: number, end: number];

/** Finds where a recording rises clear of its own background. It goes by level, so a slammed door is found too. */
export function findSpeech({ decibels }: Levels): Burst[] {
  const level = smoothed(decibels);
  const room = roomLevels(level);
  const voice = blockMaxima(level, VOICE_STEPS);
  const roomAt = (step: number): number => room[Math.floor(step / STEPS_PER_SECOND)];
  const isSound = (step: number): boolean =>
    level[step] > Math.max(roomAt(step) + ABOVE_ROOM, voice[Math.floor(step / VOICE_STEPS)] - BELOW_VOICE, INAUDIBLE);

  return runs(level.length, isSound)
    .filter(([start, end]) => end - start >= SHORTEST_BURST_STEPS)
    .filter(([start, end]) => level.subarray(start, end).some((value) => value > roomAt(start) + CLEAR_OF_ROOM))
    .flatMap((steps) => divided(steps, level))
    .map(([start, end]) => ({
      start: start / STEPS_PER_SECOND,
      end: end / STEPS_PER_SECOND,
      level: meanPower(level.subarray(start, end)),
    }));
}

function smoothed(decibels: Float32Array): Float32Array {
  return decibels.map((_, step) => meanPower(decibels.subarray(Math.max(0, step - 1), step + 2)));
}

function meanPower(decibels: Float32Array): number {
  let power = 0;
  for (const value of decibels) power += 10 ** (value / 10);
  return 10 * Math.log10(power / decibels.length);
}

/** The background's level for each second. */
function roomLevels(level: Float32Array): number[] {
  return Array.from({ length: Math.ceil(level.length / STEPS_PER_SECOND) }, (_, second) => {
    const middle = second * STEPS_PER_SECOND;
    const around = level.slice(Math.max(0, middle - ROOM_STEPS), middle + ROOM_STEPS).sort();
    const heard = around.subarray(Math.max(0, around.findIndex((value) => value > DIGITAL_SILENCE)));
    const room = heard[Math.floor(heard.length * 0.08)];
    if (heard.length > around.length * 0.95) return room;
    // Digital silence is not the room. But a gated recording has no room at all, and its quietest sound is the voice.
    return Math.min(room, heard[heard.length - 1] - 30);
  });
}

/** The loudest level in each block and the blocks either side. */
function blockMaxima(level: Float32Array, size: number): number[] {
  return Array.from(
    { length: Math.ceil(level.length / size) },
    (_, block) => Math.max(...level.subarray(Math.max(0, block - 1) * size, (block + 2) * size)),
  );
}

function runs(steps: number, isSound: (step: number) => boolean): Steps[] {
  const found: Steps[] = [];
  for (let step = 0; step < steps; step++) {
    if (!isSound(step)) continue;
    const last = found.at(-1);
    if (last && step - last[1] < SHORTEST_GAP_STEPS) last[1] = step + 1;
    else found.push([step, step + 1]);
  }
  return found;
}

function divided([start, end]: Steps, level: Float32Array): Steps[] {
  const parts: Steps[] = [];
  while (end - start > LONGEST_BURST_STEPS) {
    let quietest = start + SHORTEST_PART_STEPS;
    const last = Math.min(start + LONGEST_BURST_STEPS, end - SHORTEST_PART_STEPS);
    for (let step = quietest; step <= last; step++) if (level[step] <= level[quietest]) quietest = step;
    parts.push([start, quietest]);
    start = quietest;
  }
  return [...parts, [start, end]];
}
