import { type Graph, type GraphNode, isLink, type Link } from "../graphs/graph.ts";
import { calculate } from "./arithmetic.ts";
import type { Place } from "./wiring.ts";

/** What an input will be given, and the fields that it is worked out from. */
export interface KnownValue {
  readonly value: unknown;
  readonly fields: readonly Place[];
}

/** What is known of an output that is not worked out by arithmetic. */
export type Known = (output: Link) => KnownValue | undefined;

const HELD = /^(value|a|number|int|float|bool(ean)?|seed|text|string|prompt|source|(float|int)_value|\*|anything)$/i;
const ROUNDING = /^(mode|rounding|rounding_mode|method|output_type)$/;
const HOLDER =
  /primitive|const|int(?!er)|float|number|bool|string|text|prompt|seed|slider|PreviewAny|(convert|show)Any/i;
const CHANGER = /not|invert|compare|length|random|encode|generate|enhance/i;

/** Maths nodes that name what they do to `a` and `b`. */
const OPERATIONS = new Map([["add", "a+b"], ["subtract", "a-b"], ["multiply", "a*b"], ["divide", "a/b"]]);

/** Get Video Components gives a clip's frames, its sound, and then its rate. */
const RATE_OUTPUT = 2;

/** More than anyone wires into one value. A value that is used many times over is looked at each time. */
const MAX_STEPS = 100;

/** The value of an input, if only plain values and arithmetic lead to it. */
export function valueAt(graph: Graph, place: Place, known?: Known, work = { steps: 0 }): KnownValue | undefined {
  const given = graph[place.node]?.inputs[place.input];
  if (given === undefined || ++work.steps > MAX_STEPS) return undefined;
  if (!isLink(given)) return { value: given, fields: [place] };

  const [node, slot] = given;
  const source = graph[node];
  const held = source && heldInput(source);
  if (held) return valueAt(graph, { node, input: held }, known, work);
  // Its second output says whether anything is wired to it.
  if (source?.class_type === "ImpactIfNone" && slot === 1) return { value: "any_input" in source.inputs, fields: [] };
  const clip = source?.class_type === "GetVideoComponents" && slot === RATE_OUTPUT && source.inputs.video;
  if (isLink(clip) && graph[clip[0]]?.class_type === "CreateVideo") {
    return valueAt(graph, { node: clip[0], input: "fps" }, known, work);
  }
  const expression = source && expressionOf(source);
  if (!expression) return source && known?.(given);

  const operands = new Map<string, KnownValue | undefined>();
  const value = calculate(expression, (name) => {
    const input = Object.keys(source.inputs).find((input) => input === name || input.endsWith(`.${name}`));
    if (!operands.has(name)) operands.set(name, input ? valueAt(graph, { node, input }, known, work) : undefined);
    return asNumber(operands.get(name));
  });
  return value === undefined ? undefined : { value, fields: [...operands.values()].flatMap((each) => each!.fields) };
}

export function numberAt(graph: Graph, place: Place, known?: Known): number | undefined {
  return asNumber(valueAt(graph, place, known));
}

function expressionOf({ class_type, inputs }: GraphNode): string | undefined {
  if (!/math|calculat|compare/i.test(class_type)) return undefined;
  const written = inputs.expression ?? inputs.value ?? inputs.comparison ?? inputs.cmp;
  const operation = OPERATIONS.get(String(inputs.operation));
  return typeof written === "string"
    ? written
    : operation && /int/i.test(class_type)
    ? `floor(${operation})`
    : operation;
}

/** The one input of a node that does nothing but hold a value, or change its type. */
export function heldInput({ class_type, inputs }: GraphNode): string | undefined {
  if (class_type === "mxSlider") return inputs.isfloatX ? "Xf" : "Xi";
  const names = Object.keys(inputs).filter((input) => !ROUNDING.test(input));
  const isHolder = names.length === 1 && HELD.test(names[0]) && HOLDER.test(class_type) && !CHANGER.test(class_type);
  return isHolder ? names[0] : undefined;
}

function asNumber(known: KnownValue | undefined): number | undefined {
  const number = known === undefined || known.value === "" || known.value === null ? NaN : Number(known.value);
  return Number.isFinite(number) ? number : undefined;
}
