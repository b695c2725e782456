import type { Graph } from "../../graphs/graph.ts";
import type { Binding } from "../roles.ts";
import { numberAt } from "../values.ts";
import { downstreamOf, nodesLike } from "../wiring.ts";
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
  const isResizer = (node: string): boolean =>
    (framing.has(node) || sampled.has(node)) && /scale|resize/i.test(graph[node].class_type) &&
    SIDES.some((side) => numberAt(graph, { node, input: sideInput(graph, node, side)! }) !== 0);
  return Object.keys(graph).filter((node) => isSized(node) && (makers.has(node) || isResizer(node))).flatMap((node) => {
    const scale = makers.has(node) ? enlargement(graph, node) : 1;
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
