import { type Graph, type GraphNode, isLink } from "../graphs/graph.ts";
import { calculate } from "./arithmetic.ts";
import type { Place } from "./wiring.ts";

/** What an input will be given, and the fields that it is worked out from. */
export interface KnownValue {
  readonly value: unknown;
  readonly fields: readonly Place[];
}

const HELD = /^(value|a|number|int|float|bool(ean)?|seed|text|string|prompt|source|(float|int)_value)$/i;
const ROUNDING = /^(mode|rounding|rounding_mode|method)$/;
const HOLDER = /primitive|const|int(?!er)|float|number|bool|string|text|prompt|seed|slider|PreviewAny/i;
const CHANGER = /not|invert|compare|length|random|encode|generate|enhance/i;

/** Get Video Components gives a clip's frames, its sound, and then its rate. */
const RATE_OUTPUT = 2;

/** More than anyone wires into one value. A value that is used many times over is looked at each time. */
const MAX_STEPS = 100;

/** The value of an input, if only plain values and arithmetic lead to it. */
export function valueAt(graph: Graph, place: Place, work = { steps: 0 }): KnownValue | undefined {
  const given = graph[place.node]?.inputs[place.input];
  if (given === undefined || ++work.steps > MAX_STEPS) return undefined;
  if (!isLink(given)) return { value: given, fields: [place] };

  const [node, slot] = given;
  const source = graph[node];
  const held = source && heldInput(source);
  if (held) return valueAt(graph, { node, input: held }, work);
  const clip = source?.class_type === "GetVideoComponents" && slot === RATE_OUTPUT && source.inputs.video;
  if (isLink(clip) && graph[clip[0]]?.class_type === "CreateVideo") {
    return valueAt(graph, { node: clip[0], input: "fps" }, work);
  }
  const expression = source?.inputs.expression ?? source?.inputs.value;
  if (typeof expression !== "string" || !/math|calculat/i.test(source.class_type)) return undefined;

  const operands = new Map<string, KnownValue | undefined>();
  const value = calculate(expression, (name) => {
    const input = Object.keys(source.inputs).find((input) => input === name || input.endsWith(`.${name}`));
    if (!operands.has(name)) operands.set(name, input ? valueAt(graph, { node, input }, work) : undefined);
    return asNumber(operands.get(name));
  });
  return value === undefined ? undefined : { value, fields: [...operands.values()].flatMap((each) => each!.fields) };
}

export function numberAt(graph: Graph, place: Place): number | undefined {
  return asNumber(valueAt(graph, place));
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
