import { z } from "zod";

const graphNode = z.looseObject({
  class_type: z.string().optional(),
  inputs: z.record(z.string(), z.unknown()).default({}),
  _meta: z.looseObject({ title: z.string().optional().catch(undefined) }).optional().catch(undefined),
});

/** A graph in ComfyUI's API format: nodes by id. */
export const graphSchema = z.record(z.string(), graphNode);

export type GraphNode = z.infer<typeof graphNode>;
export type Graph = Record<string, GraphNode>;

/** A node's id and one of its output slots. */
export type Link = [id: string, slot: number];

export function isLink(value: unknown): value is Link {
  return Array.isArray(value) && value.length === 2 && typeof value[0] === "string" && Number.isInteger(value[1]);
}

/** The given nodes and all that feed them, each after its inputs. */
export function upstream(graph: Graph, ids: readonly string[]): string[] {
  const seen = new Set<string>();
  const order: string[] = [];
  const visit = (id: string): void => {
    if (seen.has(id) || !Object.hasOwn(graph, id)) return;
    seen.add(id);
    for (const value of Object.values(graph[id].inputs)) {
      if (isLink(value)) visit(value[0]);
    }
    order.push(id);
  };
  ids.forEach(visit);
  return order;
}

/** The nodes that feed one input of a node, nearest last. */
export function feeding(graph: Graph, node: GraphNode, input: string): GraphNode[] {
  const link = node.inputs[input];
  return isLink(link) ? upstream(graph, [link[0]]).map((id) => graph[id]) : [];
}
