import { type Burst, SHORTEST_PAUSE } from "../find_speech.ts";
import {
  type Cue,
  type Delivery,
  gapBefore,
  lengthDeviation,
  type Spread,
  spreadOf,
  TELLING_SECONDS,
  USUAL_LOOSENESS,
} from "./delivery.ts";
import type { Costs } from "./lattice.ts";

// Costs are negative log-likelihoods: one more means e times less likely.
const MISSING_SPEECH = 9;
/** The recording holds only the start of the Scene, or only its end. */
const SPEECH_BEYOND_RECORDING = 5;
const STRAY_SPEECH = 6;
/** A knock or a rustle: sound with no pitch. */
const STRAY_NOISE = 3;
const STRAY_PER_SECOND = 1;
const STRAY_PHRASE = 0.7;
/** Roughly what a second of spare sound, or of words with no sound left for them, will come to cost. */
const UNMATCHED_PER_SECOND = 0.85;
/** One actor coming in with no pause at all after another. */
const NO_PAUSE = 5.5;
/** How often an actor pauses where there is no punctuation. */
const HESITATIONS_PER_SECOND = 0.12;
/** Unless the delivery is very loose, a reading is never more than this many times longer or shorter than expected. */
const WIDEST_STRETCH = 2.5;
/** Neighbouring bursts are not independent witnesses of who is speaking. */
const VOICE_WEIGHT = 0.6;

/** What it costs to lay each speech over each run of bursts, given how the recording is delivered. */
export function costsOf(cues: readonly Cue[], bursts: readonly Burst[], delivery: Delivery): Costs {
  const gaps = Array.from({ length: bursts.length + 1 }, (_, index) => gapBefore(bursts, index));
  const within = gaps.map((gap, index) => withinCost(gap, delivery) + voiceChangeCost(bursts, index));
  const between = gaps.map((gap) => betweenCost(gap, delivery));
  const voiceCosts = voiceCostsOf(bursts, delivery);
  const hasPitch = bursts.some((burst) => burst.pitch !== undefined);

  const expectedSeconds = cues.map((cue) =>
    cue.seconds * Math.exp(delivery.voices.get(cue.speaker)?.pace ?? delivery.pace)
  );
  const wordsLeft = sumsFrom(expectedSeconds);
  const soundLeft = sumsFrom(
    bursts.map((burst, index) => burst.end - burst.start + (gaps[index] < SHORTEST_PAUSE ? gaps[index] : 0)),
  );

  return {
    outlook: (speech, index) => UNMATCHED_PER_SECOND * Math.abs(soundLeft[index] - wordsLeft[speech]),
    missing: (index) => index === 0 || index === bursts.length ? SPEECH_BEYOND_RECORDING : MISSING_SPEECH,
    strayStart: (index) => between[index] + (hasPitch && !isVoicedPhrase(bursts, index) ? STRAY_NOISE : STRAY_SPEECH),
    stray(index, outside): number {
      const seconds = bursts[index].end - bursts[index].start;
      return seconds * (outside ? STRAY_PER_SECOND / 2 : STRAY_PER_SECOND) +
        (gaps[index] < SHORTEST_PAUSE ? 0 : STRAY_PHRASE);
    },
    readings(speech, first, offer): void {
      const cue = cues[speech];
      const expected = expectedSeconds[speech];
      const deviation = lengthDeviation(cue) * delivery.looseness;
      const stretch = Math.max(WIDEST_STRETCH, Math.exp(2.5 * deviation));
      const voice = voiceCosts.get(cue.speaker);
      const pauses: number[] = [];
      let cost = cue.continues ? Math.min(between[first], within[first] + 1) : between[first];
      cost += Math.log(delivery.looseness / USUAL_LOOSENESS);
      let spoken = 0;
      for (let index = first; index < bursts.length; index++) {
        if (index > first) {
          cost += within[index];
          if (gaps[index] >= SHORTEST_PAUSE) pauses.push(spoken);
          else spoken += gaps[index];
        }
        cost += voice?.[index] ?? 0;
        spoken += bursts[index].end - bursts[index].start;
        if (spoken > expected * stretch + 0.5) return;
        if (spoken < expected / stretch) continue;
        const misfit = Math.log(spoken / expected) / deviation;
        offer(index + 1, cost + surprise(misfit) + phrasingCost(cue, pauses, spoken));
      }
    },
  };
}

/** For each index, the sum of the values from there on. */
function sumsFrom(values: readonly number[]): number[] {
  const sums = new Array<number>(values.length + 1).fill(0);
  for (let index = values.length - 1; index >= 0; index--) sums[index] = sums[index + 1] + values[index];
  return sums;
}

/** Like a normal distribution near the mean, but forgiving far from it (Student's t). */
function surprise(deviations: number): number {
  return 3.5 * Math.log1p(deviations * deviations / 6);
}

function spreadCost(value: number, { mean, deviation }: Spread): number {
  return surprise((value - mean) / deviation) + Math.log(deviation);
}

function withinCost(gap: number, delivery: Delivery): number {
  return gap < SHORTEST_PAUSE || gap === Infinity ? 0 : spreadCost(Math.log(gap), delivery.pauseWithin) + 0.5;
}

function betweenCost(gap: number, delivery: Delivery): number {
  if (gap === Infinity) return 0;
  if (gap < SHORTEST_PAUSE) return NO_PAUSE - 10 * gap;
  // Any amount of action may pass between two speeches, so a long pause is never much of a surprise.
  return Math.min(spreadCost(Math.log(gap), delivery.pauseBetween) + 0.5, gap > 1 ? 2 : NO_PAUSE - 1.5);
}

/** Pauses are expected at the punctuation, and punctuation is expected to have its pause. */
function phrasingCost({ stops }: Cue, pauses: readonly number[], spoken: number): number {
  let cost = -pauses.length * Math.log(HESITATIONS_PER_SECOND);
  let next = 0;
  for (const { at, chance } of stops) {
    const time = at * spoken;
    const deviation = 0.05 + 0.13 * Math.sqrt(at * (1 - at) * spoken);
    while (next + 1 < pauses.length && Math.abs(pauses[next + 1] - time) < Math.abs(pauses[next] - time)) next++;
    const runThrough = -Math.log(1 - chance);
    const paused = next < pauses.length
      ? surprise((pauses[next] - time) / deviation) + Math.log(2.5 * deviation * HESITATIONS_PER_SECOND / chance)
      : Infinity;
    cost += Math.min(runThrough, paused);
    if (paused < runThrough) next++;
  }
  return cost;
}

/** A leap in pitch or level across a pause suggests another speaker, before any voice has been learnt. */
function voiceChangeCost(bursts: readonly Burst[], index: number): number {
  const gap = gapBefore(bursts, index);
  if (gap < SHORTEST_PAUSE || gap === Infinity) return 0;
  const isTelling = (burst: Burst): boolean => burst.end - burst.start >= TELLING_SECONDS;
  const before = bursts.slice(Math.max(0, index - 2), index).findLast(isTelling);
  const after = bursts.slice(index, index + 2).find(isTelling);
  const leap = (feature: "pitch" | "level", usual: number): number => {
    const [from, to] = [before?.[feature], after?.[feature]];
    return from === undefined || to === undefined ? 0 : Math.min(1.5, ((to - from) / usual) ** 2 / 2) - 0.4;
  };
  return leap("pitch", 4) + leap("level", 5);
}

/** For each speaker, how much less each burst sounds like them than like the recording at large. */
function voiceCostsOf(bursts: readonly Burst[], delivery: Delivery): Map<string, number[]> {
  const overall = {
    pitch: spreadOf(bursts.flatMap((burst) => burst.pitch ?? []), 4),
    level: spreadOf(bursts.flatMap((burst) => burst.level ?? []), 5),
  };
  const costs = new Map<string, number[]>();
  for (const [speaker, voice] of delivery.voices) {
    const mismatch = (burst: Burst, feature: "pitch" | "level"): number => {
      const [value, own, anyone] = [burst[feature], voice[feature], overall[feature]];
      if (value === undefined || !own || !anyone) return 0;
      // Even the right speaker sometimes whispers or shouts.
      return -Math.log(0.05 + 0.95 * Math.exp(spreadCost(value, anyone) - spreadCost(value, own)));
    };
    const weight = (burst: Burst): number => VOICE_WEIGHT * Math.min(1, ((burst.end - burst.start) / 0.35) ** 2);
    costs.set(speaker, bursts.map((burst) => weight(burst) * (mismatch(burst, "pitch") + mismatch(burst, "level"))));
  }
  return costs;
}

function isVoicedPhrase(bursts: readonly Burst[], first: number): boolean {
  for (let index = first; index < bursts.length; index++) {
    if (index > first && gapBefore(bursts, index) >= SHORTEST_PAUSE) return false;
    if (bursts[index].pitch !== undefined) return true;
  }
  return false;
}
