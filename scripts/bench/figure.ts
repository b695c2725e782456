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

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

/** What `measure` gives each time, one after another. */
export async function sample<Value>(count: number, measure: (round: number) => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  for (let round = 0; round < count; round++) values.push(await measure(round));
  return values;
}

/** Three figures at most, which is more than any of these measurements repeats to. */
export function rounded(value: number): string {
  return new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format(value);
}
