import { toFrames } from "../../../media/frame_time.ts";
import type { LineKind } from "../../model/line.ts";
import type { ProjectSettings } from "../../model/project_settings.ts";
import { estimateFrames } from "../line_length.ts";
import { endsClause, endsSentence, wordsOf } from "./words.ts";

/** No reading rate puts more than this in one Line; it bounds text that takes no time to say, such as a row of dots. */
export const MAX_LINE_CHARACTERS = 2000;
const MAX_LINE_WORDS = 400;

/** Divides a speech or paragraph into pieces that each fit a Line: at sentences, else clauses, else words. */
export function divide(text: string, kind: LineKind, settings: ProjectSettings): string[] {
  const limit = toFrames(settings.max_line_seconds);
  const framesOf = (piece: string): number =>
    kind === "action" || kind === "dialogue" ? estimateFrames(piece, kind, settings.reading_rates) : 0;
  const fits = (piece: string): boolean => piece.length <= MAX_LINE_CHARACTERS && framesOf(piece) <= limit;
  if (fits(text)) return [text];

  const words = wordsOf(text);
  const pieces: string[] = [];
  let framesLeft = framesOf(text);
  for (let start = 0; start < words.length;) {
    const ahead = words.slice(start, start + MAX_LINE_WORDS);
    const most = mostThatFit(ahead, fits);
    // Aiming at equal pieces avoids a full Line followed by a scrap.
    const share = framesLeft > limit ? framesLeft / Math.ceil(framesLeft / limit) / limit : 1;
    const count = start + most === words.length ? most : bestBreak(ahead.slice(0, most), most * share);
    const piece = ahead.slice(0, count).join("").trim();
    pieces.push(piece);
    framesLeft -= framesOf(piece);
    start += count;
  }
  return pieces;
}

function mostThatFit(words: readonly string[], fits: (piece: string) => boolean): number {
  let [low, high] = [1, words.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(words.slice(0, middle).join(""))) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** How many of the words to take: the strongest kind of break there is, nearest to the ideal count. */
function bestBreak(words: readonly string[], ideal: number): number {
  for (const isBreak of [endsSentence, endsClause]) {
    const counts = words.flatMap((word, index) => isBreak(word) ? [index + 1] : []);
    if (counts.length > 0) return counts.sort((a, b) => Math.abs(a - ideal) - Math.abs(b - ideal))[0];
  }
  return Math.max(1, Math.round(ideal));
}
