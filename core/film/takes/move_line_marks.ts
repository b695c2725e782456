import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { LineMark } from "../../model/performance.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { findLine } from "../find.ts";
import { areDual, type GivenMark, markRange, refuseOverlaps, refuseRepeats } from "../performance/mark_rules.ts";
import { shotLines } from "../script_order.ts";
import { changeMarks, nothingToWatch } from "./mark_take.ts";
import { marksOf, playedRendition, takeLineMarks } from "./played_take.ts";
import { reviewNotices } from "./review_notices.ts";

/**
 * Sets where Lines really fall in a Take. A Take's marks often touch, so the Lines on either side give way, as in a
 * rolling edit; one that would be left with nothing is refused.
 */
export function moveLineMarks(tx: Transaction, take: Take, given: readonly (GivenMark & { line: string })[]): void {
  const { film } = tx;
  const rendition = playedRendition(film, take);
  if (!rendition) throw nothingToWatch(tx.film, take);
  const current = takeLineMarks(film, take);
  const shot = film.shots.get(take.shot_id);
  const ids = new Set([
    ...current.map((mark) => mark.line_id),
    ...(shot ? shotLines(film, shot) : []).map(({ id }) => id),
  ]);
  const lines = (film.scenes.get(take.scene_id)?.line_ids ?? []).filter((id) => ids.has(id))
    .map((id) => film.lines.require(id));

  const moved = given.map((mark) => {
    const line = findLine(film, mark.line);
    if (ids.has(line.id)) {
      return { line_id: line.id, ...markRange(line, mark, { name: `Take ${take.label}`, frames: rendition.frames }) };
    }
    const valid = [...ids];
    throw new StudioError("invalid_input", reviewNotices.line_not_in_take({ film, take, line, valid }), valid);
  });
  const movedIds = moved.map((mark) => mark.line_id);
  refuseRepeats(movedIds);
  refuseOverlaps(lines, moved, movedIds);

  const trimmed = current.filter(({ line_id }) => lines.some(({ id }) => id === line_id) && !movedIds.includes(line_id))
    .map((mark) => moved.reduce((kept, by) => givingWay(film, kept, by, lines), mark))
    .filter((mark) => !current.includes(mark));
  const marks = [...marksOf(film, take).line_marks ?? [], ...trimmed, ...moved];
  changeMarks(tx, take, { line_marks: [...new Map(marks.map((mark) => [mark.line_id, mark])).values()] });
}

function givingWay(film: Film, mark: LineMark, moved: LineMark, lines: readonly Line[]): LineMark {
  if (areDual(lines, mark.line_id, moved.line_id)) return mark;
  const order = lines.map((line) => line.id);
  const isBefore = order.indexOf(mark.line_id) < order.indexOf(moved.line_id);
  if (isBefore ? mark.end <= moved.start : mark.start >= moved.end) return mark;
  const trimmed = isBefore ? { ...mark, end: moved.start } : { ...mark, start: moved.end };
  if (trimmed.end > trimmed.start) return trimmed;
  const lineOf = ({ line_id }: LineMark): Line => lines[order.indexOf(line_id)];
  const facts = {
    film,
    moved: lineOf(moved),
    crowded: lineOf(mark),
    mark,
    side: isBefore ? "before" : "after",
  } as const;
  throw new StudioError("invalid_input", reviewNotices.mark_leaves_no_time(facts));
}
