import { isDeepStrictEqual } from "node:util";
import { type Graph, isLink } from "../../graphs/graph.ts";
import type { Binding } from "../roles.ts";
import { numberAt } from "../values.ts";
import { downstreamOf, nodesLike, sourcesOf } from "../wiring.ts";
import { sideInput, type Stages } from "./stages.ts";

const SIDES = ["width", "height"] as const;
const ENLARGES_LATENT = /LatentUp(sampler|scaleBy)/i;
const RESHAPES =
  /upscal|scale|resize|super.?res|concat(?!AV)|concanate|stitch|crop(?!Guides)|pad|interpolat|VFI|RIFE|batch/i;

/**
 * The canvas goes to the model's nodes, less any enlarging between its stages, and to whatever sizes a Keyframe on its
 * way there, which would else crop it to the author's shape first.
 */
export function findSize({ graph, lengths, sampled }: Stages, files: readonly Binding[]): Binding[] {
  const makers = new Set(lengths.map(({ node }) => node));
  const framing = downstreamOf(graph, files.filter(({ role }) => /keyframe|video/.test(role)).map(({ node }) => node));
  const isSized = (node: string): boolean => SIDES.every((side) => sideInput(graph, node, side));
  const wiresOf = (node: string): unknown[] => SIDES.map((side) => graph[node].inputs[sideInput(graph, node, side)!]);
  // A guide that is loaded or drawn at the model's size has to follow it.
  const leaderOf = (node: string): string | undefined =>
    [...makers].find((maker) => wiresOf(maker).every(isLink) && isDeepStrictEqual(wiresOf(maker), wiresOf(node)));
  const isResizer = (node: string): boolean =>
    (framing.has(node) || sampled.has(node)) && /scale|resize/i.test(graph[node].class_type) &&
    SIDES.some((side) => numberAt(graph, { node, input: sideInput(graph, node, side)! }) !== 0);
  const sized = Object.keys(graph).filter(isSized);
  // With no size of its own the model takes a picture's, and resizing a second picture to match that sets nothing.
  const isMeasured = (node: string): boolean =>
    wiresOf(node).some((wire) =>
      isLink(wire) && sourcesOf(graph, [wire[0]]).some((id) => /ScaleToTotalPixels/.test(graph[id].class_type))
    );
  const resizers = sized.filter(isResizer);
  if (!sized.some((node) => makers.has(node)) && resizers.every(isMeasured)) return [];
  return sized.filter((node) => makers.has(node) || resizers.includes(node) || leaderOf(node)).flatMap((node) => {
    const maker = makers.has(node) ? node : resizers.includes(node) ? undefined : leaderOf(node);
    const scale = maker ? enlargement(graph, maker) : 1;
    return SIDES.map((role) => ({ role, node, input: sideInput(graph, node, role)!, ...scale !== 1 && { scale } }));
  });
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
