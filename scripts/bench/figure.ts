/** One measured figure, beside its target and any baseline from the same run. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The bound that the value should keep to. */
  target?: { atMost: number } | { atLeast: number };
  /** What the value was compared with, in words and numbers. */
  baseline?: string;
}

/** Milliseconds that a piece of work takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The nearest-rank percentile, for `rank` from 0 to 100. */
export function percentile(values: readonly number[], rank: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(sorted.length * rank / 100) - 1)];
}
