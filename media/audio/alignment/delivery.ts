import { type Burst, SHORTEST_PAUSE } from "../find_speech.ts";
import type { Reading } from "./lattice.ts";
import type { Phrasing } from "./phrasing.ts";

/** A speech as the aligner sees it. */
export interface Cue extends Phrasing {
  readonly speaker: string;
  readonly continues: boolean;
}

/** A quantity's usual value, and how far it strays. */
export interface Spread {
  readonly mean: number;
  readonly deviation: number;
}

export interface Voice {
  /** The log of how much longer than the estimate this speaker takes. */
  readonly pace: number;
  readonly pitch?: Spread;
  readonly level?: Spread;
}

/** How a recording is delivered. It starts as a guess, and is learnt again from each alignment. */
export interface Delivery {
  readonly pace: number;
  /** Scales how far a speech's length may be from its estimate. */
  readonly looseness: number;
  readonly voices: ReadonlyMap<string, Voice>;
  /** Of the log of a pause's seconds. */
  readonly pauseWithin: Spread;
  readonly pauseBetween: Spread;
}

export const USUAL_LOOSENESS = 1.5;
const USUAL_PAUSE_WITHIN: Spread = { mean: Math.log(0.36), deviation: 0.6 };
const USUAL_PAUSE_BETWEEN: Spread = { mean: Math.log(0.75), deviation: 0.7 };
const USUAL_PITCH_DEVIATION = 2.5;
const USUAL_LEVEL_DEVIATION = 4;
/** What is usual counts as this many observations, so that a short Scene cannot talk itself into anything. */
const PRIOR_WEIGHT = 4;
/** A shorter burst is one consonant or vowel, whose level and pitch say little about the speaker. */
export const TELLING_SECONDS = 0.25;

export function guessedDelivery(pace: number, looseness = USUAL_LOOSENESS): Delivery {
  return {
    pace,
    looseness,
    voices: new Map(),
    pauseWithin: USUAL_PAUSE_WITHIN,
    pauseBetween: USUAL_PAUSE_BETWEEN,
  };
}

/** How far the log of a speech's length strays from its estimate; short speeches stray more. */
export function lengthDeviation(cue: Cue): number {
  return Math.sqrt(0.004 + 0.012 / cue.seconds);
}

/** The silence before a burst. */
export function gapBefore(bursts: readonly Burst[], index: number): number {
  return index > 0 && index < bursts.length ? bursts[index].start - bursts[index - 1].end : Infinity;
}

/** How long a reading lasts without its pauses. */
export function spokenSeconds(bursts: readonly Burst[], reading: Reading): number {
  const paused = pausesWithin(bursts, reading).reduce((sum, pause) => sum + pause, 0);
  return bursts[reading.end - 1].end - bursts[reading.first].start - paused;
}

export function learnDelivery(
  cues: readonly Cue[],
  bursts: readonly Burst[],
  readings: readonly (Reading | undefined)[],
  looseness: number,
): Delivery {
  const heard = readings.flatMap((reading, index) => {
    if (!reading) return [];
    return [{ cue: cues[index], reading, pace: Math.log(spokenSeconds(bursts, reading) / cues[index].seconds) }];
  });
  const pace = median(heard.map((speech) => speech.pace)) ?? 0;

  const voices = new Map<string, Voice>();
  for (const [speaker, speeches] of Map.groupBy(heard, ({ cue }) => cue.speaker)) {
    const own = speeches.flatMap(({ reading }) => bursts.slice(reading.first, reading.end))
      .filter((burst) => burst.end - burst.start >= TELLING_SECONDS);
    const trust = speeches.length / (speeches.length + 1.5);
    // A voice learnt from one speech would only confirm wherever that speech was put.
    const isKnown = speeches.length > 1;
    voices.set(speaker, {
      pace: pace + trust * (median(speeches.map((speech) => speech.pace))! - pace),
      pitch: isKnown ? spreadOf(own.flatMap((burst) => burst.pitch ?? []), USUAL_PITCH_DEVIATION) : undefined,
      level: isKnown ? spreadOf(own.flatMap((burst) => burst.level ?? []), USUAL_LEVEL_DEVIATION) : undefined,
    });
  }

  const misfits = heard.map((speech) =>
    (speech.pace - voices.get(speech.cue.speaker)!.pace) / lengthDeviation(speech.cue)
  );
  const between = heard.map(({ reading }) => gapBefore(bursts, reading.first)).filter(Number.isFinite);
  return {
    pace,
    looseness: Math.max(0.8, spreadOf(misfits, looseness)?.deviation ?? looseness),
    voices,
    pauseWithin: pauseSpread(heard.flatMap(({ reading }) => pausesWithin(bursts, reading)), USUAL_PAUSE_WITHIN),
    pauseBetween: pauseSpread(between.filter((gap) => gap >= SHORTEST_PAUSE), USUAL_PAUSE_BETWEEN),
  };
}

/** The median and a deviation that outliers do not move, drawn towards the usual one. */
export function spreadOf(values: readonly number[], usualDeviation: number): Spread | undefined {
  const mean = median(values);
  if (mean === undefined) return undefined;
  const deviation = 1.25 * values.reduce((sum, value) => sum + Math.min(Math.abs(value - mean), 3 * usualDeviation), 0);
  return { mean, deviation: (deviation + PRIOR_WEIGHT * usualDeviation) / (values.length + PRIOR_WEIGHT) };
}

function pausesWithin(bursts: readonly Burst[], { first, end }: Reading): number[] {
  return bursts.slice(first + 1, end).map((_, offset) => gapBefore(bursts, first + 1 + offset))
    .filter((gap) => gap >= SHORTEST_PAUSE);
}

function pauseSpread(pauses: readonly number[], usual: Spread): Spread {
  const { mean, deviation } = spreadOf(pauses.map(Math.log), usual.deviation) ?? usual;
  return { mean: usual.mean + (mean - usual.mean) * pauses.length / (pauses.length + PRIOR_WEIGHT), deviation };
}

function median(values: readonly number[]): number | undefined {
  if (values.length === 0) return undefined;
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
