import type { FrameRange } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { LineId, SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { sceneLines } from "../script_order.ts";
import { playedRendition, playedTake, takeLineMarks } from "../takes/played_take.ts";
import { hasLineChanged } from "../takes/stale_fingerprints.ts";
import type { PlayedTake } from "./timeline.ts";

/** A finished Take, and where its Lines fall. A Line added since it was made has no mark. */
export interface TakeLines extends PlayedTake {
  /** None is empty, and none runs past the Rendition. */
  readonly marks: ReadonlyMap<LineId, FrameRange>;
}

export function playedTakeLines(film: Film, shot: Shot): TakeLines | undefined {
  const take = playedTake(film, shot);
  return take && takeLines(film, take);
}

export function takeLines(film: Film, take: Take): TakeLines {
  const rendition = playedRendition(film, take)!;
  const marks = new Map<LineId, FrameRange>();
  for (const { line_id, start, end } of takeLineMarks(film, take)) {
    marks.set(line_id, { start, end: Math.min(end, rendition.frames) });
  }
  shareAmongSplits(marks, take, splitSpeeches(film, take.scene_id));
  return { take, rendition, marks: new Map([...marks].filter(([, { start, end }]) => end > start)) };
}

/** Each Line of a Scene that a person has split, with its parts in order, whichever Shots they now lie in. */
const splitSpeeches = memoized((film, sceneId: SceneId): Line[][] => {
  const latest = new Map<boolean, Line[]>();
  const speeches: Line[][] = [];
  for (const line of sceneLines(film, film.scenes.require(sceneId))) {
    // A beat inserted between two parts does not end the speech, and may have been split itself.
    const isInserted = line.origin === "inserted";
    if (line.origin && line.continues) latest.get(isInserted)?.push(line);
    else speeches.push(latest.set(isInserted, [line]).get(isInserted)!);
  }
  return speeches.filter((parts) => parts.length > 1);
});

/** A Line split since the Take was made is all still in it, so its parts share its mark by their lengths of text. */
function shareAmongSplits(marks: Map<LineId, FrameRange>, take: Take, speeches: readonly Line[][]): void {
  for (const speech of speeches) {
    const marked = speech.flatMap((part, index) => marks.has(part.id) ? [index] : []);
    for (const [place, first] of marked.entries()) {
      if (hasLineChanged(take.fingerprints, speech[first])) share(marks, speech.slice(first, marked[place + 1]));
    }
  }
}

function share(marks: Map<LineId, FrameRange>, parts: readonly Line[]): void {
  const whole = marks.get(parts[0].id)!;
  const perCharacter = (whole.end - whole.start) / parts.reduce((sum, part) => sum + part.text.length, 0);
  let start = whole.start;
  for (const part of parts) {
    const end = start + part.text.length * perCharacter;
    marks.set(part.id, { start: Math.round(start), end: Math.round(end) });
    start = end;
  }
}
