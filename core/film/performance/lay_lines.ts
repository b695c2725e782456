import type { Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { LineMark } from "../../model/performance.ts";
import { isOnScreen, lineFrames } from "../line_length.ts";
import { dualTurns, isSimultaneous } from "./dual_dialogue.ts";

export interface LaidLines {
  /** One for each Line that takes screen time, in script order. */
  readonly marks: readonly LineMark[];
  /** When the last of them is over. */
  readonly end: Frames;
}

/** Lays consecutive Lines end to end by their own lengths. The two speeches of a dual dialogue start together. */
export function layLines(film: Film, lines: readonly Line[], from: Frames = 0): LaidLines {
  const marks: LineMark[] = [];
  let end = from;
  for (const turn of dualTurns(lines)) {
    const begins = end;
    for (const speech of turn) {
      let start = isSimultaneous(turn) ? begins : end;
      for (const line of speech.filter(isOnScreen)) {
        marks.push({ line_id: line.id, start, end: start += lineFrames(film, line) });
      }
      end = Math.max(end, start);
    }
  }
  return { marks, end };
}
