import { FPS, type Frames, toFrames } from "../../media/frame_time.ts";
import { type Film, settingsOf } from "../model/film.ts";
import type { Line } from "../model/line.ts";
import type { PerformanceMark } from "../model/performance.ts";
import type { ReadingRates } from "../model/project_settings.ts";
import { UNSPACED } from "./script/words.ts";

const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, "gu");
const WORD = /[\p{L}\p{N}]\S*/gu;

/** Whether a Line is one for a Shot to play. */
export function isOnScreen(line: Line): boolean {
  return !line.skipped && !line.title && (line.kind === "action" || line.kind === "dialogue");
}

/** The words that are heard, which are not a subtitled Line's text. */
export function spokenText(line: Line): string {
  return line.spoken_text ?? line.text;
}

/** How long a text takes to say or to play, at least a second. */
export function estimateFrames(text: string, kind: "action" | "dialogue", rates: ReadingRates): Frames {
  const characters = text.match(UNSPACED_CHARACTER)?.length ?? 0;
  const words = (characters ? text.replace(UNSPACED_CHARACTER, " ") : text).match(WORD)?.length ?? 0;
  const wordRate = kind === "dialogue" ? rates.dialogue_words_per_minute : rates.action_words_per_minute;
  return Math.max(FPS, toFrames(60 * (words / wordRate + characters / rates.characters_per_minute)));
}

/** A Line's mark in its Scene's Performance, while that is on. */
export function performanceMark(film: Film, line: Line): PerformanceMark | undefined {
  const performance = film.performances.get(line.scene_id);
  return performance?.enabled ? performance.marks.find((mark) => mark.line_id === line.id) : undefined;
}

/** A Line's length: its Performance mark, else its set duration, else an estimate from the reading rates. */
export function lineFrames(film: Film, line: Line): Frames {
  if (!isOnScreen(line)) return 0;
  const mark = performanceMark(film, line);
  if (mark) return mark.end - mark.start;
  const kind = line.kind === "dialogue" ? "dialogue" : "action";
  return line.frames ?? estimateFrames(spokenText(line), kind, settingsOf(film).reading_rates);
}
