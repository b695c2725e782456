import type { OwnWorkflow } from "../../core/model/profile.ts";
import type { Notice } from "../../notices/notice.ts";
import type { Graph } from "../graphs/graph.ts";
import type { NodeSchemas } from "../preflight/node_schema.ts";
import { namedByHost, namedRoughly, unnamedNodes } from "./editor/widgets.ts";
import { blankRates, blanksLeft } from "./find/blanks.ts";
import { fileLoaders, findFiles } from "./find/files.ts";
import { findCut, findJoin, findLength, findRate, type FoundRate, unitOf } from "./find/length.ts";
import { rankedOutputs, sideBySide } from "./find/output.ts";
import { findPrompts } from "./find/prompt.ts";
import { findSize } from "./find/size.ts";
import { type Stages, stagesOf } from "./find/stages.ts";
import { firstRunOf } from "./first_run.ts";
import { type Binding, mediumOf } from "./roles.ts";
import { withSwitchesThrown } from "./switches.ts";
import { titledBindings } from "./titles.ts";
import { downstreamOf, nodesLike, type Place, sourcesOf, upstreamOf } from "./wiring.ts";
import { doubtNotices, nameOf } from "./workflow_notices.ts";

/** What a reading needs of a workflow. */
export type Readable = Pick<OwnWorkflow, "graph" | "follows_wiring" | "bindings">;

/** What the studio makes of a workflow. */
export interface Reading extends Stages {
  readonly bindings: readonly Binding[];
  readonly rate?: FoundRate;
  /** While there are any, nothing is sent: the render would have the wrong words or the wrong length. */
  readonly unknowns: readonly Notice[];
  /** A host's description of its nodes may yet remove them. */
  readonly awaitsHost: boolean;
  /** What was decided and might be wrong. */
  readonly doubts: readonly Notice[];
}

const NO_HOST: NodeSchemas = new Map();
const SEEDS = ["seed", "noise_seed"];

/** For each role, what the filmmaker chose counts first, then the nodes' titles, then the wiring. */
export function readWorkflow(workflow: Readable, schemas = NO_HOST): Reading {
  const { follows_wiring: followsWiring = false, bindings: choices = {} } = workflow;
  const named = namedRoughly(namedByHost(workflow.graph as Graph, schemas));
  const whole = followsWiring ? withSwitchesThrown(named) : named;
  const outputs = choices.output?.map(({ node }) => node) ?? rankedOutputs(whole);
  // Its switches may leave every saver with nothing to save.
  const { output, graph, isFirstRun } = oneRun(
    whole,
    outputs.length > 0 ? outputs : rankedOutputs(named),
    followsWiring,
  );

  const chosen = Object.entries(choices).flatMap(([role, places]) => places.map((place) => ({ role, ...place })))
    .filter(({ role, node }) => role !== "output" && Object.hasOwn(graph, node));
  const titled = titledBindings(graph, { forStudio: !followsWiring }).filter(({ role }) => role !== "output");
  const stages = stagesOf(graph, output, [...chosen, ...titled].filter(({ role }) => role === "length"));
  const loaded = findFiles(stages);
  const guides = [...loaded, ...titled, ...chosen].filter(({ role }) => role.startsWith("video")).map(({ node }) =>
    node
  );
  const rate = findRate(stages, guides);
  const prompts = findPrompts(stages);
  const join = followsWiring ? findJoin(stages) : undefined;
  const cut = followsWiring ? findCut(stages) : undefined;
  const length = join || cut ? [] : findLength(stages, rate);
  const trusted = titled.filter((binding) => isTrusted(binding, stages, rate, followsWiring));

  const found = (files: readonly Binding[]): Binding[] =>
    followsWiring
      ? [...prompts.bindings, ...findSeeds(graph), ...findSize(stages, files), ...length, ...files]
      : trusted.some(({ role }) => role === "length")
      ? []
      : length;
  const decide = (guessed: readonly Binding[]): Binding[] => overlaid(overlaid(guessed, trusted), chosen, choices);
  const files = decide(loaded).filter(({ role }) => /keyframe|performance|\d$/.test(role));
  const bindings = withScales(decide(found(files)), found(files));

  const has = (...roles: string[]): boolean => bindings.some(({ role }) => roles.includes(role));
  const name = (id: string) => nameOf(whole, id);
  const unknowns = [
    !has("prompt") && doubtNotices.prompt_unknown({ rivals: prompts.rivals.map(({ node }) => name(node)) }),
    !has("length", "seconds") &&
    doubtNotices.length_unknown({ join: join ? name(join) : undefined, cut: cut ? name(cut) : undefined }),
  ];
  const isGuessed = (role: string): boolean => !(role in choices) && !trusted.some((each) => each.role === role);
  const blanks = blanksLeft(graph, bindings, rate ? blankRates(graph) : []);
  const doubts = !followsWiring ? [] : [
    blanks.length > 0 && doubtNotices.blanks_left({ fields: blanks.map(({ node, input }) => `${node}.${input}`) }),
    isFirstRun && doubtNotices.first_run_alone({ samplers: stages.samplers.map(name) }),
    outputs.length > 1 && !isSameClip(whole, outputs) &&
    doubtNotices.output_chosen({ chosen: name(output), others: outputs.filter((id) => id !== output).map(name) }),
    ...sideBySide(graph, output).filter((id) => stages.sampled.has(id) && /image/i.test(graph[id].class_type))
      .slice(0, 1).map((id) => doubtNotices.side_by_side({ node: name(id) })),
    !has("seed") && doubtNotices.seed_unknown(),
    !(has("width") && has("height")) && doubtNotices.size_unknown(),
    ...isGuessed("prompt") ? prompts.passedOver.map((id) => doubtNotices.prompt_replaces({ node: name(id) })) : [],
    ...unboundLoaders(graph, output, bindings).map((id) => doubtNotices.loader_unbound({ node: name(id) })),
  ];
  return {
    ...stages,
    bindings,
    rate,
    awaitsHost: !join && !cut && prompts.rivals.length === 0 && unnamedNodes(graph).length > 0,
    unknowns: unknowns.filter((each) => each !== false),
    doubts: doubts.filter((each) => each !== false),
  };
}

interface Run {
  readonly output: string;
  readonly graph: Graph;
  readonly isFirstRun: boolean;
}

/** The likeliest saver that has one run of the model to save, or can be left with one, and all that then leads to it. */
function oneRun(whole: Graph, outputs: readonly string[], mayShorten: boolean): Run {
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
    const isChain = mayShorten && rivals.length > 1 && stages.lengths.filter(isPicture(graph)).length > 1;
    // A run at another rate is only a sketch for the next.
    const mayStandIn = !likeliest ||
      (bindings.some(({ role }) => role === "prompt") && rateOf(run) === rateOf(likeliest));
    if (!isChain && mayStandIn) return run;
    likeliest ??= run;
  }
  return likeliest ?? { output: outputs[0], graph: upstreamOf(whole, outputs[0]), isFirstRun: false };
}

/** Sound has a length of its own in the same run. */
function isPicture(graph: Graph): (length: Place) => boolean {
  return ({ node }) => !/LatentAudio/.test(graph[node].class_type);
}

/**
 * A node titled "length" may count seconds, and one titled "width" may feed only one of two stages. Such titles are
 * right about the node, and the wiring says what to put in it.
 */
function isTrusted(binding: Binding, stages: Stages, rate: FoundRate | undefined, followsWiring: boolean): boolean {
  const makers = stages.lengths.map(({ node }) => node);
  const after = downstreamOf(stages.graph, [binding.node]);
  const feedsModel = makers.some((node) => after.has(node));
  if (binding.role === "length") {
    const unit = unitOf(stages, binding, rate);
    return followsWiring
      ? !feedsModel && makers.includes(binding.node) && makers.length === 1
      : !feedsModel || unit !== "seconds";
  }
  return !followsWiring || !["width", "height"].includes(binding.role) || !feedsModel;
}

/** `over` takes the place of all that `under` has for the same role, or in the same place. Frames and seconds are one. */
function overlaid(under: readonly Binding[], over: readonly Binding[], cleared: object = {}): Binding[] {
  const roles = new Set([...over.map(({ role }) => role), ...Object.keys(cleared)]);
  if (over.some(({ role }) => role === "length")) roles.add("seconds");
  if (over.some(({ role }) => role === "seconds")) roles.add("length");
  const kept = under.filter((binding) =>
    !roles.has(binding.role) && !over.some((other) => isSamePlace(other, binding))
  );
  return [...new Map([...kept, ...over].map((each) => [`${each.role}\n${each.node}\n${each.input}`, each])).values()];
}

/** A side that was chosen or titled on a first stage is still that stage's share of the canvas. */
function withScales(bindings: readonly Binding[], found: readonly Binding[]): Binding[] {
  return bindings.map((binding) =>
    found.find((each) => each.role === binding.role && isSamePlace(each, binding)) ?? binding
  );
}

function isSamePlace(a: Place, b: Place): boolean {
  return a.node === b.node && a.input === b.input;
}

function findSeeds(graph: Graph): Binding[] {
  return nodesLike(graph, /sampler|noise|generat.*video|video.*generat/i)
    .flatMap((node) =>
      SEEDS.filter((input) => input in graph[node].inputs).map((input) => ({ role: "seed", node, input }))
    );
}

/** An author may save the same frames in two formats. */
function isSameClip(graph: Graph, outputs: readonly string[]): boolean {
  const sources = outputs.map((id) =>
    sourcesOf(graph, [id]).slice(1).filter((each) => graph[each].class_type !== "CreateVideo")
  );
  return new Set(sources.map((ids) => ids.sort().join())).size === 1;
}

/** The loaders that will still be read once the Shot's values have taken the place of what they fed. */
function unboundLoaders(graph: Graph, output: string, bindings: readonly Binding[]): string[] {
  const cut = Object.fromEntries(
    Object.entries(graph).map(([id, node]) => {
      const kept = Object.entries(node.inputs).filter(([input]) =>
        !bindings.some((each) => isSamePlace(each, { node: id, input }))
      );
      return [id, { ...node, inputs: Object.fromEntries(kept) }];
    }),
  );
  return fileLoaders(upstreamOf(cut, output)).filter((id) =>
    !bindings.some(({ role, node }) => node === id && mediumOf(role))
  );
}
