import type { Graph } from "../graphs/graph.ts";
import { findCut, findJoin } from "./find/length.ts";
import { findPrompts } from "./find/prompt.ts";
import { findRate } from "./find/rate.ts";
import { runLengths, stagesOf } from "./find/stages.ts";
import { firstRunOf } from "./first_run.ts";
import { upstreamOf } from "./wiring.ts";

interface Run {
  readonly output: string;
  readonly graph: Graph;
  readonly isFirstRun: boolean;
}

/** The likeliest saver that has one run of the model to save, or can be left with one, and all that then leads to it. */
export function oneRun(whole: Graph, outputs: readonly string[], mayShorten: boolean): Run {
  const first = mayShorten ? firstRunOf(whole) : { graph: whole, later: new Set<string>() };
  const hasLater = (graph: Graph): boolean => [...first.later].some((id) => Object.hasOwn(graph, id));
  const rateOf = ({ graph, output }: Run): number | undefined => findRate(stagesOf(graph, output, []), [])?.fps;
  let likeliest: Run | undefined;
  for (const output of outputs) {
    const [saved, graph] = [whole, first.graph].map((each) => upstreamOf(each, output));
    const stages = stagesOf(graph, output, []);
    if (hasLater(graph) || findJoin(stages) || (mayShorten && findCut(stages))) continue;
    const run = { output, graph, isFirstRun: hasLater(saved) };
    // Runs with prompts and lengths of their own are a chain, whatever joins them. Its first may be saved alone.
    const { bindings, rivals } = findPrompts(stages);
    const isChain = mayShorten && rivals.length > 1 && runLengths(stages).length > 1;
    // A run at another rate is only a sketch for the next.
    const mayStandIn = !likeliest ||
      (bindings.some(({ role }) => role === "prompt") && rateOf(run) === rateOf(likeliest));
    if (!isChain && mayStandIn) return run;
    likeliest ??= run;
  }
  return likeliest ?? { output: outputs[0], graph: upstreamOf(whole, outputs[0]), isFirstRun: false };
}
