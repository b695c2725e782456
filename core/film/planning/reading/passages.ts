/** Breaks a Scene into the smallest parts that the planner may cut between. */
import { FPS, type FrameRange, type Frames } from "../../../../media/frame_time.ts";
import { type Film, settingsOf } from "../../../model/film.ts";
import type { Line } from "../../../model/line.ts";
import { isDivisible } from "../../coverage/fit_to_model.ts";
import { beatsOf, type SceneBeat } from "../../coverage/scene_beats.ts";
import { estimateFrames } from "../../line_length.ts";
import { endsClause, endsSentence, wordsOf } from "../../script/words.ts";
import { cameraInAction } from "./camera_words.ts";
import { isListed } from "./place_words.ts";

/** A Line that takes screen time, or some sentences of one, on its Scene's clock. */
export interface Passage extends FrameRange {
  readonly beat: SceneBeat;
  readonly text: string;
  readonly sentences: readonly string[];
  /** The words of the Line that it starts at and ends before, where those are not the Line's own ends. */
  readonly from?: number;
  readonly to?: number;
  /** The slugs and transitions that stand before it. */
  readonly directions: readonly Line[];
}

/** A shorter speech is one breath, and is never cut into. */
const LONG_SPEECH: Frames = 6.5 * FPS;
const LONG_SENTENCE: Frames = 8 * FPS;
const SHORT_FORM = /^\W*(?:INT|EXT|MED|\d+)\.\s*$/;
const ITEM_MARK = /^(?:[A-Z]|\d{1,2})\)/;

export function passagesOf(film: Film, lines: readonly Line[], mayDivide: (line: Line) => boolean): Passage[] {
  const rates = settingsOf(film).reading_rates;
  let next = 0;
  return beatsOf(film, lines).flatMap((beat): Passage[] => {
    const { line, start, end } = beat;
    const at = lines.indexOf(line, next);
    const directions = lines.slice(next, at).filter(({ kind, skipped }) => !skipped && kind !== "action");
    next = at + 1;
    const whole = { beat, start, end, text: line.text, sentences: [line.text], directions };
    if (line.kind === "dialogue" && end - start <= LONG_SPEECH) return [whole];

    const framesOf = (words: readonly string[]): Frames =>
      estimateFrames(words.join(""), line.kind === "dialogue" ? "dialogue" : "action", rates);
    const sentences = sentencesOf(wordsOf(line.text));
    if (!mayDivide(line) || !isDivisible(film, line)) return [{ ...whole, sentences: sentences.map(textOf) }];

    const pieces = line.kind === "action" ? sentences.flatMap((words) => clausesOf(words, framesOf)) : sentences;
    const parts = joinScraps(pieces, framesOf);
    const lengths = parts.map((part) => framesOf(part.flat()));
    let [word, frame] = [0, start];
    return parts.map((part, index) => {
      const isLast = index === parts.length - 1;
      const [from, begins] = [word, frame];
      word += part.flat().length;
      frame = isLast ? Math.max(end, begins + FPS) : frame + lengths[index];
      return {
        beat,
        start: begins,
        end: frame,
        text: textOf(part.flat()),
        sentences: part.map(textOf),
        from: from || undefined,
        to: isLast ? undefined : word,
        directions: index === 0 ? directions : [],
      };
    });
  });
}

function textOf(words: readonly string[]): string {
  return words.join("").trim();
}

function sentencesOf(words: readonly string[]): string[][] {
  const sentences: string[][] = [];
  words.forEach((word, at) => {
    const ended = at === 0 || ITEM_MARK.test(word) ||
      (endsSentence(words[at - 1]) && !SHORT_FORM.test(words[at - 1]) && !/^\p{Ll}/u.test(word));
    if (ended) sentences.push([word]);
    else sentences.at(-1)!.push(word);
  });
  return sentences;
}

/** A long sentence of action is halved where a new deed begins. */
function clausesOf(words: string[], framesOf: (words: readonly string[]) => Frames): string[][] {
  if (framesOf(words) <= LONG_SENTENCE) return [words];
  const opensDeed = (at: number): boolean =>
    endsClause(words[at - 1]) &&
    (!words[at - 1].includes(",") || /^(?:and|then|but|as|while|until|\p{Ll}+s)\s/u.test(words[at]));
  const offCentre = (at: number): number => Math.abs(at - words.length / 2);
  const [at] = [...words.keys()].filter((at) => at > 0 && offCentre(at) < words.length / 4 && opensDeed(at))
    .sort((a, b) => offCentre(a) - offCentre(b));
  return at ? [words.slice(0, at), words.slice(at)].flatMap((half) => clausesOf(half, framesOf)) : [words];
}

/** No Line is timed at under a second, so a shorter part would lengthen the film. A new picture starts one all the same. */
function joinScraps(pieces: readonly string[][], framesOf: (words: readonly string[]) => Frames): string[][][] {
  const parts: string[][][] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    const isScrap = last && (framesOf(piece) <= FPS || framesOf(last.flat()) <= FPS);
    if (isScrap && !cameraInAction(textOf(piece)) && !isListed(textOf(piece))) last.push(piece);
    else parts.push([piece]);
  }
  return parts;
}
