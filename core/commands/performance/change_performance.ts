import { findLine } from "../../film/find.ts";
import { staleReasons } from "../../film/takes/stale.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Performance } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { Context } from "../command.ts";
import { type PerformanceView, performanceView } from "./performance_view.ts";

export interface ChangedPerformance extends PerformanceView {
  /** The labels of the first Takes that this made stale. */
  stale_takes?: string[];
  warnings?: string[];
}

const MAX_STALE_LISTED = 30;

/** Stores a Scene's Performance, or with `undefined` removes it, and says what that leaves to attend to. */
export function changePerformance(
  context: Context,
  tx: Transaction,
  scene: Scene,
  performance: Performance | undefined,
  warnings: readonly string[] = [],
): ChangedPerformance {
  const { film } = tx;
  const fresh = film.takes.by("scene_id", scene.id).filter((take) => staleReasons(film, take).length === 0);
  if (performance) tx.put("performances", performance);
  else tx.remove("performances", scene.id);

  const stale = fresh.filter((take) => staleReasons(film, take).length > 0).map((take) => take.label);
  const view = performanceView(context, film, scene);
  const all = [...warnings];
  if (view.enabled && view.unsure) {
    all.push("The unsure marks may be misplaced. Have them listened to, and correct them with update_performance.");
  }
  if (view.enabled && view.uncovered) {
    all.push(
      "A Shot that spans covered and uncovered dialogue cannot be queued. Mark the uncovered Lines with " +
        "update_performance, import a pick-up for them, or split the Shot.",
    );
  }
  return {
    ...view,
    stale_takes: stale.length > 0 ? stale.slice(0, MAX_STALE_LISTED) : undefined,
    warnings: all.length > 0 ? all : undefined,
  };
}

export function requirePerformance(film: Film, scene: Scene): Performance {
  const performance = film.performances.get(scene.id);
  if (performance) return performance;
  throw new StudioError(
    "not_found",
    `Scene ${scene.number} has no Performance. Make one with import_performance or bounce_performance.`,
  );
}

export function findSceneLine(film: Film, scene: Scene, typed: string): Line {
  const line = findLine(film, typed);
  if (line.scene_id === scene.id) return line;
  throw new StudioError(
    "invalid_input",
    `${line.id} is in Scene ${film.scenes.require(line.scene_id).number}, not Scene ${scene.number}. A Performance ` +
      `is of one Scene; get_script with that scene lists its Lines.`,
  );
}
