import { type Graph, isLink } from "../../graphs/graph.ts";
import type { Binding } from "../roles.ts";
import { holdsStory, isTimeline, PARTS } from "../timelines.ts";
import { heldInput, valueAt } from "../values.ts";
import { isSamePlace, linksOf, type Place } from "../wiring.ts";
import { runLengths, type Stages } from "./stages.ts";

const TEXT = ["positive_prompt", "prompt", "text", "global_prompt", "positive"];
const NEGATIVE = /neg|^nag_/;
/** Inputs by which no prompt reaches a sampler. */
const NOT_WORDS = /model|clip|t5|vae|latent|samples|image|audio|video|frame|mask|noise|sigmas|^sampler$|pose/;
const ENHANCER = /enhance|TextGenerate.*Prompt/i;

export interface FoundPrompts {
  readonly bindings: readonly Binding[];
  /** The samplers are given different words by these, so none of them is bound. */
  readonly rivals: readonly Place[];
  /** Nodes that built the author's prompt from parts, such as a LoRA's trigger word, and that the Shot's replaces. */
  readonly passedOver: readonly string[];
}

/** The text that reaches the samplers as their positive prompt, and as their negative one. */
export function findPrompts(stages: Stages): FoundPrompts {
  const { graph, samplers } = stages;
  const { positive, negative } = encodedTexts(graph, samplers);
  const places = [
    ...new Map(positive.map((place) => beforeEnhancer(graph, place)).map((at) => [at.node, at])).values(),
  ];
  const differ = (some: readonly Place[]): boolean =>
    new Set(
      some.map((place) => beforeEnhancer(graph, place))
        .map((at) => JSON.stringify(valueAt(graph, at)?.value ?? graph[at.node].inputs[at.input])),
    ).size > 1;
  // Passes over the same frames may each have words of their own, and the Shot's suit them all.
  const areRivals = differ(positive) &&
    (runLengths(stages).length !== 1 || samplers.some((id) => differ(encodedTexts(graph, [id]).positive)));
  const negatives = negative.filter((at) => !positive.some((each) => isSamePlace(each, at)))
    .map((place) => ({ role: "negative prompt", ...place }));
  if (areRivals || places.some(({ node, input }) => holdsStory(graph[node], input))) {
    return { bindings: negatives, rivals: places, passedOver: [] };
  }
  return {
    bindings: [...places.map((place) => ({ role: "prompt", ...place })), ...negatives],
    rivals: [],
    passedOver: [...new Set(places.filter((place) => !valueAt(graph, place)).map((place) => makerOf(graph, place)!))],
  };
}

function encodedTexts(graph: Graph, samplers: readonly string[]): Record<"positive" | "negative", Place[]> {
  const found = { positive: [] as Place[], negative: [] as Place[] };
  const seen = new Set<string>();
  const steps = samplers.map((node) => ({ node, side: "positive" as keyof typeof found }));
  for (const { node, side } of steps) {
    if (seen.has(`${side} ${node}`)) continue;
    seen.add(`${side} ${node}`);
    // No word gets through this.
    if (side === "positive" && graph[node].class_type === "ConditioningZeroOut") continue;
    const text = textInput(graph, node);
    if (text) found[side].push({ node, input: text });
    const beside = text === "positive" ? "negative" : "negative_prompt";
    if (text && beside in graph[node].inputs) found.negative.push({ node, input: beside });
    if (text) continue;
    // A node that takes both sides gives each back in an output of its own.
    for (const [input, [source]] of linksOf(graph[node]).filter(([input]) => !NOT_WORDS.test(input))) {
      if (NEGATIVE.test(input)) steps.push({ node: source, side: "negative" });
      else if (side === "positive" || !/positive/.test(input)) steps.push({ node: source, side });
    }
  }
  return found;
}

function textInput(graph: Graph, node: string): string | undefined {
  if (isTimeline(graph[node])) return PARTS;
  const { class_type, inputs } = graph[node];
  const input = TEXT.find((name) => name in inputs && (name !== "positive" || typeof inputs[name] === "string"));
  const isEncoder = /encode|sampler|video/i.test(class_type) || "clip" in inputs;
  return isEncoder ? input : undefined;
}

/** An author who put the prompt through a rewriting model meant every prompt to go through it. */
function beforeEnhancer(graph: Graph, place: Place): Place {
  const node = makerOf(graph, place);
  const input = node && ENHANCER.test(graph[node].class_type) && TEXT.find((name) => name in graph[node].inputs);
  return input ? { node, input } : place;
}

/** The node whose text an input is wired to, past those that only hold or show it. */
function makerOf(graph: Graph, { node, input }: Place): string | undefined {
  let maker: string | undefined;
  for (
    let given = graph[node].inputs[input];
    isLink(given);
    given = graph[maker].inputs[heldInput(graph[maker]) ?? ""]
  ) {
    maker = given[0];
  }
  return maker;
}
