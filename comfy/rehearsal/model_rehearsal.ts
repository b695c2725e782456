import { feeding, type Graph, type GraphNode } from "./graph.ts";
import type { Material } from "./material.ts";
import { mangled, type NodeError } from "./node_error.ts";
import type { NodeSchemas } from "./node_schema.ts";

/** What the rehearsal host knows of one video model, all from its nodes' source. */
export interface ModelRehearsal {
  readonly nodes: NodeSchemas;
  readonly traces: Traces;
  /** What is wrong with a node by the model's own rules, which ComfyUI does not check. */
  faults(graph: Graph, node: GraphNode): NodeError[];
}

/** What each class of node would give, failing where the real node fails. */
export type Traces = Readonly<Record<string, ((step: Step) => Material | Promise<Material>) | undefined>>;

/** A node with its links followed. */
export interface Step {
  values: Record<string, unknown>;
  linked: Record<string, Material | undefined>;
  /** What the node would give if it only passed on its own values and its inputs. */
  passed: Material;
  file(input: string): string;
  signal: AbortSignal;
}

/** Sides that the node would round without a word. */
export function offSides({ inputs }: GraphNode, step: number): NodeError[] {
  return ["width", "height"].filter((side) => typeof inputs[side] === "number" && inputs[side] % step !== 0)
    .map((side) => mangled(side, `${inputs[side]} is not a multiple of ${step}`));
}

/** Such sides, and a length that is not one more than a multiple of `frames`. */
export function offLattice(node: GraphNode, { side, frames }: { side: number; frames: number }): NodeError[] {
  const { length } = node.inputs;
  const isOff = typeof length === "number" && length % frames !== 1;
  return [...offSides(node, side), ...isOff ? [mangled("length", `${length} is not ${frames}n+1 frames`)] : []];
}

/** A text encoder loaded for another model gives numbers of the right shape and no meaning. */
export function wrongEncoder(graph: Graph, node: GraphNode, input: string, type: string): NodeError[] {
  const loaded = feeding(graph, node, input).find(({ class_type }) => class_type === "CLIPLoader")?.inputs.type;
  if (typeof loaded !== "string" || loaded === type) return [];
  return [mangled(input, `the text encoder is loaded as ${loaded}, not ${type}`)];
}
