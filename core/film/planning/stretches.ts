import type { Moment } from "./staging.ts";

/** The unbroken runs of moments that pass a test. */
export function stretches(moments: readonly Moment[], passes: (moment: Moment) => boolean): Moment[][] {
  const runs: Moment[][] = [[]];
  for (const moment of moments) {
    if (passes(moment)) runs.at(-1)!.push(moment);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}
