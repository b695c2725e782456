import { alignSpeeches, type Burst, type Speech, spokenLength } from "../../../media/audio/mod.ts";
import { FPS, type FrameRange } from "../../../media/frame_time.ts";
import type { Line } from "../../model/line.ts";
import type { LineMark } from "../../model/performance.ts";
import { spokenText } from "../line_length.ts";
import { dualTurns, type Turn } from "./dual_dialogue.ts";

export interface PlacedLine extends LineMark {
  /** From 0 to 1. */
  readonly confidence: number;
}

/** Where two voices talk at once, only the outer edges can be heard. */
const DUAL_CONFIDENCE = 0.5;

/** Places dialogue Lines in order on the speech found inside `window`. A Line that is not heard there is left out. */
export function placeLines(lines: readonly Line[], bursts: readonly Burst[], window: FrameRange): PlacedLine[] {
  const heard = burstsWithin(bursts, window);
  const oneAtATime = placeTurns(lines.map((line) => [[line]]), heard, window);
  if (!lines.some((line) => line.dual)) return oneAtATime.marks;
  // Dual speeches may have been recorded together, or one after the other.
  const together = placeTurns(dualTurns(lines), heard, window);
  return together.confidence > oneAtATime.confidence ? together.marks : oneAtATime.marks;
}

/** Shares a range among Lines by the length of their words alone. */
export function spreadLines(lines: readonly Line[], { start, end }: FrameRange, confidence: number): PlacedLine[] {
  const lengths = lines.map((line) => spokenLength(spokenText(line)));
  const framesPerSecond = (end - start) / lengths.reduce((sum, length) => sum + length, 0);
  let elapsed = 0;
  const frameNow = (): number => start + Math.round(elapsed * framesPerSecond);
  return lines.map((line, index) => {
    const from = frameNow();
    elapsed += lengths[index];
    return { line_id: line.id, start: from, end: frameNow(), confidence };
  }).filter((mark) => mark.end > mark.start);
}

/** The bursts, and the parts of bursts, that lie in a range. */
export function burstsWithin(bursts: readonly Burst[], { start, end }: FrameRange): Burst[] {
  return bursts
    .map((burst) => ({ ...burst, start: Math.max(burst.start, start / FPS), end: Math.min(burst.end, end / FPS) }))
    .filter((burst) => burst.end - burst.start >= 1 / FPS);
}

function placeTurns(
  turns: readonly Turn[],
  bursts: readonly Burst[],
  window: FrameRange,
): { marks: PlacedLine[]; confidence: number } {
  const placements = alignSpeeches(turns.map(speechOf), bursts);
  const marks: PlacedLine[] = [];
  let earliest = window.start;
  placements.forEach((placement, index) => {
    if (!placement) return;
    const next = placements.slice(index + 1).find((later) => later);
    const start = Math.max(earliest, Math.floor(placement.start * FPS));
    // A word's last sound fades under the room before it is over, so it gets a frame more.
    const end = Math.min(Math.ceil(placement.end * FPS) + 1, next ? Math.floor(next.start * FPS) : window.end);
    const confidence = placement.confidence * (turns[index].length > 1 ? DUAL_CONFIDENCE : 1);
    for (const speech of turns[index]) {
      marks.push(...spreadLines(speech, { start, end }, Math.round(confidence * 100) / 100));
    }
    earliest = Math.max(earliest, end);
  });
  const total = placements.reduce((sum, placement) => sum + (placement?.confidence ?? 0), 0);
  return { marks, confidence: total / turns.length };
}

function speechOf(turn: Turn): Speech {
  const texts = turn.map((speech) => speech.map(spokenText).join(" "));
  return {
    text: texts.reduce((longest, text) => text.length > longest.length ? text : longest),
    speaker: turn.flatMap(([line]) => line.character_ids).join(),
    continues: turn[0][0].continues,
  };
}
