import type { Graph } from "../graphs/graph.ts";
import { numberAt } from "./values.ts";
import { copyOf, type Nodes, passOver, usesOf } from "./wiring.ts";

/** The inputs of each kind of two-way switch: its condition, then what it gives when that holds and when not. */
const TWO_WAY = [
  ["switch", "on_true", "on_false"],
  ["boolean", "on_true", "on_false"],
  ["cond", "tt_value", "ff_value"],
] as const;

/** Switches that give the first of their inputs that is wired. */
const FIRST_WIRED = /^(Any Switch \(rgthree\)|SimpleSwitch)$/;

/** Switches of many ways: the field that holds a way's number, and what the inputs' names have before that number. */
const NUMBERED = new Map([
  ["ImpactSwitch", ["select", "input"]],
  ["easy anythingIndexSwitch", ["index", "value"]],
]);

/**
 * The graph as it will run, with each switch whose position is known wired straight through. ComfyUI skips the branch
 * that is off, but refuses the graph unless that branch's models are installed too.
 */
export function withSwitchesThrown(graph: Graph): Graph {
  const nodes = copyOf(graph);
  const left = new Set(Object.keys(nodes));
  // One switch may set another.
  for (let before = Infinity; left.size < before;) {
    before = left.size;
    for (const id of left) {
      const passed = passedInput(nodes, id);
      if (passed === undefined) continue;
      passOver(nodes, id, [passed]);
      left.delete(id);
    }
  }
  return nodes;
}

function passedInput(nodes: Nodes, node: string): string | undefined {
  const { class_type, inputs } = nodes[node];
  if (FIRST_WIRED.test(class_type)) return Object.keys(inputs).sort()[0] ?? "";
  if (class_type.startsWith("LTXVImgToVideo")) return numberAt(nodes, { node, input: "bypass" }) ? "latent" : undefined;
  const [selector, prefix] = NUMBERED.get(class_type) ?? [];
  if (selector) {
    const way = `${prefix}${numberAt(nodes, { node, input: selector })}`;
    // Its other outputs tell which way it is set, so it must stay for them.
    return way in inputs && usesOf(nodes, node).every(({ slot }) => slot === 0) ? way : undefined;
  }
  const names = TWO_WAY.find(([condition, ...ways]) => condition in inputs && ways.some((way) => way in inputs));
  const position = names && numberAt(nodes, { node, input: names[0] });
  const way = position === undefined ? undefined : names![position ? 1 : 2];
  return way !== undefined && way in inputs ? way : undefined;
}
