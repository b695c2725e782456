import type { OwnWorkflow } from "../../core/model/profile.ts";
import type { Notice } from "../../notices/notice.ts";
import type { Graph } from "../graphs/graph.ts";
import type { NodeSchemas } from "../preflight/node_schema.ts";
import { withoutComparisons } from "./comparisons.ts";
import { doubtNotices } from "./doubt_notices.ts";
import { namedByHost, namedRoughly, unnamedNodes } from "./editor/widgets.ts";
import { blankRates, blanksLeft, isTemplate } from "./find/blanks.ts";
import { fileLoaders, findFiles } from "./find/files.ts";
import { findCut, findJoin, findLength, unitOf } from "./find/length.ts";
import { rankedOutputs, sideBySide } from "./find/output.ts";
import { findPrompts } from "./find/prompt.ts";
import { findRate, type FoundRate } from "./find/rate.ts";
import { findSize } from "./find/size.ts";
import { soleFiles, spareFiles } from "./find/spare_files.ts";
import { sideInput, type Stages, stagesOf } from "./find/stages.ts";
import { nameOf } from "./node_names.ts";
import { oneRun } from "./one_run.ts";
import { type Binding, mediumOf } from "./roles.ts";
import { withSwitchesThrown } from "./switches.ts";
import { isTimeline, withTimelinesEmptied } from "./timelines.ts";
import { titledBindings } from "./titles.ts";
import { downstreamOf, isSamePlace, linksOf, nodesLike, type Place, sourcesOf, upstreamOf } from "./wiring.ts";

/** What a reading needs of a workflow. */
export type Readable = Pick<OwnWorkflow, "graph" | "follows_wiring" | "bindings">;

/** What the studio makes of a workflow. */
export interface Reading extends Stages {
  readonly bindings: readonly Binding[];
  readonly rate?: FoundRate;
  /** Loaders of what no Shot has, which are cut out. */
  readonly spare: readonly string[];
  /** It has blanks for its author's script to fill in. */
  readonly isTemplate: boolean;
  /** While there are any, nothing is sent: the render would have the wrong words or the wrong length. */
  readonly unknowns: readonly Notice[];
  /** A host's description of its nodes may yet remove them. */
  readonly awaitsHost: boolean;
  /** What was decided and might be wrong. */
  readonly doubts: readonly Notice[];
}

const NO_HOST: NodeSchemas = new Map();
const SEEDS = ["seed", "noise_seed", "base_seed"];

/** For each role, what the filmmaker chose counts first, then the nodes' titles, then the wiring. */
export function readWorkflow(workflow: Readable, schemas = NO_HOST): Reading {
  const { follows_wiring: followsWiring = false, bindings: choices = {} } = workflow;
  const named = namedRoughly(namedByHost(workflow.graph as Graph, schemas));
  const whole = followsWiring ? withTimelinesEmptied(withSwitchesThrown(named)) : named;
  const outputs = choices.output?.map(({ node }) => node) ?? rankedOutputs(whole);
  // Its switches may leave every saver with nothing to save.
  const run = oneRun(whole, outputs.length > 0 ? outputs : rankedOutputs(named), followsWiring);
  const { output, isFirstRun } = run;
  const graph = followsWiring ? withoutComparisons(run.graph, output) : run.graph;

  const chosen = Object.entries(choices).flatMap(([role, places]) => places.map((place) => ({ role, ...place })))
    .filter(({ role, node }) => role !== "output" && Object.hasOwn(graph, node));
  const titled = titledBindings(graph, { forStudio: !followsWiring }).filter(({ role }) => role !== "output");
  const stages = stagesOf(graph, output, [...chosen, ...titled].filter(({ role }) => role === "length"));
  const purposed = findFiles(stages);
  const assumed = followsWiring ? soleFiles(stages, [...purposed, ...titled, ...chosen]) : [];
  const loaded = [...purposed, ...assumed];
  const guides = [...loaded, ...titled, ...chosen].filter(({ role }) => role.startsWith("video"))
    .map(({ node }) => node);
  const rate = findRate(stages, guides);
  const prompts = findPrompts(stages);
  const join = followsWiring ? findJoin(stages) : undefined;
  const cut = followsWiring ? findCut(stages) : undefined;
  const length = join || cut ? [] : findLength(stages, rate);
  const trusted = titled.filter((binding) => isTrusted(binding, stages, rate, followsWiring))
    .filter((binding) => !followsWiring || binding.role !== "prompt" || feedsAll(graph, binding, prompts.bindings));

  const found = (files: readonly Binding[]): Binding[] =>
    followsWiring
      ? [...prompts.bindings, ...findSeeds(stages), ...findSize(stages, files), ...length, ...files]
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
    doubtNotices.length_unknown({
      join: join ? name(join) : undefined,
      cut: cut ? name(cut) : undefined,
      footage: guides.map(name)[0],
    }),
  ];
  const isGuessed = (role: string): boolean => !(role in choices) && !trusted.some((each) => each.role === role);
  const hasBlanks = isTemplate(graph, bindings);
  const filled = withValuesIn(graph, output, bindings);
  const blanks = hasBlanks ? blanksLeft(filled, rate ? blankRates(graph) : []) : [];
  const unbound = fileLoaders(filled).filter((id) => !bindings.some(({ role, node }) => node === id && mediumOf(role)));
  const spare = followsWiring ? spareFiles(stages, filled, unbound) : [];
  const compared = sideBySide(run.graph, output).filter((id) => !Object.hasOwn(graph, id));
  const doubts = !followsWiring ? [] : [
    blanks.length > 0 && doubtNotices.blanks_left({ fields: blanks.map(({ node, input }) => `${node}.${input}`) }),
    isFirstRun && doubtNotices.first_run_alone({ samplers: stages.samplers.map(name) }),
    outputs.length > 1 && !isSameClip(whole, outputs) &&
    doubtNotices.output_chosen({ chosen: name(output), others: outputs.filter((id) => id !== output).map(name) }),
    ...sideBySide(graph, output).filter((id) => stages.sampled.has(id) && /image/i.test(graph[id].class_type))
      .slice(0, 1).map((id) => doubtNotices.side_by_side({ node: name(id) })),
    compared.length > 0 && doubtNotices.comparison_dropped({ nodes: compared.map(name) }),
    ...Object.keys(graph).filter((id) => isTimeline(graph[id]))
      .map((id) => doubtNotices.timeline_emptied({ node: name(id) })),
    !has("seed") && doubtNotices.seed_unknown(),
    !(has("width") && has("height")) && doubtNotices.size_unknown(),
    ...isGuessed("prompt") ? prompts.passedOver.map((id) => doubtNotices.prompt_replaces({ node: name(id) })) : [],
    ...assumed.filter(({ role }) => isGuessed(role))
      .map(({ role, node }) => doubtNotices.loader_assumed({ role, node: name(node) })),
    spare.length > 0 && doubtNotices.loaders_dropped({ nodes: spare.map(name) }),
    ...unbound.filter((id) => !spare.includes(id)).map((id) => doubtNotices.loader_unbound({ node: name(id) })),
  ];
  return {
    ...stages,
    bindings,
    rate,
    spare,
    isTemplate: hasBlanks,
    awaitsHost: !join && !cut && prompts.rivals.length === 0 && unnamedNodes(graph).length > 0,
    unknowns: unknowns.filter((each) => each !== false),
    doubts: doubts.filter((each) => each !== false),
  };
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
  if (!followsWiring || (binding.role !== "width" && binding.role !== "height")) return true;
  // The size that a clip is enlarged to afterwards is also called its width.
  const isSized = makers.some((node) => sideInput(stages.graph, node, "width"));
  return !feedsModel && (makers.includes(binding.node) || !isSized);
}

/** Whether a field titled as the prompt reaches every prompt that was found, with no wire that could overrule it. */
function feedsAll(graph: Graph, { node }: Place, found: readonly Binding[]): boolean {
  const after = linksOf(graph[node]).length === 0 ? downstreamOf(graph, [node]) : new Set();
  return found.every((place) => place.role !== "prompt" || place.node === node || after.has(place.node));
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

function findSeeds({ graph, samplers }: Stages): Binding[] {
  return [...new Set([...nodesLike(graph, /sampler|noise|generat.*video|video.*generat/i), ...samplers])]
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

/** What is left of the author's once the Shot's values have taken the place of some inputs, and of all that fed them. */
function withValuesIn(graph: Graph, output: string, bindings: readonly Binding[]): Graph {
  const sounds = fileLoaders(graph, "audio");
  const isReplaced = ({ role, node }: Binding, id: string): boolean =>
    node === id && mediumOf(role) === "audio" && sounds.includes(id);
  const cut = Object.fromEntries(
    Object.entries(graph).map(([id, node]) => {
      const kept = Object.entries(node.inputs).filter(([input]) =>
        !bindings.some((each) => isSamePlace(each, { node: id, input }) || isReplaced(each, id))
      );
      return [id, { ...node, inputs: Object.fromEntries(kept) }];
    }),
  );
  return upstreamOf(cut, output);
}
