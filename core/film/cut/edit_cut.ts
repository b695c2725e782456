/** A person's choice of the Shot and the Take that play each Line. */
import { isDeepStrictEqual } from "node:util";
import type { Notice } from "../../../notices/notice.ts";
import type { SceneCut } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { isOnScreen } from "../line_length.ts";
import { shotLines } from "../script_order.ts";
import { assignments, coveringShots } from "./assignments.ts";
import { cutNotices } from "./cut_notices.ts";
import { canPlay } from "./line_takes.ts";
import { cutOf, saveCut, without } from "./save_cut.ts";
import { takeLines } from "./take_lines.ts";

/** Plays these Lines on a Shot: from `take` if one is given, and otherwise from whichever Take the Shot plays. */
export function assignLines(tx: Transaction, shot: Shot, lines: readonly Line[], take?: Take): void {
  const covered = new Set(shotLines(tx.film, shot).map((line) => line.id));
  const outside = lines.find((line) => !covered.has(line.id));
  if (outside) throw notCovered(tx.film, shot, outside);
  const unfit = take && takeProblem(tx.film, shot, lines, take);
  if (unfit) throw new StudioError("invalid_input", unfit);
  const cut = cutOf(tx.film, shot.scene_id);
  const each = <Choice>(choice: Choice): Record<LineId, Choice> =>
    Object.fromEntries(lines.map((line) => [line.id, choice]));
  saveCut(tx, {
    ...cut,
    assignments: { ...cut.assignments, ...each(shot.id) },
    takes: take ? { ...cut.takes, ...each(take.id) } : without(cut.takes, lines.map(({ id }) => id)),
  });
}

function takeProblem(film: Film, shot: Shot, lines: readonly Line[], take: Take): Notice | undefined {
  if (take.shot_id !== shot.id) return cutNotices.take_of_other_shot({ take, shot });
  if (!canPlay(film, take)) return cutNotices.take_unplayable({ take });
  const { marks } = takeLines(film, take);
  const line = lines.find((line) => isOnScreen(line) && !marks.has(line.id));
  return line && cutNotices.line_not_in_take({ film, line, take });
}

/** Makes the Cut play these Shots, and the default for other Lines. Only what the default would not play is stored. */
export function setChoices(tx: Transaction, scene: Scene, wanted: SceneCut["assignments"]): void {
  const cut = cutOf(tx.film, scene.id);
  const chosen = assignments(tx.film, scene, {}).flatMap(({ line: { id }, shot }) =>
    wanted[id] && (wanted[id] !== shot?.id || wanted[id] === cut.assignments[id]) ? [[id, wanted[id]]] : []
  );
  const changed = { ...cut, assignments: Object.fromEntries(chosen) };
  if (!isDeepStrictEqual(changed, cut)) saveCut(tx, changed);
}

export function resetLines(tx: Transaction, lines: readonly Line[]): void {
  for (const [sceneId, inScene] of Map.groupBy(lines, (line) => line.scene_id)) {
    const cut = cutOf(tx.film, sceneId);
    const ids = inScene.map(({ id }) => id);
    saveCut(tx, { ...cut, assignments: without(cut.assignments, ids), takes: without(cut.takes, ids) });
  }
}

function notCovered(film: Film, shot: Shot, line: Line): StudioError {
  const shots = coveringShots(film, film.scenes.require(line.scene_id)).get(line.id) ?? [];
  const covering = shots.map(({ label }) => label);
  return new StudioError("invalid_input", cutNotices.line_not_covered({ film, shot, line, covering }), covering);
}
