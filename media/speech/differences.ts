import { distance } from "fastest-levenshtein";
import type { Pairing } from "./match_words.ts";
import { fitWords, type Spelling, type Stretch } from "./spelling.ts";
import { soundKey, type SpokenWord } from "./spoken_words.ts";
import type { TimedWord } from "./transcript.ts";

/** A place where the transcript parts from a Line, with what the sound itself says of the two. */
export interface Difference {
  readonly written: readonly SpokenWord[];
  readonly heard: readonly TimedWord[];
  /** How many sounds differ, leaving aside names and numbers. */
  readonly size: number;
  /** How much better the transcript's words fit the sound than the script's. Below 0, the script's fit better. */
  readonly against: number;
  /** Where the script's words lie if they were said; empty if there is no room for them. */
  readonly placed: readonly Stretch[];
}

/** The differences of one Line. `pairings` are the whole sound's, since the words on either side bound the search. */
export function differencesOf(spelling: Spelling, pairings: readonly Pairing[], line: number): Difference[] {
  const differs = ({ line: of, written, heard }: Pairing): boolean =>
    of === line && written?.letters !== heard?.letters;
  const differences: Difference[] = [];
  for (let first = 0; first < pairings.length; first++) {
    if (!differs(pairings[first])) continue;
    let end = first;
    while (end < pairings.length && differs(pairings[end])) end++;
    const before = pairings.findLast(({ heard }, index) => heard && index < first)?.heard;
    const after = pairings.find(({ heard }, index) => heard && index >= end)?.heard;
    differences.push(weigh(spelling, pairings.slice(first, end), before, after));
    first = end;
  }
  return differences;
}

function weigh(spelling: Spelling, run: readonly Pairing[], before?: TimedWord, after?: TimedWord): Difference {
  const [written, heard] = [run.flatMap(({ written }) => written ?? []), run.flatMap(({ heard }) => heard ?? [])];
  const stretch = { start: before?.start ?? 0, end: after?.end ?? spelling.steps };
  const [ofScript, ofTranscript] = [written, heard].map((words) =>
    fitWords(spelling, [before, ...words, after].flatMap((word) => word?.letters ?? []), stretch)
  );
  const placed = ofScript.words.slice(before ? 1 : 0, after ? -1 : undefined);
  return { written, heard, size: sizeOf(written, heard), against: ofTranscript.score - ofScript.score, placed };
}

function sizeOf(written: readonly SpokenWord[], heard: readonly SpokenWord[]): number {
  const edits = distance(soundKey(written), soundKey(heard));
  // A name excuses about as much as its own length, so that it cannot cover for a whole sentence.
  const numbers = written.length > 0 ? heard.filter(({ text }) => /\d/.test(text)) : [];
  const free = [
    written.filter(({ isFree }) => isFree),
    written.length > 0 ? numbers : heard.filter(({ isFree }) => isFree),
  ];
  const excused = Math.max(...free.map((words) => soundKey(words).length + 2 * words.length));
  return Math.max(0, edits - excused);
}
