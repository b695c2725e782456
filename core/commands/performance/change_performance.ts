import type { Notice } from "../../../notices/notice.ts";
import { setPerformance } from "../../film/performance/set_performance.ts";
import type { Performance } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { Context } from "../command.ts";
import { type PerformanceView, performanceView } from "./performance_view.ts";

export interface ChangedPerformance extends PerformanceView {
  /** The labels of the first Takes that this made stale. */
  stale_takes?: string[];
  warnings?: Notice[];
}

const MAX_STALE_LISTED = 30;

/** Sets a Scene's Performance, and gives the result that each such command has. */
export function changePerformance(
  context: Context,
  tx: Transaction,
  scene: Scene,
  performance: Performance | undefined,
  earlierWarnings: readonly Notice[] = [],
): ChangedPerformance {
  const { staleTakes, warnings } = setPerformance(tx, scene, performance);
  const all = [...earlierWarnings, ...warnings];
  return {
    ...performanceView(context, tx.film, scene),
    stale_takes: staleTakes.length > 0 ? staleTakes.slice(0, MAX_STALE_LISTED).map(({ label }) => label) : undefined,
    warnings: all.length > 0 ? all : undefined,
  };
}
