import { FPS, type FrameRange } from "../frame_time.ts";
import { differencesOf } from "./differences.ts";
import { type Ending, isSpeech, type LineOutcome, outcomeOf } from "./outcome.ts";
import { matchWords, type Pairing } from "./match_words.ts";
import { closingStep, fitWords, soundedSteps, type Spelling, STEPS_PER_SECOND, type Stretch } from "./spelling.ts";
import { type SpokenWord, spokenWords } from "./spoken_words.ts";
import { support, type TimedWord } from "./transcript.ts";

export interface Script {
  /** The words of each Line, in order. */
  readonly lines: readonly string[];
  readonly names: readonly string[];
}

export interface HeardWords extends FrameRange {
  readonly text: string;
}

export interface HeardLine extends LineOutcome {
  /** What was said in its place. */
  readonly heard?: HeardWords;
}

/** What a sound holds, set against a script. */
export interface Hearing {
  readonly words: readonly HeardWords[];
  readonly lines: readonly HeardLine[];
  /** Speech that belongs to no Line. */
  readonly extra: readonly (HeardWords & { readonly unsure?: true })[];
}

/** In steps: a letter is named a little after it begins, and a word rings on after its last, more so if drawn out. */
const [LEAD, RING, LONGEST_RING] = [2, 4, 9];
const PHRASE_GAP = STEPS_PER_SECOND;
/** Below this the sound gives words no support at all. */
const UNSUPPORTED = -4;

export function hearLines(spelling: Spelling, transcribed: readonly TimedWord[], { lines, names }: Script): Hearing {
  const written = lines.map((line) => spokenWords(line, names));
  const words = believed(transcribed, written.flat());
  const pairings = matchWords(written, words);
  const room = roomAfterSpeech(spelling, words);
  const inFrames = (spoken: readonly TimedWord[], more: readonly Stretch[] = []): HeardWords => {
    const all = [...spoken, ...more];
    const start = Math.max(0, Math.min(...all.map(({ start }) => start)) - LEAD);
    const [rung, faded] = [RING, LONGEST_RING]
      .map((ring) => Math.min(spelling.steps, Math.max(...all.map(({ end }) => end)) + ring));
    const end = closingStep(spelling, { start: rung, end: faded });
    const [first, last] = [start, end].map((step) => Math.round(step * FPS / STEPS_PER_SECOND));
    return { text: spoken.map(({ text }) => text).join(" "), start: first, end: Math.max(first + 1, last) };
  };

  const heardLines = written.map((line, index): HeardLine => {
    const spoken = pairings.flatMap(({ line, heard }) => line === index && heard || []);
    const differences = differencesOf(spelling, pairings, index);
    const overlooked = differences.filter(({ against }) => against <= 0).flatMap(({ placed }) => placed);
    const heard = spoken.length + overlooked.length > 0 ? inFrames(spoken, overlooked) : undefined;
    const isLastHeard = !pairings.some(({ line, heard }) => heard && line !== undefined && line > index);
    const ending = isLastHeard ? { room, ...shortfall(spelling, line, spoken, words) } : undefined;
    return { ...outcomeOf(line, spoken, differences, ending), heard };
  });
  const extra = phrases(pairings).flatMap((phrase) => {
    const answer = isSpeech(phrase);
    return answer === "no" ? [] : { ...inFrames(phrase), ...answer === "maybe" && { unsure: true as const } };
  });
  return { words: words.map((word) => inFrames([word])), lines: heardLines, extra };
}

/** In seconds. One stray letter is no speech. */
function roomAfterSpeech(spelling: Spelling, words: readonly TimedWord[]): number {
  if (words.length === 0) return Infinity;
  const sounded = soundedSteps(spelling, { start: 0, end: spelling.steps });
  return (spelling.steps - Math.max(words.at(-1)!.end, sounded.at(-2) ?? 0)) / STEPS_PER_SECOND;
}

/** The transcriber tends to finish a sentence that was broken off, so the speller is asked how far the Line got. */
function shortfall(
  spelling: Spelling,
  line: readonly SpokenWord[],
  spoken: readonly TimedWord[],
  words: readonly TimedWord[],
): Omit<Ending, "room"> {
  if (spoken.length === 0 || spoken.at(-1) !== words.at(-1)) return { said: 0, unsaid: 0, against: 0, astray: 0 };
  const stretch = { start: words[words.indexOf(spoken[0]) - 1]?.end ?? 0, end: spelling.steps };
  const owed = line.slice(0, line.findLastIndex(({ isFiller }) => !isFiller) + 1);
  const [{ score, begun }, ofTranscript] = [owed, spoken]
    .map((each) => fitWords(spelling, each.map(({ letters }) => letters), stretch));
  return {
    said: begun.said,
    unsaid: begun.unsaid,
    against: begun.score - score,
    astray: ofTranscript.score - begun.score,
  };
}

/** Under loud music the transcriber alone may hear the speech. It does not make up the very words of the script. */
function believed(words: readonly TimedWord[], script: readonly SpokenWord[]): readonly TimedWord[] {
  const expected = new Set(script.map(({ letters }) => letters));
  const fromScript = words.filter(({ letters }) => expected.has(letters));
  return support(words) < UNSUPPORTED && fromScript.length <= words.length / 2 ? [] : words;
}

/** The runs of words that belong to no Line. */
function phrases(pairings: readonly Pairing[]): TimedWord[][] {
  const found: TimedWord[][] = [];
  let last: TimedWord | undefined;
  for (const { line, heard } of pairings) {
    if (!heard) continue;
    if (line === undefined) {
      if (last && heard.start - last.end < PHRASE_GAP) found.at(-1)!.push(heard);
      else found.push([heard]);
    }
    last = line === undefined ? heard : undefined;
  }
  return found;
}
