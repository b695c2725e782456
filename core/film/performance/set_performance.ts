import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Performance } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { isOnScreen } from "../line_length.ts";
import { sceneLines } from "../script_order.ts";
import { isStale } from "../takes/stale.ts";
import { isSpoken, UNSURE_BELOW } from "./auto_place.ts";
import { performanceNotices } from "./performance_notices.ts";

/** The Lines whose marks are worth listening to, and the dialogue that has none. */
export function looseEnds(film: Film, scene: Scene): Record<"unsure" | "uncovered", Line[]> {
  const marks = new Map(film.performances.get(scene.id)?.marks.map((mark) => [mark.line_id, mark]));
  const lines = sceneLines(film, scene).filter(isOnScreen);
  return {
    unsure: lines.filter(({ id }) => (marks.get(id)?.confidence ?? 1) < UNSURE_BELOW),
    uncovered: lines.filter((line) => isSpoken(line) && !marks.has(line.id)),
  };
}

/** Stores a Scene's Performance, or with `undefined` removes it, and says what that leaves to attend to. */
export function setPerformance(
  tx: Transaction,
  scene: Scene,
  performance: Performance | undefined,
): { staleTakes: Take[]; warnings: Notice[] } {
  const { film } = tx;
  const old = film.performances.get(scene.id);
  const isReplaced = old && performance && old.recordings[0] !== performance.recordings[0];
  const known = old?.enabled && !isReplaced ? looseEnds(film, scene) : undefined;
  const fresh = film.takes.by("scene_id", scene.id).filter((take) => !isStale(film, take));
  if (performance) tx.put("performances", performance);
  else tx.remove("performances", scene.id);

  const warnings: Notice[] = isReplaced ? [performanceNotices.performance_replaced()] : [];
  if (performance?.enabled) {
    const ends = looseEnds(film, scene);
    // Someone who is working through the marks is not told again at each of them.
    const grew = (kind: keyof typeof ends): boolean => ends[kind].some((line) => !known?.[kind].includes(line));
    if (grew("unsure")) warnings.push(performanceNotices.marks_unsure({ lines: ends.unsure }));
    if (grew("uncovered")) warnings.push(performanceNotices.dialogue_unmarked({ lines: ends.uncovered }));
  }
  const staleTakes = fresh.filter((take) => isStale(film, take));
  if (staleTakes.length > 0) warnings.push(performanceNotices.performance_made_stale({ takes: staleTakes }));
  return { staleTakes, warnings };
}
