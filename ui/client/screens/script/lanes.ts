/** The rows that something spans, both ends included. */
export interface Span {
  first: number;
  last: number;
}

/**
 * The lane of each span, so that none overlap. A group keeps to one lane, which nothing else enters between its first
 * row and its last, so that a Setup reads straight down the page; only spans that overlap their own group step aside.
 */
export function inLanes<Item extends Span>(groups: readonly (readonly Item[])[]): (Item & { lane: number })[] {
  const lanes: Span[][] = [];
  return groups.flatMap(runsOf).flatMap((run) => {
    const whole = { first: run[0].first, last: run.at(-1)!.last };
    const free = lanes.findIndex((taken) => taken.every(({ first, last }) => last < whole.first || first > whole.last));
    const lane = free < 0 ? lanes.push([]) - 1 : free;
    lanes[lane].push(whole);
    return run.map((item) => ({ ...item, lane }));
  });
}

function runsOf<Item extends Span>(group: readonly Item[]): Item[][] {
  const runs: Item[][] = [];
  for (const item of group.toSorted((a, b) => a.first - b.first)) {
    const run = runs.find((run) => run.at(-1)!.last < item.first);
    if (run) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
