import { isDeepStrictEqual } from "node:util";
import { type Graph, isLink } from "../../graphs/graph.ts";
import type { Binding } from "../roles.ts";
import { numberAt } from "../values.ts";
import { downstreamOf, nodesLike } from "../wiring.ts";
import { sideInput, type Stages } from "./stages.ts";

const SIDES = ["width", "height"] as const;
/** Nodes that set a run's size, and leave its length to a recording. */
const MAKES_WINDOWS = /ImageToVideo(MultiTalk|Skyreels)/;
const ENLARGES_LATENT = /LatentUp(sampler|scaleBy)/i;
/** A guide that shrinks the latent for a first stage. */
const SHRINKS_LATENT = /^LTXDirectorGuide$/;
/** Nodes that size a picture with no sides to set. Core's plain resizer takes their place. */
export const KEEPS_SHAPE = /^ImageScaleTo(TotalPixels|MaxDimension)$/;
const RESHAPES =
  /upscal|scale|resize|super.?res|concat(?!AV)|concanate|stitch|crop(?!Guides)|pad|interpolat|VFI|RIFE|batch/i;

/**
 * The canvas goes to the model's nodes, less any enlarging between its stages, and to whatever sizes a Keyframe on its
 * way there, which would else crop it to the author's shape first.
 */
export function findSize({ graph, lengths, samplers, sampled }: Stages, files: readonly Binding[]): Binding[] {
  const makers = new Set([...lengths.map(({ node }) => node), ...nodesLike(graph, MAKES_WINDOWS), ...samplers]);
  const isSized = (node: string): boolean => SIDES.every((side) => sideInput(graph, node, side));
  // With no size of its own the model takes a picture's.
  const takesPictures = ![...makers].some(isSized);
  const frames = takesPictures ? /keyframe|video|picture/ : /keyframe|video/;
  const framing = downstreamOf(graph, files.filter(({ role }) => frames.test(role)).map(({ node }) => node));
  const wiresOf = (node: string): unknown[] => SIDES.map((side) => graph[node].inputs[sideInput(graph, node, side)!]);
  // A guide that is loaded or drawn at the model's size has to follow it.
  const leaderOf = (node: string): string | undefined =>
    [...makers].find((maker) => wiresOf(maker).every(isLink) && isDeepStrictEqual(wiresOf(maker), wiresOf(node)));
  const isResizer = (node: string): boolean =>
    (framing.has(node) || sampled.has(node)) && /scale|resize/i.test(graph[node].class_type) &&
    SIDES.some((side) => numberAt(graph, { node, input: sideInput(graph, node, side)! }) !== 0);
  const sized = Object.keys(graph).filter(isSized);
  const shapers = takesPictures ? nodesLike(graph, KEEPS_SHAPE).filter((node) => framing.has(node)) : [];
  const resizers = [...sized.filter(isResizer), ...shapers];
  if (takesPictures && resizers.every((node) => sampled.has(node))) return [];
  const isBound = (node: string): boolean => makers.has(node) || resizers.includes(node) || !!leaderOf(node);
  return [...sized.filter(isBound), ...shapers].flatMap((node) => {
    const maker = makers.has(node) ? node : resizers.includes(node) ? undefined : leaderOf(node);
    const scale = maker ? enlargement(graph, maker) * shrinkage(graph, maker) : 1;
    return SIDES.map((role) => ({
      role,
      node,
      input: sideInput(graph, node, role) ?? role,
      ...scale !== 1 && { scale },
    }));
  });
}

function shrinkage(graph: Graph, node: string): number {
  const after = downstreamOf(graph, [node]);
  return nodesLike(graph, SHRINKS_LATENT).filter((id) => after.has(id))
    .reduce((scale, id) => scale * (numberAt(graph, { node: id, input: "scale_by" }) ?? 1), 1);
}

/** How many times a latent is enlarged after this node. LTX's upsamplers say by how much only in their files' names. */
export function enlargement(graph: Graph, node: string): number {
  const after = downstreamOf(graph, [node]);
  return nodesLike(graph, ENLARGES_LATENT).filter((id) => after.has(id)).reduce((scale, id) => {
    const [loader] = [graph[id].inputs.upscale_model].flat();
    const file = String(graph[String(loader)]?.inputs.model_name);
    const named = /temporal/.test(file) ? 1 : Number(/x(\d(\.\d)?)/.exec(file)?.[1] ?? 2);
    return scale * (numberAt(graph, { node: id, input: "scale_by" }) ?? named);
  }, 1);
}

/** Whether the decoded frames are resized, or their number changed, on their way to the saver. */
export function isReshaped({ graph, sampled }: Stages): boolean {
  const decoded = downstreamOf(graph, nodesLike(graph, /decode/i).filter((id) => sampled.has(id)));
  return nodesLike(graph, RESHAPES).some((id) => decoded.has(id));
}
