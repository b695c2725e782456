import { fitWords, SAMPLES_PER_STEP, soundedSteps, type Spelling, STEPS_PER_SECOND, type Stretch } from "./spelling.ts";
import { type SpokenWord, spokenWords } from "./spoken_words.ts";

/** Words as a recogniser wrote them, with their punctuation. `confidence` runs from 0 to 1. */
export type Transcript = readonly { readonly text: string; readonly confidence: number }[];

/** For up to half a minute of sound. */
export type Transcriber = (samples: Float32Array) => Promise<Transcript>;

export interface TimedWord extends SpokenWord, Stretch {
  readonly confidence: number;
  /** How much better it explains the sound than silence would. */
  readonly gain: number;
}

const LONGEST_PART = 12 * STEPS_PER_SECOND;
const SHORTEST_PART = STEPS_PER_SECOND / 4;
/** Left around speech that is transcribed on its own. */
const MARGIN = STEPS_PER_SECOND * 0.3;
/** So many letters between two words of a transcript are speech that it passed over. */
const PASSED_OVER = 4;

/**
 * What is said in a sound, with times. The transcriber gives the words and the spelling places them. The transcriber
 * makes words up where there are none and skips some after a pause, and the spelling shows up both.
 */
export async function transcribe(samples: Float32Array, spelling: Spelling, read: Transcriber): Promise<TimedWord[]> {
  async function wordsIn(part: Stretch): Promise<TimedWord[]> {
    if (part.end - part.start < SHORTEST_PART) return [];
    const transcript = await read(samples.subarray(part.start * SAMPLES_PER_STEP, part.end * SAMPLES_PER_STEP));
    const words = timed(spelling, transcript, part);
    return isMadeUp(words) ? [] : words;
  }

  const words: TimedWord[] = [];
  for (const part of partsOf(spelling, { start: 0, end: spelling.steps })) {
    const first = await wordsIn(part);
    for (const index of [...first.keys(), first.length]) {
      const gap = { start: first[index - 1]?.end ?? part.start, end: first[index]?.start ?? part.end };
      const sounded = soundedSteps(spelling, gap);
      const speech = {
        start: Math.max(gap.start, sounded[0] - MARGIN),
        end: Math.min(gap.end, sounded.at(-1)! + MARGIN),
      };
      if (sounded.length >= PASSED_OVER && speech.end - speech.start > 2 * MARGIN) words.push(...await wordsIn(speech));
      if (first[index]) words.push(first[index]);
    }
  }
  return words;
}

/** A long sound is parted in its longest pauses. */
function partsOf(spelling: Spelling, whole: Stretch): Stretch[] {
  const length = whole.end - whole.start;
  if (length <= LONGEST_PART) return [whole];
  const middle = { start: whole.start + Math.floor(length / 4), end: whole.end - Math.floor(length / 4) };
  const edges = [middle.start, ...soundedSteps(spelling, middle), middle.end];
  const pauses = edges.slice(1).map((end, index) => ({ start: edges[index], end }));
  const longest = pauses.reduce((best, pause) => pause.end - pause.start > best.end - best.start ? pause : best);
  const at = Math.round((longest.start + longest.end) / 2);
  return [...partsOf(spelling, { ...whole, end: at }), ...partsOf(spelling, { ...whole, start: at })];
}

function timed(spelling: Spelling, transcript: Transcript, part: Stretch): TimedWord[] {
  const confidences = transcript.flatMap(({ text, confidence }) => spokenWords(text).map(() => confidence));
  const words = spokenWords(transcript.map(({ text }) => text).join(" "));
  const fit = fitWords(spelling, words.map(({ letters }) => letters), part);
  return fit.words.map((placed, index) => ({ ...words[index], ...placed, confidence: confidences[index] }));
}

/** The transcriber would rather have said nothing, and the spelling does not bear it out. */
function isMadeUp(words: readonly TimedWord[]): boolean {
  return words.length > 0 && words[0].confidence < 0.1 && support(words) < (words.length === 1 ? 3 : -1.5);
}

export function confidenceOf(words: readonly TimedWord[]): number {
  return words.reduce((sum, { confidence }) => sum + confidence, 0) / Math.max(1, words.length);
}

/** The gain for each letter. It is above 0 for clear speech, and far below for words that nobody said. */
export function support(words: readonly TimedWord[]): number {
  return words.reduce((sum, { gain }) => sum + gain, 0) / words.reduce((sum, { letters }) => sum + letters.length, 0);
}
