import type { Graph } from "../../graphs/graph.ts";
import type { Binding } from "../roles.ts";
import type { Place } from "../wiring.ts";
import { RATE } from "./stages.ts";

/** How authors mark a value for their own script to fill in: `{{fps}}`, `${fps}`, `__FPS__`, `%fps%` or `FRAME_RATE`. */
const BLANK = /^(\{\{ ?\w+ ?\}\}|\$\{\w+\}|__\w+__|%\w+%|[A-Z]+(_[A-Z]+)+|FPS)$/;

/** The frame rates that are left blank. */
export function blankRates(graph: Graph): Place[] {
  return blanks(graph).filter(({ input }) => RATE.includes(input));
}

/** The blanks that nothing fills. A real choice can look like one, so they count only beside a blank that is filled. */
export function blanksLeft(graph: Graph, bindings: readonly Binding[], rates: readonly Place[]): Place[] {
  const filled = [...bindings.filter(({ role }) => role !== "negative prompt"), ...rates];
  const all = blanks(graph).filter(({ input }) => input !== "filename_prefix");
  const left = all.filter((blank) => !filled.some(({ node, input }) => node === blank.node && input === blank.input));
  return left.length < all.length ? left : [];
}

function blanks(graph: Graph): Place[] {
  return Object.entries(graph).flatMap(([node, { inputs }]) =>
    Object.entries(inputs).filter(([, value]) => typeof value === "string" && BLANK.test(value))
      .map(([input]) => ({ node, input }))
  );
}
