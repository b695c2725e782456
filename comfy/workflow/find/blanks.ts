import type { Graph } from "../../graphs/graph.ts";
import type { Binding } from "../roles.ts";
import { isSamePlace, type Place } from "../wiring.ts";
import { RATE } from "./stages.ts";

/** How authors mark a value for their own script to fill in: `{{fps}}`, `${fps}`, `__FPS__`, `%fps%` or `FRAME_RATE`. */
const BLANK = /^(\{\{ ?\w+ ?\}\}|\$\{\w+\}|__\w+__|%\w+%|[A-Z]+(_[A-Z]+)+|FPS)$/;

/** The frame rates that are left blank. */
export function blankRates(graph: Graph): Place[] {
  return blanks(graph).filter(({ input }) => RATE.includes(input));
}

/** Whether a script was meant to fill the graph in. A real choice can look like a blank, but not where a Shot's go. */
export function isTemplate(graph: Graph, bindings: readonly Binding[]): boolean {
  return blankRates(graph).length > 0 ||
    bindings.some(({ role, node, input }) => role !== "negative prompt" && isBlank(graph[node].inputs[input]));
}

/** The blanks that are not among the places that get filled. */
export function blanksLeft(graph: Graph, filled: readonly Place[]): Place[] {
  return blanks(graph).filter((at) => at.input !== "filename_prefix" && !filled.some((each) => isSamePlace(each, at)));
}

export function isBlank(value: unknown): boolean {
  return typeof value === "string" && BLANK.test(value);
}

function blanks(graph: Graph): Place[] {
  return Object.entries(graph).flatMap(([node, { inputs }]) =>
    Object.entries(inputs).filter(([, value]) => isBlank(value))
      .map(([input]) => ({ node, input }))
  );
}
