// Where the lines are drawn. A false alarm costs a render, so a fault is sure only when the transcriber and the speller
// both point to it, or when one of them leaves no doubt. scripts/trials counts what these numbers get right.

import { distance } from "fastest-levenshtein";
import type { Difference } from "./differences.ts";
import { soundKey, type SpokenWord } from "./spoken_words.ts";
import { confidenceOf, support, type TimedWord } from "./transcript.ts";

export interface LineOutcome {
  /** `unfinished`: it was begun or was next, and its last words never came. */
  readonly outcome: "said" | "wrong" | "unfinished" | "missing";
  readonly unsure?: true;
}

/** Of `Difference.against`. Mishearing a right reading seldom reaches the first, and hardly ever the second. */
const [SUSPECT, TELLING] = [15, 30];
/** The same for each letter of words that are absent. */
const ABSENT = 2.5;
/** The same where the speller plainly hears a pause. Speech that is only drowned stays below this. */
const PLAINLY_ABSENT = 6;
/** In seconds after the last speech: it was stopped by the clip's end, or left no time for another Line. */
const [NO_ROOM, LITTLE_ROOM] = [0.25, 1];

/** How the sound ends, for a Line after which no other was heard. */
export interface Ending {
  /** The seconds that are left after the last speech. */
  readonly room: number;
  /** The Line fits the sound best with so many of its first letters and without the rest, and by so much. */
  readonly said: number;
  readonly unsaid: number;
  readonly against: number;
  /** How much better the transcript fits the sound than those first letters do. */
  readonly astray: number;
}

export function outcomeOf(
  line: readonly SpokenWord[],
  spoken: readonly TimedWord[],
  differences: readonly Difference[],
  ending: Ending | undefined,
): LineOutcome {
  if (line.length === 0) return { outcome: "said" };
  if (spoken.length === 0) return unheard(line, differences[0], ending?.room);
  const last = differences.find(({ written }) => written.at(-1) === line.at(-1));
  const isBegun = spoken.length > differences.flatMap(({ heard }) => heard).length ||
    ending !== undefined && soundsBegun(spoken, ending);
  const stops = ending && isBrokenOff(line, ending)
    ? "yes"
    : last && ending
    ? stopsShort(last, spoken, ending, isBegun)
    : "no";
  const wrong = isWrong(line, spoken, differences);
  if (stops !== "no" && isBegun) {
    // Where nothing but the ending makes the words wrong, the fault is that they stop.
    if (isWrong(line, spoken, differences.filter((each) => each !== last)) === "yes") return { outcome: "wrong" };
    return { outcome: "unfinished", ...stops !== "yes" && wrong !== "yes" && { unsure: true } };
  }
  if (wrong === "yes") return { outcome: "wrong" };
  if (stops !== "no") return { outcome: "unfinished", ...stops === "maybe" && { unsure: true } };
  return wrong === "maybe" ? { outcome: "wrong", unsure: true } : { outcome: "said" };
}

type Answer = "yes" | "maybe" | "no";

/** Whether words that belong to no Line were really spoken, and not read into a bark, a tune or a murmur. */
export function isSpeech(words: readonly TimedWord[]): Answer {
  const [letters, sure, borneOut] = [lettersIn(words), confidenceOf(words), support(words)];
  const isPlain = letters >= 8 ? sure >= 0.6 && borneOut >= -2 : sure >= 0.4 && borneOut >= 5;
  if (words.some(({ isFiller }) => !isFiller) && (isPlain || letters >= 8 && borneOut >= (letters >= 12 ? 2 : 4))) {
    return "yes";
  }
  return letters >= 3 && sure >= 0.3 && borneOut >= -3 ? "maybe" : "no";
}

function unheard(line: readonly SpokenWord[], { against }: Difference, room: number | undefined): LineOutcome {
  if (against <= 0) return { outcome: "said" };
  const isCutOff = room !== undefined && room < LITTLE_ROOM;
  // A gasp or a hum may well have been performed, and neither model would write it down.
  const hasWords = line.some(({ isFiller }) => !isFiller);
  const isSure = hasWords && (against / lettersIn(line) >= ABSENT || isCutOff && against >= TELLING);
  return { outcome: isCutOff ? "unfinished" : "missing", ...!isSure && { unsure: true } };
}

function isBrokenOff(line: readonly SpokenWord[], { room, unsaid, against }: Ending): boolean {
  // How a number or a name at the end is said cannot be told from how it is written.
  const word = line.findLast(({ isFiller }) => !isFiller);
  const excused = word?.isFree ? word.letters.length / 2 : 0;
  return room < NO_ROOM && unsaid >= 2 + excused && against >= SUSPECT && against / unsaid >= 5;
}

/** A few words alone are easily misheard, and the Line's opening may account for the sound as well as they do. */
function soundsBegun(spoken: readonly TimedWord[], { said, astray }: Ending): boolean {
  return said >= Math.max(5, lettersIn(spoken) / 2) && astray < said;
}

/** The Line's last word is plainly not there, however the words before it were written down. */
function trailsOff(last: Difference, spoken: readonly TimedWord[], ending: Ending): boolean {
  const word = last.written.findLast(({ isFiller }) => !isFiller);
  return word !== undefined && soundsBegun(spoken, ending) && ending.unsaid >= Math.max(4, word.letters.length) &&
    Math.min(last.against, ending.against) >= Math.max(TELLING, PLAINLY_ABSENT * Math.min(ending.unsaid, 10));
}

function stopsShort(last: Difference, spoken: readonly TimedWord[], ending: Ending, isBegun: boolean): Answer {
  if (trailsOff(last, spoken, ending)) return "yes";
  const { written, heard, against } = last;
  const lacking = soundKey(written.filter(({ isFiller }) => !isFiller)).length - soundKey(heard).length;
  if (ending.room < NO_ROOM) {
    // A word that neither model heard, and that there was no time for, needs less to be said against it.
    if (lacking >= 1 && against >= (!isBegun ? 3 * TELLING : heard.length > 0 ? TELLING : SUSPECT)) return "yes";
    return lacking >= 1 && against >= SUSPECT ? "maybe" : "no";
  }
  if (!isBegun || lacking < 3 || lacking < soundKey(heard).length || against < SUSPECT) return "no";
  // The fewer the sounds that are lacking, the clearer the rest must be.
  const clarity = lacking >= 10 ? -Infinity : lacking >= 4 ? 2 : 4;
  return against >= TELLING && support(spoken) >= clarity ? "yes" : "maybe";
}

function isWrong(
  line: readonly SpokenWord[],
  spoken: readonly TimedWord[],
  differences: readonly Difference[],
): Answer {
  const real = differences.filter(({ size }) => size > 0);
  const size = real.reduce((sum, each) => sum + each.size, 0);
  const against = real.reduce((sum, each) => sum + each.against, 0);
  const share = size / Math.max(1, soundKey(line).length);
  const sure = confidenceOf(real.flatMap(({ heard }) => heard));
  const clarity = support(spoken);
  const isOtherSpeech = size >= 4 && share >= 0.35 && against >= (sure >= 0.6 && clarity >= 1.5 ? 1 : 2) * TELLING;
  const isPlainlyOther = size >= 8 && share >= 0.5 && sure >= 0.75 && against > -TELLING;
  // Names excuse a difference only while something else is right.
  const unlike = distance(soundKey(line), soundKey(spoken)) / Math.max(soundKey(line).length, soundKey(spoken).length);
  const againstAll = differences.reduce((sum, each) => sum + each.against, 0);
  const hasNothingRight = unlike >= (againstAll >= 3 * TELLING && clarity >= 3 ? 0.5 : 0.6) &&
    againstAll >= 2 * TELLING &&
    line.some(({ isFree }) => !isFree) && !line.some(({ text }) => /\d/.test(text));
  if (isOtherSpeech || isPlainlyOther || hasNothingRight || real.some((each) => isPlainSlip(each, clarity))) {
    return "yes";
  }
  const isSuspect = ({ size, against, heard }: Difference): boolean =>
    size >= 3 && against >= (confidenceOf(heard) >= 0.9 ? 0 : SUSPECT);
  return real.some(isSuspect) || share >= 0.5 && against > 0 ? "maybe" : "no";
}

/** Even one word may turn a Line's sense, and is a fault where both models are certain of it. */
function isPlainSlip({ written, heard, size, against }: Difference, clarity: number): boolean {
  if (written.length === 0 || heard.length === 0) {
    return size >= 6 && against >= 2 * TELLING && clarity >= 3 && (heard.length === 0 || confidenceOf(heard) >= 0.75);
  }
  const isUnlike = size >= 2 && size / Math.max(soundKey(written).length, soundKey(heard).length) >= 0.4;
  return isUnlike && against >= TELLING && confidenceOf(heard) >= 0.8;
}

function lettersIn(words: readonly SpokenWord[]): number {
  return words.reduce((sum, { letters }) => sum + letters.length, 0);
}
