import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { pictureOf } from "../../../media/timeline/track.ts";
import type { SceneCut } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { shotLines } from "../script_order.ts";
import { coveringShots } from "./assignments.ts";
import { sceneTimeline } from "./scene_timeline.ts";
import { playedTakeLines } from "./take_lines.ts";
import type { Timeline } from "./timeline.ts";

export interface CutawayOrder {
  readonly shot: Shot;
  readonly line: Line;
  readonly offset: Frames;
  readonly frames: Frames;
}

export function assignLines(tx: Transaction, shot: Shot, lines: readonly Line[]): void {
  const covered = new Set(shotLines(tx.film, shot).map((line) => line.id));
  const outside = lines.find((line) => !covered.has(line.id));
  if (outside) throw notCovered(tx.film, shot, outside);
  const cut = cutOf(tx.film, shot.scene_id);
  const chosen = Object.fromEntries(lines.map((line) => [line.id, shot.id]));
  save(tx, { ...cut, assignments: { ...cut.assignments, ...chosen } });
}

export function resetLines(tx: Transaction, lines: readonly Line[]): void {
  for (const [sceneId, inScene] of Map.groupBy(lines, (line) => line.scene_id)) {
    const cut = cutOf(tx.film, sceneId);
    const assignments = { ...cut.assignments };
    for (const line of inScene) delete assignments[line.id];
    save(tx, { ...cut, assignments });
  }
}

export function removeCutaways(tx: Transaction, lines: readonly Line[]): void {
  for (const [sceneId, inScene] of Map.groupBy(lines, (line) => line.scene_id)) {
    const cut = cutOf(tx.film, sceneId);
    const ids = new Set(inScene.map((line) => line.id));
    save(tx, { ...cut, cutaways: cut.cutaways.filter((cutaway) => !ids.has(cutaway.line_id)) });
  }
}

/** Replaces the cutaways on these Lines. */
export function setCutaways(tx: Transaction, orders: readonly CutawayOrder[]): void {
  removeCutaways(tx, orders.map((order) => order.line));
  for (const [sceneId, inScene] of Map.groupBy(orders, (order) => order.line.scene_id)) {
    const timeline = sceneTimeline(tx.film, sceneId);
    for (const order of inScene) {
      const problem = placeProblem(timeline, order, inScene) ?? pictureProblem(tx.film, timeline, order);
      if (!problem) continue;
      throw new StudioError("invalid_input", `The cutaway to ${order.shot.label} on ${order.line.id} ${problem}.`);
    }
    const cut = cutOf(tx.film, sceneId);
    const added = inScene.map(({ shot, line, offset, frames }) => ({
      shot_id: shot.id,
      line_id: line.id,
      offset,
      frames,
    }));
    save(tx, { ...cut, cutaways: [...cut.cutaways, ...added] });
  }
}

function placeProblem(timeline: Timeline, order: CutawayOrder, all: readonly CutawayOrder[]): string | undefined {
  const { line, offset, frames } = order;
  const span = timeline.lines.find((timed) => timed.line.id === line.id);
  if (!span) return "has no Line to lie on, since that one takes no screen time. Choose an action or dialogue Line";
  if (frames === 0) return "is shorter than a frame. Give more seconds, or take it away with remove_cutaways";
  if (offset + frames > span.until - span.start) {
    return `ends at ${toSeconds(offset + frames)} s and the Line runs ${toSeconds(span.until - span.start)} s. ` +
      "Shorten it, or carry it on with another cutaway on the next Line";
  }
  const clash = all.find((other) =>
    other !== order && other.line.id === line.id && other.offset < offset + frames &&
    offset < other.offset + other.frames
  );
  return clash && `overlaps the one to ${clash.shot.label}. Move or shorten one of them`;
}

function pictureProblem(film: Film, timeline: Timeline, { shot, line, frames }: CutawayOrder): string | undefined {
  if (film.scenes.require(shot.scene_id).omitted) return "shows a Shot of an omitted Scene. Choose another Shot";
  const under = pictureOf(timeline).find((clip) => clip.lineIds.includes(line.id));
  if (under?.shot?.id === shot.id) return "shows the Shot that already plays that Line. Choose another Shot";
  const played = playedTakeLines(film, shot);
  if (!played || frames <= played.rendition.frames) return undefined;
  return `is longer than Take ${played.take.label}, which runs ${toSeconds(played.rendition.frames)} s. Shorten it`;
}

function notCovered(film: Film, shot: Shot, line: Line): StudioError {
  const labels = (coveringShots(film, film.scenes.require(line.scene_id)).get(line.id) ?? []).map(({ label }) => label);
  const fix = labels.length > 0 ? `Assign it to ${labels.join(" or ")}` : "Cover it first with add_shot";
  return new StudioError(
    "invalid_input",
    `Shot ${shot.label} does not cover ${line.id}. ${fix}, or lay ${shot.label} over it in cutaways.`,
    labels,
  );
}

/** A Scene's choices, which are none until one is made. */
export function cutOf(film: Film, sceneId: SceneId): SceneCut {
  return film.cuts.get(sceneId) ?? { id: sceneId, assignments: {}, cutaways: [] };
}

/** The default Cut is not stored, so resetting what was never set is no change. */
function save(tx: Transaction, cut: SceneCut): void {
  if (cut.cutaways.length > 0 || Object.keys(cut.assignments).length > 0) tx.put("cuts", cut);
  else if (tx.film.cuts.get(cut.id)) tx.remove("cuts", cut.id);
}
