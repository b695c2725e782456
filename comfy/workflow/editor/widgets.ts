import { z } from "zod";
import { type Graph, type GraphNode, mapInputs } from "../../graphs/graph.ts";
import type { NodeSchema, NodeSchemas } from "../../preflight/node_schema.ts";
import type { EditorNode } from "./editor_file.ts";
import { fieldsByShape, loneValue } from "./field_shapes.ts";
import { CORE_FIELDS, customFields } from "./known_fields.ts";

/**
 * The editor saves most nodes' fields as a bare list, in the order in which the node declares them. A converted node
 * carries that list in its `_meta` until a host has said what the order is.
 */
const WIDGETS = z.object({ values: z.array(z.unknown()), names: z.array(z.string()).optional() });
type Widgets = z.output<typeof WIDGETS>;
const BORROWED = z.object({ borrowed_from: z.string(), field: z.string(), widgets: WIDGETS });

/** The editor follows a seed with what it does to it after each run. */
const AFTER_RUN = new Set<unknown>(["fixed", "increment", "decrement", "randomize", "increment-wrap"]);
const EDITOR_ONLY = /^(upload|control_after_generate|fixed|audioUI|\w*preview|choose \w+ to upload)$/;
const FIELD_TYPES = new Set(["INT", "FLOAT", "STRING", "BOOLEAN", "COMBO", "COLOR", "COMFY_DYNAMICCOMBO_V3"]);

const DECLARED = z.object({
  default: z.unknown().optional(),
  forceInput: z.boolean().optional(),
  socketless: z.boolean().optional(),
  widgetType: z.string().optional(),
  control_after_generate: z.unknown().optional(),
  options: z.array(z.unknown()).optional(),
}).catch({});

const GROUP = z.record(z.string(), z.array(z.unknown())).catch({});
/** A choice of a dynamic combo, which brings fields of its own. */
const CHOICE = z.object({ key: z.unknown(), inputs: z.object({ required: GROUP, optional: GROUP }) });

/** A node's fields: those that the file names, and the rest as a list. */
export function savedWidgets(node: EditorNode): { named: GraphNode["inputs"]; widgets: Widgets } {
  const values = node.widgets_values;
  if (node.type === "Power Lora Loader (rgthree)" && Array.isArray(values)) {
    const loras = values.filter((row) => z.object({ lora: z.string() }).safeParse(row).success);
    return {
      named: Object.fromEntries(loras.map((row, index) => [`lora_${index + 1}`, row])),
      widgets: { values: [] },
    };
  }
  if (node.type === "CustomCombo" && Array.isArray(values)) {
    const names = values.map((_, index) => ["choice", "index"][index] ?? `option${index - 1}`);
    return { named: inputsOf(names.map((name, index) => [name, values[index]])), widgets: { values: [] } };
  }
  const byName = node.widgets_values_named ?? z.record(z.string(), z.unknown()).safeParse(values).data;
  if (byName || !Array.isArray(values)) {
    return { named: inputsOf(Object.entries(byName ?? {})), widgets: { values: [] } };
  }
  // Some versions of the editor list every field among the inputs, and others only those that are wired.
  const names = node.inputs.filter(({ widget }) => widget).map(({ name }) => name);
  const isEveryField = names.length > 0 && names.length === withoutAfterRun(values).length;
  return { named: {}, widgets: { values, ...isEveryField && { names } } };
}

/** The value of another node's field. Where that has no name yet, it is looked up once it has. */
export function borrowedField(node: EditorNode, field: string): unknown {
  const { named, widgets } = savedWidgets(node);
  return named[field] ?? { borrowed_from: node.type, field, widgets };
}

/** A list would be taken for a link, so ComfyUI has it wrapped. */
export function asInput(value: unknown): unknown {
  return Array.isArray(value) ? { __value__: value } : value ?? undefined;
}

/** The graph with its fields named for good, in the nodes that a host describes. */
export function namedByHost(graph: Graph, schemas: NodeSchemas): Graph {
  return mapConverted(graph, (node, { values }) => {
    const schema = schemas.get(node.class_type);
    // A server that does not state an order may not have kept one.
    if (!schema?.input_order) return undefined;
    const fields = declaredFields(inOrder(schema), [...values], node.inputs);
    return fields.some((field) => isMisplaced(field, node, schema)) ? undefined : withFields(node, fields);
  });
}

/** Words in a field for a number mean that the node was saved by a version with other fields. */
function isMisplaced([name, value]: [string, unknown], { inputs }: GraphNode, { input }: NodeSchema): boolean {
  const [type] = input.required[name] ?? input.optional[name] ?? [];
  return (type === "INT" || type === "FLOAT") && !(name in inputs) && typeof value === "string" &&
    /\s\S+\s/.test(value);
}

/** The graph with the fields of core's usual nodes named, which needs no host. */
export function namedByCore(graph: Graph): Graph {
  return namedInOrder(
    graph,
    (node, { values }) => CORE_FIELDS.get(node.class_type) ?? (values.length ? undefined : []),
  );
}

/** The graph with every field named that can be with no host. That is enough to read it by, and not to send it. */
export function namedRoughly(graph: Graph): Graph {
  const named = namedInOrder(
    namedByCore(graph),
    (node, { names, values }) =>
      customFields(node.class_type, values) ?? names ?? loneValue(node, withoutAfterRun(values)),
  );
  return mapConverted(named, (node, { values }) => {
    // Whatever else a node holds, the number that the editor changes after each run is its seed.
    const seed = values.find((value, index) => typeof value === "number" && AFTER_RUN.has(values[index + 1]));
    const isSeeded = seed !== undefined && /sampler|noise/i.test(node.class_type);
    return { ...node, inputs: { ...isSeeded && { seed }, ...fieldsByShape(node, values), ...node.inputs } };
  });
}

function namedInOrder(
  graph: Graph,
  orderOf: (node: GraphNode, widgets: Widgets) => readonly string[] | undefined,
): Graph {
  return mapConverted(graph, (node, widgets) => {
    const [order, values] = [orderOf(node, widgets), withoutAfterRun(widgets.values)];
    return order && withFields(node, order.map((name, index) => [name, values[index]]));
  });
}

/** The ids of the nodes whose fields have no names yet. */
export function unnamedNodes(graph: Graph): string[] {
  return Object.keys(graph).filter((id) => WIDGETS.safeParse(graph[id]._meta?.widgets).success);
}

function mapConverted(graph: Graph, name: (node: GraphNode, widgets: Widgets) => GraphNode | undefined): Graph {
  const repaid = mapInputs(graph, (value) => {
    const loan = typeof value === "object" && !Array.isArray(value) ? BORROWED.safeParse(value).data : undefined;
    return (loan && name({ class_type: loan.borrowed_from, inputs: {} }, loan.widgets)?.inputs[loan.field]) ?? value;
  });
  return Object.fromEntries(
    Object.entries(repaid).map(([id, node]) => {
      const widgets = WIDGETS.safeParse(node._meta?.widgets).data;
      return [id, (widgets && name(node, widgets)) ?? node];
    }),
  );
}

/** A wired field keeps a stale value in the list, and the wire wins. */
function withFields({ class_type, inputs, _meta }: GraphNode, fields: [string, unknown][]): GraphNode {
  return { class_type, inputs: { ...inputsOf(fields), ...inputs }, _meta: { title: _meta?.title } };
}

function inputsOf(fields: [string, unknown][]): GraphNode["inputs"] {
  const inputs = fields.map(([name, value]) => [name, asInput(value)] as const);
  return Object.fromEntries(inputs.filter(([name, value]) => value !== undefined && !EDITOR_ONLY.test(name)));
}

function withoutAfterRun(values: readonly unknown[]): unknown[] {
  return values.filter((value, index) => !(AFTER_RUN.has(value) && typeof values[index - 1] === "number"));
}

function inOrder({ input, input_order }: NodeSchema): [string, unknown[]][] {
  return (["required", "optional"] as const).flatMap((group) =>
    (input_order?.[group] ?? []).map((name): [string, unknown[]] => [name, input[group][name] ?? []])
  );
}

/** Takes a value from `values` for each field declared. One that the node has gained since gets its default. */
function declaredFields(
  inputs: readonly [string, unknown[]][],
  values: unknown[],
  given: GraphNode["inputs"],
  prefix = "",
): [string, unknown][] {
  return inputs.flatMap(([key, [type, settings]]): [string, unknown][] => {
    const declared = DECLARED.parse(settings);
    const isField = Array.isArray(type) || FIELD_TYPES.has(declared.widgetType ?? String(type)) || declared.socketless;
    if (!isField || declared.forceInput) return [];

    const name = prefix + key;
    const options = Array.isArray(type) ? type : declared.options ?? [];
    const choices = options.flatMap((option) => CHOICE.safeParse(option).data ?? []);
    const value = values.shift() ?? declared.default ?? choices[0]?.key ?? options[0] ??
      (type === "STRING" ? "" : null);
    if ((typeof value === "number" || declared.control_after_generate) && AFTER_RUN.has(values[0])) values.shift();

    const { required, optional } = choices.find(({ key }) => key === (given[name] ?? value))?.inputs ?? {};
    return [[name, value], ...declaredFields(Object.entries({ ...required, ...optional }), values, given, `${name}.`)];
  });
}
