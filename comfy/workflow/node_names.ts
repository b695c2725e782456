import type { Graph } from "../graphs/graph.ts";

const MAX_NAMED = 4;
const MAX_TITLE = 60;

/** A node of a workflow, as ComfyUI shows it. */
export interface NamedNode {
  readonly id: string;
  readonly classType: string;
  readonly title?: string;
}

export function nameOf(graph: Graph, id: string): NamedNode {
  const title = graph[id]._meta?.title;
  return {
    id,
    classType: graph[id].class_type,
    ...typeof title === "string" && title && { title: title.slice(0, MAX_TITLE) },
  };
}

export function named({ id, classType }: NamedNode): string {
  return `${id} (${classType})`;
}

export function listed(nodes: readonly NamedNode[]): string {
  const more = nodes.length > MAX_NAMED ? ` and ${nodes.length - MAX_NAMED} more` : "";
  return `${nodes.length > 1 ? "nodes" : "node"} ${nodes.slice(0, MAX_NAMED).map(named).join(", ")}${more}`;
}
