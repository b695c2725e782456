import { isDeepStrictEqual } from "node:util";
import { pictureOf } from "../../../media/timeline/track.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { Cutaway } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { type CutawayOrder, cutNotices } from "./cut_notices.ts";
import { cutOf, saveCut } from "./save_cut.ts";
import { sceneTimeline } from "./scene_timeline.ts";
import { playedTakeLines } from "./take_lines.ts";
import type { Timeline } from "./timeline.ts";

/**
 * Replaces the cutaways on the orders' Lines and on those `cleared`. One that is only given again is not checked, or a
 * cutaway that no longer fits would stand in the way of every change to the others on its Line.
 */
export function setCutaways(tx: Transaction, orders: readonly CutawayOrder[], cleared: readonly Line[]): void {
  const isNew = (order: CutawayOrder): boolean =>
    !cutOf(tx.film, order.line.scene_id).cutaways.some((held) => isDeepStrictEqual(held, asCutaway(order)));
  const fresh = new Set(orders.filter(isNew));
  removeCutaways(tx, [...cleared, ...orders.map((order) => order.line)]);
  for (const [sceneId, inScene] of Map.groupBy(orders, (order) => order.line.scene_id)) {
    const timeline = sceneTimeline(tx.film, sceneId);
    for (const order of inScene) {
      const unfit = fresh.has(order) ? placeProblem(timeline, order) : undefined;
      const problem = unfit ?? clash(order, inScene) ?? (fresh.has(order) && pictureProblem(tx.film, timeline, order));
      if (problem) throw new StudioError("invalid_input", problem);
    }
    const cut = cutOf(tx.film, sceneId);
    saveCut(tx, { ...cut, cutaways: [...cut.cutaways, ...inScene.map(asCutaway)] });
  }
}

function removeCutaways(tx: Transaction, lines: readonly Line[]): void {
  for (const [sceneId, inScene] of Map.groupBy(lines, (line) => line.scene_id)) {
    const cut = cutOf(tx.film, sceneId);
    const ids = new Set(inScene.map((line) => line.id));
    saveCut(tx, { ...cut, cutaways: cut.cutaways.filter((cutaway) => !ids.has(cutaway.line_id)) });
  }
}

function asCutaway({ shot, line, offset, frames, in: first }: CutawayOrder): Cutaway {
  return { shot_id: shot.id, line_id: line.id, offset, frames, ...first !== undefined && { in: first } };
}

function placeProblem({ lines }: Timeline, order: CutawayOrder): Notice | undefined {
  const timed = lines.find(({ line }) => line.id === order.line.id);
  if (!timed || order.line.title) return cutNotices.cutaway_off_screen({ order });
  if (order.frames === 0) return cutNotices.cutaway_empty({ order });
  const lineFrames = timed.until - timed.start;
  return order.offset + order.frames > lineFrames ? cutNotices.cutaway_past_line({ order, lineFrames }) : undefined;
}

function clash(order: CutawayOrder, all: readonly CutawayOrder[]): Notice | undefined {
  const { line, offset, frames } = order;
  const other = all.find((other) =>
    other !== order && other.line.id === line.id && other.offset < offset + frames &&
    offset < other.offset + other.frames
  );
  return other && cutNotices.cutaways_overlap({ order, other: other.shot });
}

function pictureProblem(film: Film, timeline: Timeline, order: CutawayOrder): Notice | undefined {
  const { shot, line, frames } = order;
  if (film.scenes.require(shot.scene_id).omitted) return cutNotices.cutaway_omitted({ order });
  const under = pictureOf(timeline).find((clip) => clip.lineIds.includes(line.id));
  if (under?.shot?.id === shot.id) return cutNotices.cutaway_same_shot({ order });
  const played = playedTakeLines(film, shot);
  const runsOut = played && (order.in ?? 0) + frames > played.rendition.frames;
  return runsOut ? cutNotices.cutaway_past_take({ order, played }) : undefined;
}
