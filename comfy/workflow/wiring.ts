import { type Graph, type GraphNode, isLink, type Link } from "../graphs/graph.ts";

/** A graph that is being changed. */
export type Nodes = Record<string, GraphNode & { inputs: Record<string, unknown> }>;

/** One input of one node. */
export interface Place {
  readonly node: string;
  readonly input: string;
}

export function isSamePlace(a: Place, b: Place): boolean {
  return a.node === b.node && a.input === b.input;
}

/** The inputs of a node that are wired to another. */
export function linksOf(node: GraphNode): [input: string, link: Link][] {
  return Object.entries(node.inputs).filter((entry): entry is [string, Link] => isLink(entry[1]));
}

/** The ids of some nodes and of all that they draw on, nearest first, through the inputs that `follows` allows. */
export function sourcesOf(graph: Graph, ids: readonly string[], follows = (_input: string) => true): string[] {
  const reached = new Set(ids);
  for (const next of reached) {
    for (const [input, [source]] of linksOf(graph[next])) {
      if (follows(input) && Object.hasOwn(graph, source)) reached.add(source);
    }
  }
  return [...reached];
}

/** Some nodes and all that they draw on. */
export function upstreamOf(graph: Graph, ...ids: readonly string[]): Graph {
  const reached = new Set(sourcesOf(graph, ids));
  return Object.fromEntries(Object.entries(graph).filter(([node]) => reached.has(node)));
}

/** The ids of all that draws on any of these nodes, and not their own unless one draws on another. */
export function downstreamOf(graph: Graph, ids: readonly string[]): Set<string> {
  const wires = Object.entries(graph).flatMap(([id, node]) => linksOf(node).map(([, [source]]) => ({ id, source })));
  const users = Map.groupBy(wires, ({ source }) => source);
  const usersOf = (source: string): string[] => users.get(source)?.map(({ id }) => id) ?? [];
  const reached = new Set(ids.flatMap(usersOf));
  for (const next of reached) usersOf(next).forEach((id) => reached.add(id));
  return reached;
}

/** The inputs that are wired to a node. */
export function usesOf(graph: Graph, id: string): (Place & { readonly slot: number })[] {
  return Object.entries(graph).flatMap(([node, user]) =>
    linksOf(user).filter(([, [source]]) => source === id).map(([input, [, slot]]) => ({ node, input, slot }))
  );
}

/** The ids of the nodes of a kind. */
export function nodesLike(graph: Graph, kind: RegExp): string[] {
  return Object.keys(graph).filter((id) => kind.test(graph[id].class_type));
}

/** Gives what was wired to each output of a node the input of that node that `inputs` names in the same position. */
export function passOver(nodes: Nodes, id: string, inputs: readonly string[]): void {
  for (const { node, input, slot } of usesOf(nodes, id)) {
    const passed = nodes[id].inputs[inputs[slot]];
    if (passed === undefined) delete nodes[node].inputs[input];
    else nodes[node].inputs[input] = passed;
  }
}

/** A node that draws on itself, if there is one. */
export function nodeInCycle(graph: Graph): string | undefined {
  const left = new Set(Object.keys(graph));
  const waitsFor = (id: string): string | undefined =>
    linksOf(graph[id]).map(([, [source]]) => source).find((source) => left.has(source));
  for (let before = Infinity; left.size < before;) {
    before = left.size;
    for (const id of left) if (waitsFor(id) === undefined) left.delete(id);
  }
  // What is left is in a cycle or after one, and walking back from any of it comes round.
  const walked = new Set<string>();
  let [id]: Iterable<string | undefined> = left;
  for (; id !== undefined && !walked.has(id); id = waitsFor(id)) walked.add(id);
  return id;
}

export function copyOf(graph: Graph): Nodes {
  return Object.fromEntries(Object.entries(graph).map(([id, node]) => [id, { ...node, inputs: { ...node.inputs } }]));
}
