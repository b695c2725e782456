import { VIDEO_MODELS } from "../models/mod.ts";
import { feeding, type Graph, type GraphNode, isLink, upstream } from "./graph.ts";
import { mangled, type NodeError, nodeError } from "./node_error.ts";
import { acceptedInputs, choicesOf, type InputSchema, namesAFile, type NodeSchemas } from "./node_schema.ts";

/** The body of a 400 from `POST /prompt`. */
export interface Refusal {
  error: { type: string; message: string; details: string; extra_info: Record<string, unknown> };
  node_errors: Record<string, { errors: NodeError[]; dependent_outputs: string[]; class_type: string }>;
}

/** What a host has, as far as validation looks. */
export interface Installation {
  nodes: NodeSchemas;
  hasFile(name: string): boolean;
}

export function refusal(type: string, message: string, details = "", extra_info = {}): Refusal {
  return { error: { type, message, details, extra_info }, node_errors: {} };
}

export function outputNodes(graph: Graph, nodes: NodeSchemas): string[] {
  return Object.keys(graph).filter((id) => nodes[graph[id].class_type!].output_node);
}

/**
 * Why a graph is refused, if it is. Stricter than ComfyUI in two ways: what it would silently mangle is a fault, and one
 * bad branch refuses the whole graph where ComfyUI would run the others and report success.
 */
export function validateGraph(graph: Graph, host: Installation): Refusal | undefined {
  for (const [id, { class_type, _meta }] of Object.entries(graph)) {
    if (class_type && Object.hasOwn(host.nodes, class_type)) continue;
    const node_title = _meta?.title ?? class_type;
    const message = `Node '${node_title ?? id}' not found. The custom node may not be installed.`;
    return refusal("missing_node_type", message, `Node ID '#${id}'`, { node_id: id, class_type, node_title });
  }
  const outputs = outputNodes(graph, host.nodes);
  if (outputs.length === 0) return refusal("prompt_no_outputs", "Prompt has no outputs");

  const refused = refusal("prompt_outputs_failed_validation", "Prompt outputs failed validation");
  for (const id of upstream(graph, outputs)) {
    const errors = nodeFaults(graph, graph[id], host);
    if (errors.length === 0) continue;
    const dependent_outputs = outputs.filter((output) => upstream(graph, [output]).includes(id));
    refused.node_errors[id] = { errors, dependent_outputs, class_type: graph[id].class_type! };
  }
  return Object.keys(refused.node_errors).length > 0 ? refused : undefined;
}

function nodeFaults(graph: Graph, node: GraphNode, host: Installation): NodeError[] {
  const accepted = acceptedInputs(host.nodes[node.class_type!].input, node.inputs);
  const declared = [...accepted].map(([name, { schema, required }]) => {
    const value = node.inputs[name];
    if (value === undefined) {
      return required ? nodeError("required_input_missing", "Required input is missing", name) : undefined;
    }
    if (Array.isArray(value)) return linkFault(graph, node, name, schema, host);
    if (!namesAFile(node.class_type!, schema)) return valueFault(name, value, schema);
    if (typeof value === "string" && host.hasFile(value)) return undefined;
    const details = `${name} - Invalid ${name === "file" ? "video" : name} file: ${value}`;
    return nodeError("custom_validation_failed", "Custom validation failed for node", name, details);
  });
  const unknown = Object.keys(node.inputs)
    .filter((name) => !accepted.has(name))
    .map((name) => mangled(name, `${node.class_type} has no such input`));
  const unchecked = VIDEO_MODELS.flatMap(({ rehearsal }) => rehearsal.faults(graph, node));
  return [...declared.filter((fault) => fault !== undefined), ...unknown, ...unchecked];
}

function linkFault(
  graph: Graph,
  node: GraphNode,
  name: string,
  [wanted]: InputSchema,
  { nodes }: Installation,
): NodeError | undefined {
  const link = node.inputs[name] as unknown[];
  if (link.length !== 2) {
    return nodeError("bad_linked_input", "Bad linked input, must be a length-2 list of [node_id, slot_index]", name);
  }
  const given = isLink(link) && Object.hasOwn(graph, link[0]) && nodes[graph[link[0]].class_type!].output[link[1]];
  if (!given) {
    const details = `${name}: there is no output ${JSON.stringify(link)}`;
    return nodeError("exception_during_inner_validation", "Exception when validating inner node", name, details);
  }
  if (feeding(graph, node, name).includes(node)) {
    return nodeError("dependency_cycle", "Dependency cycle detected", name);
  }
  const types = typeof wanted === "string" ? wanted.split(",") : ["COMBO"];
  if (given === "*" || types.includes("*") || types.includes(given)) return undefined;
  const details = `${name}, received_type(${given}) mismatch input_type(${types})`;
  return nodeError("return_type_mismatch", "Return type mismatch between linked nodes", name, details);
}

function valueFault(name: string, value: unknown, schema: InputSchema): NodeError | undefined {
  const choices = choicesOf(schema);
  if (choices) {
    if (choices.includes(value)) return undefined;
    const details = `${name}: '${value}' not in [${choices.map((choice) => `'${choice}'`).join(", ")}]`;
    return nodeError("value_not_in_list", "Value not in list", name, details);
  }
  // An input may take several types, and a value typed into it is of the first.
  const [type] = String(schema[0]).split(",");
  if (type === "INT" || type === "FLOAT") return numberFault(name, value, schema);
  if (type === "*" || typeof value === type.toLowerCase()) return undefined;
  return mangled(name, `${JSON.stringify(value)} is not a ${type}`);
}

function numberFault(name: string, value: unknown, [type, settings]: InputSchema): NodeError | undefined {
  const { min = -Infinity, max = Infinity } = settings ?? {};
  if (typeof value !== "number") {
    return nodeError("invalid_input_type", `Failed to convert an input value to a ${type} value`, name);
  }
  if (value < min) return nodeError("value_smaller_than_min", `Value ${value} smaller than min of ${min}`, name);
  if (value > max) return nodeError("value_bigger_than_max", `Value ${value} bigger than max of ${max}`, name);
  if (type === "INT" && !Number.isSafeInteger(value)) return mangled(name, `${value} is not an exact whole number`);
  return undefined;
}
