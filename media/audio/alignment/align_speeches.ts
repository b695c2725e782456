import type { Burst } from "../find_speech.ts";
import { costsOf } from "./costs.ts";
import { type Cue, type Delivery, guessedDelivery, learnDelivery, lengthDeviation, spokenSeconds } from "./delivery.ts";
import { type Reading, type Search, search } from "./lattice.ts";
import { phrasingOf } from "./phrasing.ts";

export interface Speech {
  readonly text: string;
  /** Any name that is the same for the same voice. */
  readonly speaker: string;
  /** Carries on from the speech before, perhaps without a pause. */
  readonly continues?: boolean;
}

/** Where a speech was found, in seconds. */
export interface Placement {
  readonly start: number;
  readonly end: number;
  /** From 0 to 1: how likely both edges are to be right. */
  readonly confidence: number;
}

const LEARNING_PASSES = 3;
/** Without hearing the words, nothing is certain. */
const SUREST = 0.99;
/** A rival reading whose edges are this close in seconds is the same reading. */
const SAME_EDGE = 0.15;
/** Of the log of a recording's pace, around an ordinary one. */
const PACE_DEVIATION = 0.25;
const FREE_LOOSENESS = 4;
/** A longer Scene has enough speeches to learn its looseness from. */
const MOST_FREE_SPEECHES = 30;

/**
 * Places speeches, in order, on the bursts of a recording. It recognises no words: it goes by their length, by pauses
 * at their punctuation, and by each speaker's pace, pitch and level. A speech that is not there is `undefined`.
 */
export function alignSpeeches(speeches: readonly Speech[], bursts: readonly Burst[]): (Placement | undefined)[] {
  if (speeches.length === 0 || bursts.length === 0) return speeches.map(() => undefined);
  const cues = speeches.map(({ text, speaker, continues = false }) => ({ ...phrasingOf(text), speaker, continues }));
  const align = (delivery: Delivery): Search => search(cues.length, bursts.length, costsOf(cues, bursts, delivery));

  let { delivery, found } = firstGuesses(cues, bursts)
    .map((guess) => ({ ...guess, found: align(guess.delivery) }))
    .reduce((a, b) => a.cost + a.found.cost <= b.cost + b.found.cost ? a : b);
  const { looseness } = delivery;
  for (let pass = 0; pass < LEARNING_PASSES; pass++) {
    const before = JSON.stringify(found.best);
    delivery = learnDelivery(cues, bursts, found.best, looseness);
    found = align(delivery);
    if (JSON.stringify(found.best) === before) break;
  }

  const edges = ({ first, end }: Reading): [number, number] => [bursts[first].start, bursts[end - 1].end];
  const fits = fitsOf(cues, bursts, delivery, found.best);
  return found.best.map((reading, index) => {
    if (!reading) return undefined;
    const [start, end] = edges(reading);
    const agreeing = found.rivals[index].filter((rival) => {
      const [rivalStart, rivalEnd] = edges(rival);
      return Math.abs(rivalStart - start) <= SAME_EDGE && Math.abs(rivalEnd - end) <= SAME_EDGE;
    });
    const chance = Math.min(SUREST, agreeing.reduce((sum, rival) => sum + rival.chance, 0));
    return { start, end, confidence: chance * fits[index] };
  });
}

/** The deliveries to start from, each with the cost of supposing it. */
function firstGuesses(cues: readonly Cue[], bursts: readonly Burst[]): { delivery: Delivery; cost: number }[] {
  const estimated = cues.reduce((sum, cue) => sum + cue.seconds, 0);
  const pace = Math.log(spokenSeconds(bursts, { first: 0, end: bursts.length }) / estimated);
  const paceCost = (pace / PACE_DEVIATION) ** 2 / 2;
  return [
    // The recording holds these speeches and nothing else,
    { delivery: guessedDelivery(pace), cost: paceCost },
    // or it holds more or fewer, at an ordinary pace,
    ...(Math.abs(pace) > 0.08 ? [{ delivery: guessedDelivery(0), cost: 0 }] : []),
    // or it is so freely played that lengths say little, and pauses must decide.
    ...(cues.length <= MOST_FREE_SPEECHES
      ? [{ delivery: guessedDelivery(pace, FREE_LOOSENESS), cost: 1 + paceCost / 4 }]
      : []),
  ];
}

/**
 * The best reading may still be a bad one, as when the recording is of another Scene. So confidence also falls where
 * a speech and its neighbours are missing or are not the length that their words suggest.
 */
function fitsOf(cues: readonly Cue[], bursts: readonly Burst[], delivery: Delivery, best: Search["best"]): number[] {
  const misfits = best.map((reading, index) => {
    if (!reading) return 3;
    const pace = Math.log(spokenSeconds(bursts, reading) / cues[index].seconds);
    return Math.abs(pace - (delivery.voices.get(cues[index].speaker)?.pace ?? delivery.pace)) /
      lengthDeviation(cues[index]);
  });
  const oddPace = Math.max(0, Math.abs(delivery.pace) / PACE_DEVIATION - 2);
  const claimed = best.reduce((sum, reading) => sum + (reading ? reading.end - reading.first : 0), 0);
  // With sound to spare, some stretch of it fits any speech.
  const spare = 2 * Math.max(0, 0.8 - claimed / bursts.length);
  return misfits.map((own, index) => {
    const around = misfits.slice(Math.max(0, index - 2), index + 3);
    const usual = around.reduce((sum, misfit) => sum + misfit, 0) / around.length;
    return Math.exp(-Math.max(0, usual - 1.3) - Math.max(0, own - 3) / 2 - oddPace - spare);
  });
}
