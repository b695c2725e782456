import type { Graph } from "../graphs/graph.ts";
import { sideBySide } from "./find/output.ts";
import { isPictureInput, stagesOf } from "./find/stages.ts";
import { copyOf, linksOf, nodesLike, passOver, sourcesOf, upstreamOf } from "./wiring.ts";

const CAPTIONS = /^AddLabel$/;

/** All that leads to a saver, with the clip wired past the nodes that set it beside its own inputs or caption it. */
export function withoutComparisons(graph: Graph, output: string): Graph {
  const { samplers } = stagesOf(graph, output, []);
  const isClip = (id: string): boolean =>
    sourcesOf(graph, [id], isPictureInput).some((source) => samplers.includes(source));
  const nodes = copyOf(graph);
  for (const id of [...sideBySide(graph, output), ...nodesLike(graph, CAPTIONS)]) {
    const clips = linksOf(graph[id]).filter(([input, [source]]) => isPictureInput(input) && isClip(source));
    // Of two runs that are compared, only a person knows which is wanted.
    if (clips.length === 1 && /image|label/i.test(graph[id].class_type)) passOver(nodes, id, [clips[0][0]]);
  }
  return upstreamOf(nodes, output);
}
