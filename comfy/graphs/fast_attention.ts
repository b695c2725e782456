import { type Graph, isLink, mapInputs } from "./graph.ts";

/** Core's 8-bit attention. A host lists it only where its GPU can run it. */
export const FAST_ATTENTION = { node: "ModelAttentionBackend", input: "attention", backEnd: "comfy kitchen attention" };

/** The same graph for a host that does not have it, which renders the same Take more slowly. */
export function withoutFastAttention(graph: Graph): Graph {
  const isPatch = (id: string): boolean =>
    graph[id]?.class_type === FAST_ATTENTION.node && graph[id].inputs.attention === FAST_ATTENTION.backEnd;
  const rewired = mapInputs(
    graph,
    (value) => isLink(value) && isPatch(value[0]) ? graph[value[0]].inputs.model : value,
  );
  return Object.fromEntries(Object.entries(rewired).filter(([id]) => !isPatch(id)));
}
