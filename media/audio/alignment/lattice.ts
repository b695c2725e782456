/** One way of reading a speech: the bursts from `first` up to, but not including, `end`. */
export interface Reading {
  readonly first: number;
  readonly end: number;
}

/** What each choice costs, as a negative log-likelihood. */
export interface Costs {
  /** Calls `offer` with every plausible end of a speech that starts on burst `first`. */
  readings(speech: number, first: number, offer: (end: number, cost: number) => void): void;
  /** A speech that is not in the recording, and would have come before this burst. */
  missing(burst: number): number;
  /** Starting a run of sound that is no speech's (a slate, a false start) on this burst. */
  strayStart(burst: number): number;
  /** `outside` is before the first speech or after the last, where a recorder is often left running. */
  stray(burst: number, outside: boolean): number;
  /** A rough cost of placing the speeches from this one on over the bursts from this one on. It only steers the beam. */
  outlook(speech: number, burst: number): number;
}

export interface Search {
  readonly cost: number;
  /** The cheapest reading of each speech. */
  readonly best: (Reading | undefined)[];
  /** Every reading of each speech that is worth a mention, with its probability. */
  readonly rivals: (Reading & { readonly chance: number })[][];
}

/** Some speeches have been placed, and some bursts used up. */
interface Node {
  readonly burst: number;
  /** Of the cheapest path here, and of all paths together. */
  cost: number;
  total: number;
  /** That the true path passes through here. */
  chance: number;
  readonly arrivals: Arrival[];
}

interface Arrival {
  readonly from: Node;
  readonly cost: number;
  /** The speech that this step places. */
  readonly speech?: number;
}

/** Nodes kept over the whole search. A Scene of ordinary length fits without any being dropped. */
const NODE_BUDGET = 40_000;
const NARROWEST_BEAM = 40;
/** A path that looks this much dearer than the best is given up. */
const HOPELESS = 45;
/** The most bursts passed over between two speeches: about a minute of talk. */
const STRAY_REACH = 80;
/** A path this much dearer than another to the same node has no say in the confidence. */
const NEGLIGIBLE = 8;

/** Lays speeches over bursts in order, by a beam search that also weighs the paths it did not choose. */
export function search(speeches: number, bursts: number, costs: Costs): Search {
  const width = Math.max(NARROWEST_BEAM, Math.floor(NODE_BUDGET / speeches));
  const promising = (nodes: Node[], speech: number): Node[] => {
    const ranked = nodes.map((node) => ({ node, rank: node.cost + costs.outlook(speech, node.burst) }))
      .sort((a, b) => a.rank - b.rank);
    return ranked.slice(0, width).filter(({ rank }) => rank < ranked[0].rank + HOPELESS).map(({ node }) => node);
  };
  const visited: Node[] = [];
  let layer = new Map([[0, { ...nodeAt(0), cost: 0, total: 0 }]]);
  for (let speech = 0; speech < speeches; speech++) {
    const reached = withStrays(layer, bursts, speech === 0 ? Infinity : STRAY_REACH, costs, visited);
    const next = new Map<number, Node>();
    for (const from of speech === 0 ? reached : promising(reached, speech)) {
      arrive(nodeIn(next, from.burst), { from, cost: costs.missing(from.burst) });
      costs.readings(speech, from.burst, (end, cost) => arrive(nodeIn(next, end), { from, cost, speech }));
    }
    layer = new Map(promising([...next.values()], speech + 1).map((node) => [node.burst, node]));
  }
  const last = withStrays(layer, bursts, Infinity, costs, visited).at(-1)!;
  return { cost: last.cost, best: cheapestPath(last, speeches), rivals: weighReadings(visited, last, speeches) };
}

/** The layer's nodes in burst order, with those that passing over up to `reach` stray bursts leads to. */
function withStrays(layer: Map<number, Node>, bursts: number, reach: number, costs: Costs, visited: Node[]): Node[] {
  const nodes: Node[] = [];
  const lastBurst = Math.min(bursts, Math.max(...layer.keys()) + reach);
  let straying: Node | undefined;
  for (let burst = Math.min(...layer.keys()); burst <= lastBurst; burst++) {
    const node = nodeIn(layer, burst);
    if (straying) arrive(node, { from: straying, cost: 0 });
    nodes.push(node);
    visited.push(node);
    if (burst === lastBurst) break;
    const further = nodeAt(burst + 1);
    const cost = costs.stray(burst, reach === Infinity);
    arrive(further, { from: node, cost: costs.strayStart(burst) + cost });
    if (straying) arrive(further, { from: straying, cost });
    visited.push(straying = further);
  }
  return nodes;
}

function nodeAt(burst: number): Node {
  return { burst, cost: Infinity, total: Infinity, chance: 0, arrivals: [] };
}

function nodeIn(layer: Map<number, Node>, burst: number): Node {
  let node = layer.get(burst);
  if (!node) layer.set(burst, node = nodeAt(burst));
  return node;
}

function arrive(node: Node, arrival: Arrival): void {
  const cost = arrival.from.cost + arrival.cost;
  if (cost > node.cost + NEGLIGIBLE) return;
  const total = arrival.from.total + arrival.cost;
  node.cost = Math.min(node.cost, cost);
  node.total = Math.min(node.total, total) - Math.log1p(Math.exp(-Math.abs(node.total - total)));
  node.arrivals.push(arrival);
}

function cheapestPath(last: Node, speeches: number): (Reading | undefined)[] {
  const readings = new Array<Reading | undefined>(speeches).fill(undefined);
  for (let node = last; node.arrivals.length > 0;) {
    const { from, speech } = node.arrivals.find((arrival) => arrival.from.cost + arrival.cost === node.cost)!;
    if (speech !== undefined) readings[speech] = { first: from.burst, end: node.burst };
    node = from;
  }
  return readings;
}

function weighReadings(visited: readonly Node[], last: Node, speeches: number): Search["rivals"] {
  const rivals: Search["rivals"] = Array.from({ length: speeches }, () => []);
  last.chance = 1;
  for (const node of visited.toReversed()) {
    if (node.chance < 1e-4) continue;
    for (const { from, cost, speech } of node.arrivals) {
      const chance = node.chance * Math.exp(node.total - from.total - cost);
      from.chance += chance;
      if (speech !== undefined) rivals[speech].push({ first: from.burst, end: node.burst, chance });
    }
  }
  return rivals;
}
