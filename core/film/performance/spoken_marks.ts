import type { Burst } from "../../../media/audio/mod.ts";
import type { Frames } from "../../../media/frame_time.ts";
import type { HeardLine } from "../../../media/speech/hearing.ts";
import type { LineId } from "../../model/ids.ts";
import type { Film } from "../../model/film.ts";
import type { LineMark } from "../../model/performance.ts";
import type { Take } from "../../model/take.ts";
import { type PlacedLine, placeLines } from "./place_lines.ts";

/** The Cut is made on these marks, so each speech keeps a little air. */
const AIR: Frames = 3;
/** A word's time already takes in its first breath and its ring. */
const AIR_AROUND_WORDS: Frames = 1;
/** A wrong mark cuts words off, which is worse than an estimate that runs long. */
const LEAST_CONFIDENCE = 0.4;

/**
 * A Take's Line marks moved to where its speech was found, with the action Lines sharing the time in between. They
 * stay as estimated unless every speech is found. `frames` is the Rendition's length, as a model may speak into the
 * tail handle.
 */
export function marksFromSpeech(
  film: Film,
  take: Pick<Take, "frames" | "line_marks">,
  speech: readonly Burst[],
  frames: Frames,
): readonly LineMark[] {
  const estimates = take.line_marks;
  const lines = estimates.flatMap((mark) => film.lines.get(mark.line_id) ?? []);
  const dialogue = lines.filter((line) => line.kind === "dialogue");
  if (dialogue.length === 0 || lines.length < estimates.length) return estimates;
  const found = placeLines(dialogue, speech, { start: 0, end: frames });
  if (found.length < dialogue.length || found.some((mark) => mark.confidence < LEAST_CONFIDENCE)) return estimates;

  return marksAround(take, found.map((mark) => withAir(mark, found, frames, AIR)), frames) ?? estimates;
}

/** A mark for each Line whose words were heard, wholly or in part. None overlaps another. */
export function linesHeard(ids: readonly LineId[], lines: readonly HeardLine[], frames: Frames): PlacedLine[] {
  const found = lines.flatMap(({ outcome, unsure, heard }, index) => {
    if (!heard || outcome === "wrong" && !unsure) return [];
    return { line_id: ids[index], start: heard.start, end: heard.end, confidence: outcome === "said" ? 0.95 : 0.6 };
  });
  const apart = found.map((mark, index) => ({ ...mark, end: Math.min(mark.end, found[index + 1]?.start ?? frames) }))
    .filter(({ start, end }) => end > start);
  return apart.map((mark) => ({ ...mark, ...withAir(mark, apart, frames, AIR_AROUND_WORDS) }));
}

/** A Take's marks with its speeches at these, and its action in between. Nothing if some Line would have no time. */
export function marksAround(
  take: Pick<Take, "frames" | "line_marks">,
  speeches: readonly LineMark[],
  frames: Frames,
): LineMark[] | undefined {
  const spoken = new Map(speeches.map(({ line_id, start, end }) => [line_id, { line_id, start, end }]));
  const marks: LineMark[] = [];
  let action: LineMark[] = [];
  let reached = 0;
  for (const estimate of take.line_marks) {
    const mark = spoken.get(estimate.line_id);
    if (!mark) {
      action.push(estimate);
      continue;
    }
    // Action that the model gave no time to still gets a frame, or the Cut would take it for missing.
    const start = action.length > 0 ? Math.max(mark.start, reached + action.length) : mark.start;
    marks.push(...shared(action, reached, start), { ...mark, start });
    [action, reached] = [[], Math.max(reached, mark.end)];
  }
  marks.push(...shared(action, reached, Math.min(frames, Math.max(take.frames, reached + lengthOf(action)))));
  return marks.every((mark) => mark.end > mark.start) ? marks : undefined;
}

function withAir(mark: LineMark, all: readonly LineMark[], frames: Frames, air: Frames): LineMark {
  const halfwayBack = all.filter(({ end }) => end <= mark.start).map(({ end }) => Math.ceil((end + mark.start) / 2));
  const halfwayOn = all.filter(({ start }) => start >= mark.end).map(({ start }) => Math.ceil((start + mark.end) / 2));
  return {
    line_id: mark.line_id,
    start: Math.max(0, mark.start - air, ...halfwayBack),
    end: Math.min(frames, mark.end + air, ...halfwayOn),
  };
}

/** One frame each, and the rest in proportion to their estimates. */
function shared(action: readonly LineMark[], start: Frames, end: Frames): LineMark[] {
  const scale = (end - start - action.length) / Math.max(1, lengthOf(action));
  const edge = (count: number): Frames => start + count + Math.round(lengthOf(action.slice(0, count)) * scale);
  return action.map(({ line_id }, index) => ({ line_id, start: edge(index), end: edge(index + 1) }));
}

function lengthOf(marks: readonly LineMark[]): Frames {
  return marks.reduce((sum, mark) => sum + mark.end - mark.start, 0);
}
