import { isDeepStrictEqual } from "node:util";
import { type Graph, isLink } from "../../graphs/graph.ts";
import type { Binding } from "../roles.ts";
import { numberAt, valueAt } from "../values.ts";
import { downstreamOf, linksOf, type Place, sourcesOf } from "../wiring.ts";
import type { FoundRate } from "./rate.ts";
import { pathFromSamplers, sideInput, type Stages } from "./stages.ts";

const SECONDS = /^((duration|length|video)_)?seconds$|^duration_s(ec)?$/;
const PARTED = /chunk|segment|shot|clips|loop|timeline/;
const JOINS = /batch|concat(?!AV)|extend|merge|blend|join|overlap/i;
const APPENDS = /^Image.?Batch(Multi|Extend.*)?$|BatchImages|MakeImageBatch|MergeImages|batchAnything/;
const LOOPS = /(for|while|start|end).?loop/i;

/** Nodes that keep a range of frames, with their fields for where it starts and how many it has. */
export const RANGES = new Map([
  ["ImageFromBatch", ["batch_index", "length"]],
  ["ImageFromBatch+", ["start", "length"]],
  ["GetImageRangeFromBatch", ["start_index", "num_frames"]],
]);
const KEPT_TIME = /duration|^(target|keep)_frames$|^frame_count$/;
/** Authors drop the first latent frame, which a VAE may spoil, and type a count such as 4096 for "the rest". */
const [SPOILT_FRAMES, ALL_FRAMES] = [8, 999];

/** The number of frames that the workflow was saved with. */
export function savedLength({ graph, lengths }: Stages): number | undefined {
  return lengths.map((place) => numberAt(graph, place)).find(Boolean);
}

/**
 * The frames go straight to the model's nodes, so no arithmetic or unit stands between. The field that the author types
 * in is set too, in frames or in seconds, for whatever else draws on it.
 */
export function findLength(stages: Stages, rate: FoundRate | undefined): Binding[] {
  const { graph, lengths } = stages;
  if (lengths.length === 0) return findSeconds(graph);
  const fields = lengths.flatMap((place) => {
    return (valueAt(graph, place)?.fields ?? []).flatMap((field) => {
      const role = unitOf(stages, field, rate);
      return role ? [{ role, ...field }] : [];
    });
  });
  return [
    ...[...lengths, ...lengths.flatMap((place) => twins(graph, place))].map((place) => ({ role: "length", ...place })),
    ...fields,
  ];
}

/** The field of the one node that is given a size and a time in seconds, unless it also counts parts of the clip. */
function findSeconds(graph: Graph): Binding[] {
  const found = Object.entries(graph).flatMap(([node, { class_type, inputs }]) => {
    const names = Object.keys(inputs);
    if (!sideInput(graph, node, "width") || /load/i.test(class_type) || names.some((name) => PARTED.test(name))) {
      return [];
    }
    return names.filter((input) => SECONDS.test(input)).map((input) => ({ role: "seconds", node, input }));
  });
  return found.length === 1 ? found : [];
}

/** Whether a field that the length is worked out from counts frames or seconds, going by the values as saved. */
export function unitOf(stages: Stages, field: Place, rate: FoundRate | undefined): "length" | "seconds" | undefined {
  if (rate?.fields.some(({ node }) => node === field.node) && !stages.lengths.some(({ node }) => node === field.node)) {
    return undefined;
  }
  const share = (numberAt(stages.graph, field) ?? NaN) / (savedLength(stages) ?? NaN);
  const isNear = (ratio: number): boolean => ratio > 0.7 && ratio < 1.4;
  return isNear(share) ? "length" : isNear(share * (rate?.fps ?? NaN)) ? "seconds" : undefined;
}

/** Other inputs on the same wire, and other counts of frames that were typed to match. */
function twins(graph: Graph, { node, input }: Place): Place[] {
  const given = graph[node].inputs[input];
  return Object.entries(graph).flatMap(([id, { inputs }]) =>
    Object.keys(inputs)
      .filter((name) => isDeepStrictEqual(inputs[name], given) && (isLink(given) || /frames$|^length$/.test(name)))
      .map((name) => ({ node: id, input: name }))
  );
}

/** A node that keeps a part of the run that was chosen for one clip, so that the length asked for is not the clip's. */
export function findCut(stages: Stages): string | undefined {
  const { graph, output, samplers, sampled, lengths } = stages;
  const following = lengths.flatMap((place) => twins(graph, place));
  return pathFromSamplers(graph, output, new Set(samplers)).find((node) => {
    if (sampled.has(node) && isTrimmedToTime(stages, node)) return true;
    const [start, count] = RANGES.get(graph[node].class_type) ?? [];
    if (!start || !sampled.has(node)) return false;
    const kept = graph[node].inputs[count];
    const isFixed = typeof kept === "number" && kept > 0 && kept < ALL_FRAMES &&
      !following.some((place) => place.node === node);
    const first = numberAt(graph, { node, input: start }) ?? 0;
    return isFixed || first < 0 || first > SPOILT_FRAMES;
  });
}

/** Whether a node trims the frames to a time of its own, which neither the run nor its length decides. */
function isTrimmedToTime({ graph, sampled, lengths }: Stages, node: string): boolean {
  const input = Object.keys(graph[node].inputs).find((name) => KEPT_TIME.test(name));
  if (!input || !/trim|slice/i.test(graph[node].class_type)) return false;
  const given = graph[node].inputs[input];
  if (!isLink(given)) return typeof given === "number" && given > 0;
  const typed = lengths.flatMap((place) => valueAt(graph, place)?.fields ?? []).map((field) => field.node);
  return !sourcesOf(graph, [given[0]]).some((id) => sampled.has(id) || typed.includes(id));
}

/** A node that joins a run of the model to another, or to footage, so that no one length is the clip's. */
export function findJoin({ graph, output, samplers, sampled, lengths }: Stages): string | undefined {
  const isSaved = (id: string): boolean => pathFromSamplers(graph, output, new Set(samplers)).includes(id);
  const after = samplers.map((id) => downstreamOf(graph, [id]).add(id));
  const runsBehind = (source: string): string => after.map((each) => Number(each.has(source))).join("");
  return Object.keys(graph).find((id) => {
    const { class_type } = graph[id];
    if (LOOPS.test(class_type)) return true;
    if (!JOINS.test(class_type) || !sampled.has(id)) return false;
    const unsampled = linksOf(graph[id]).map(([, [source]]) => source).filter((source) => !sampled.has(source));
    const isFootage = (source: string): boolean => /Load.?Video/.test(graph[source].class_type);
    if (APPENDS.test(class_type) && sourcesOf(graph, unsampled).some(isFootage)) return true;
    const runs = linksOf(graph[id]).filter(([input]) => !/audio|mask|positive|negative/.test(input))
      .map(([, [source]]) => runsBehind(source)).filter((behind) => behind.includes("1"));
    // Pieces of one run are joined to make it loop, or play back and forth.
    return APPENDS.test(class_type) && runs.length > 1 && isSaved(id) || new Set(runs).size > 1 && lengths.length > 1;
  });
}
