import type { Performance } from "../../model/performance.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { changeMarks } from "./mark_take.ts";
import { marksOf } from "./played_take.ts";
import { movedSources } from "./stale.ts";

/**
 * A Bounce is made from these Takes, so they match it better than any re-roll could. Accepts for each what the
 * Performance changes once it is on, and nothing that was against it before. Call it before the Performance is stored.
 */
export function acceptBounce(tx: Transaction, takes: readonly Take[], performance: Performance): void {
  const { film } = tx;
  const earlier = film.performances.get(performance.id);
  const before = takes.map((take) => new Set(movedSources(film, take).map(({ input }) => input)));
  tx.put("performances", { ...performance, enabled: true });
  takes.forEach((take, index) => {
    const moved = movedSources(film, take).filter(({ input }) => input === "performance" || !before[index].has(input));
    const accepted = Object.fromEntries(moved.map(({ input, now }) => [input, now]));
    changeMarks(tx, take, { accepted_stale: { ...marksOf(film, take).accepted_stale, ...accepted } });
  });
  if (earlier) tx.put("performances", earlier);
  else tx.remove("performances", performance.id);
}
