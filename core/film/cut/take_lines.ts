import type { FrameRange } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import { shotLines } from "../script_order.ts";
import { playedRendition, playedTake, takeLineMarks } from "../takes/played_take.ts";
import type { PlayedTake } from "./stretch.ts";

/** The Take that a Shot plays, and where its Lines fall. A Line added since it was made has no mark. */
export interface TakeLines extends PlayedTake {
  /** None is empty, and none runs past the Rendition. */
  readonly marks: ReadonlyMap<LineId, FrameRange>;
}

export function playedTakeLines(film: Film, shot: Shot): TakeLines | undefined {
  const take = playedTake(film, shot);
  if (!take) return undefined;
  const rendition = playedRendition(film, take)!;
  const marks = new Map<LineId, FrameRange>();
  for (const { line_id, start, end } of takeLineMarks(film, take)) {
    marks.set(line_id, { start, end: Math.min(end, rendition.frames) });
  }
  shareAmongSplits(marks, shotLines(film, shot));
  return { take, rendition, marks: new Map([...marks].filter(([, { start, end }]) => end > start)) };
}

/** A Line split since the Take was made is all still in it, so its parts share its mark by their lengths of text. */
function shareAmongSplits(marks: Map<LineId, FrameRange>, lines: readonly Line[]): void {
  const speeches: Line[][] = [];
  for (const line of lines) {
    if (line.origin === "split" && !marks.has(line.id)) speeches.at(-1)?.push(line);
    else speeches.push([line]);
  }
  for (const parts of speeches) {
    const whole = marks.get(parts[0].id);
    if (!whole || parts.length === 1) continue;
    const perCharacter = (whole.end - whole.start) / parts.reduce((sum, part) => sum + part.text.length, 0);
    let start = whole.start;
    for (const part of parts) {
      const end = start + part.text.length * perCharacter;
      marks.set(part.id, { start: Math.round(start), end: Math.round(end) });
      start = end;
    }
  }
}
