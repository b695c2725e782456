/** The rate at which the speech models hear. */
export const SPEECH_RATE = 16000;
export const SAMPLES_PER_STEP = 320;
export const STEPS_PER_SECOND = SPEECH_RATE / SAMPLES_PER_STEP;

/** What the speller can say of a step: nothing new, three signs that it never uses, a word's end, or a letter. */
export const LETTERS = "_<>? etaonihsrdlumwcfgypbvk'xjqz";

/** Where words part is left open, since "checkpoint" and "check point" sound the same. */
const UNSPOKEN = [..."_ '"].map((sign) => LETTERS.indexOf(sign));

/** The cost of each step of silence inside a word, or a letter that was not heard would be borrowed from afar. */
const STRAIN = 0.2;

/** A sound as letters: for each step of 20 ms, the logarithm of the chance of each of `LETTERS`. */
export interface Spelling {
  readonly steps: number;
  readonly odds: Float32Array;
}

/** In steps. The end is not included. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export interface Fit {
  /** The logarithm of the chance that the stretch holds these words and no others; -Infinity if they cannot fit. */
  readonly score: number;
  /** The same for as many of their first letters as fit best, with how many those are and how many are left. */
  readonly begun: { readonly score: number; readonly said: number; readonly unsaid: number };
  /** `gain` is how much better the word explains its steps than silence would. */
  readonly words: readonly (Stretch & { readonly gain: number })[];
}

/** The likeliest way for a stretch of sound to hold these words, each given by its letters. */
export function fitWords(spelling: Spelling, words: readonly string[], { start, end }: Stretch): Fit {
  const letters = [...words.join("")].map((letter) => LETTERS.indexOf(letter));
  // Odd states are letters, and even ones the silences around them.
  const states = 2 * letters.length + 1;
  const wordOf = words.flatMap((word, index) => [...word].map(() => index));
  const strains = wordOf.map((word, index) => word === wordOf[index - 1] ? STRAIN : 0);
  const moves = new Uint8Array((end - start) * states);
  const scores = new Float64Array(states).fill(-Infinity);
  scores[0] = 0;
  for (let step = start; step < end; step++) {
    const silence = silenceAt(spelling, step);
    for (let state = states - 1; state >= 0; state--) {
      const letter = state % 2 === 1 ? letters[state >> 1] : undefined;
      let move = state > 0 && scores[state - 1] > scores[state] ? 1 : 0;
      const maySkip = letter !== undefined && state > 1 && letter !== letters[(state >> 1) - 1];
      if (maySkip && scores[state - 2] > scores[state - move]) move = 2;
      moves[(step - start) * states + state] = move;
      scores[state] = scores[state - move] +
        (letter === undefined ? silence - (strains[state >> 1] ?? 0) : oddsAt(spelling, step, letter));
    }
  }

  let state = states > 1 && scores[states - 2] > scores[states - 1] ? states - 2 : states - 1;
  const score = scores[state];
  const best = scores.reduce((best, each, index) => each > scores[best] ? index : best, 0);
  const said = Math.ceil(best / 2);
  const begun = { score: scores[best], said, unsaid: letters.length - said };
  if (score === -Infinity) return { score, begun, words: [] };
  const placed = words.map(() => ({ start: 0, end: 0, gain: 0 }));
  for (let step = end - 1; step >= start; step--) {
    if (state % 2 === 1) {
      const word = placed[wordOf[state >> 1]];
      word.start = step;
      word.end ||= step + 1;
      word.gain += oddsAt(spelling, step, letters[state >> 1]) - silenceAt(spelling, step);
    }
    state -= moves[(step - start) * states + state];
  }
  return { score, begun, words: placed };
}

/** The steps at which some letter, whichever it is, is likelier than none. */
export function soundedSteps(spelling: Spelling, { start, end }: Stretch): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index)
    .filter((step) => silenceAt(spelling, step) < Math.log(0.5));
}

/** The step after the last in a stretch at which a word is still coming to its end, or else the stretch's start. */
export function closingStep(spelling: Spelling, { start, end }: Stretch): number {
  const closes = (step: number): boolean => oddsAt(spelling, step, LETTERS.indexOf(" ")) > Math.log(0.5);
  while (end > start && !closes(end - 1)) end--;
  return end;
}

function oddsAt({ odds }: Spelling, step: number, letter: number): number {
  return odds[step * LETTERS.length + letter];
}

function silenceAt(spelling: Spelling, step: number): number {
  return Math.log(UNSPOKEN.reduce((sum, sign) => sum + Math.exp(oddsAt(spelling, step, sign)), 1e-12));
}
