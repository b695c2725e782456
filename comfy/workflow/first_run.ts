import { type Graph, type GraphNode, isLink, type Link } from "../graphs/graph.ts";
import { pathFromSamplers, stagesOf } from "./find/stages.ts";
import { copyOf, linksOf, type Nodes, sourcesOf, usesOf } from "./wiring.ts";

/** Nodes that put clips end to end. One whose order is not known here is left, and nothing is sent. */
const JOINERS =
  /^(ImageBatch(Multi|ExtendWithOverlap)?|BatchImagesNode|ImpactMakeImageBatch|VHS_MergeImages|CrossFadeImages(Multi)?|LTXVExtendSampler)$/;
/** Their input for the clip that plays first. */
const PLAYS_FIRST = /^(images?_?1|images\.image0|images_A|source_images|samples1|audio1|latents)$/;
const ENDS_LOOP = /forLoop(End|Close)$/i;
const TAKES_PART = /range|select|split|slice|cut|trim(?!VideoLatent)|FromBatch|pick|last|first|reverse/i;

/** A graph that chained runs of its model, with the first wired straight to all that came after the chain. */
export interface FirstRun {
  readonly graph: Graph;
  /** The samplers of the runs that went on from it. */
  readonly later: ReadonlySet<string>;
}

/** A Shot has one prompt and one length, and only the first of a chain of runs is certain to start where it does. */
export function firstRunOf(graph: Graph): FirstRun {
  const nodes = copyOf(graph);
  const later = new Set<string>();
  const joins = Object.keys(graph).filter((id) => isJoiner(graph[id]) || ENDS_LOOP.test(graph[id].class_type));
  if (joins.length === 0) return { graph, later };
  const samplers = new Set(stagesOf(graph, "", []).samplers);
  const runsBehind = (id: string): string[] => sourcesOf(nodes, [id]).filter((each) => samplers.has(each));
  // Loops go first, and their insides with them. A join draws on more than any that it follows.
  const depths = new Map(joins.map((id) => [id, isJoiner(graph[id]) ? sourcesOf(graph, [id]).length : 0]));

  for (const id of joins.sort((a, b) => depths.get(a)! - depths.get(b)!)) {
    const uses = usesOf(nodes, id).map((use) => ({ ...use, first: firstClip(nodes, id, use.slot) }));
    const kept = new Set(uses.flatMap(({ first }) => first ? runsBehind(first[0]) : []));
    const dropped = runsBehind(id).filter((sampler) => !kept.has(sampler));
    if (kept.size === 0 || dropped.length === 0) continue;
    // An author may keep only a few frames of one run, to begin another with.
    const isWhole = ([source]: Link): boolean =>
      !pathFromSamplers(nodes, source, samplers).some((each) => TAKES_PART.test(nodes[each].class_type));
    if (!uses.every(({ first }) => first && isWhole(first))) continue;
    for (const { node, input, first } of uses) nodes[node].inputs[input] = first;
    dropped.forEach((sampler) => later.add(sampler));
  }
  return { graph: nodes, later };
}

function isJoiner({ class_type, inputs }: GraphNode): boolean {
  return JOINERS.test(class_type) || (class_type === "LatentConcat" && inputs.dim === "t") ||
    (class_type === "AudioConcat" && inputs.direction === "after");
}

/** What a join's output begins with. For a loop, that is what the output would be if it never went round. */
function firstClip(nodes: Nodes, id: string, slot: number): Link | undefined {
  const links = linksOf(nodes[id]);
  if (isJoiner(nodes[id])) return links.find(([input]) => PLAYS_FIRST.test(input))?.[1];
  const start = links.find(([input]) => /^(flow|open_node_link)$/.test(input))?.[1][0];
  const { inputs } = nodes[start ?? ""] ?? {};
  const initial = inputs?.[`initial_value_${slot}`] ?? inputs?.[`initial_value${slot + 1}`];
  return isLink(initial) ? initial : undefined;
}
