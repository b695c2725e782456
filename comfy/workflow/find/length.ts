import { isDeepStrictEqual } from "node:util";
import { FPS } from "../../../media/frame_time.ts";
import { type Graph, isLink } from "../../graphs/graph.ts";
import type { Binding } from "../roles.ts";
import { numberAt, valueAt } from "../values.ts";
import { downstreamOf, linksOf, type Place, sourcesOf } from "../wiring.ts";
import { blankRates } from "./blanks.ts";
import { pathFromSamplers, RATE, type Stages } from "./stages.ts";

const INTERPOLATES = /interpolat|VFI|RIFE/i;
const MULTIPLIER = ["multiplier", "interpolation_factor", "multiply", "factor"];
const JOINS = /batch|concat(?!AV)|extend|merge|blend|join|overlap/i;
const APPENDS = /^Image.?Batch(Multi|Extend.*)?$|BatchImages|MakeImageBatch|MergeImages/;
const LOOPS = /(for|while|start|end).?loop/i;

/** Nodes that keep a range of frames, with their fields for where it starts and how many it has. */
const RANGES = new Map([
  ["ImageFromBatch", ["batch_index", "length"]],
  ["ImageFromBatch+", ["start", "length"]],
  ["GetImageRangeFromBatch", ["start_index", "num_frames"]],
]);
/** Authors drop the first latent frame, which a VAE may spoil, and type a count such as 4096 for "the rest". */
const [SPOILT_FRAMES, ALL_FRAMES] = [8, 999];

/** The rate at which the model's frames will be played, and where the workflow says so. */
export interface FoundRate {
  readonly fps: number;
  readonly fields: readonly Place[];
}

/** The saved rate, less any frames that are drawn in between after the model. `guides` load a Shot's own clips. */
export function findRate({ graph, output, sampled }: Stages, guides: readonly string[]): FoundRate | undefined {
  const chain = sourcesOf(graph, [output], (input) => /video|image|frames|any/.test(input))
    .filter((id) => sampled.has(id));
  const placeOf = (node: string, names: readonly string[]): Place[] =>
    names.filter((input) => input in graph[node].inputs).map((input) => ({ node, input }));
  const [saved] = chain.flatMap((node) => placeOf(node, RATE));
  const given = saved && graph[saved.node].inputs[saved.input];
  const isGuides = isLink(given) && /Video(Components|Info)/.test(graph[given[0]].class_type) &&
    sourcesOf(graph, [given[0]]).some((id) => guides.includes(id));
  // A model that is told its rate by the same blank as the saver makes whichever rate is filled in.
  const isOpen = blankRates(graph).some(({ node, input }) =>
    /Conditioning/.test(graph[node].class_type) && graph[node].inputs[input] === given
  );
  if (isOpen && !chain.some((id) => INTERPOLATES.test(graph[id].class_type))) return { fps: FPS, fields: [] };
  let fps = isGuides ? FPS : saved && numberAt(graph, saved);
  if (!fps) return undefined;

  for (const node of chain.filter((id) => INTERPOLATES.test(graph[id].class_type))) {
    const [times, from, to] = [MULTIPLIER, ["source_fps"], ["target_fps"]]
      .map((names) => placeOf(node, names).map((place) => numberAt(graph, place))[0]);
    fps /= times ?? (to ?? NaN) / (from ?? NaN);
  }
  // Sliders leave values such as 16.000000000000004.
  return fps >= 1 && fps <= 120
    ? { fps: Number(fps.toFixed(3)), fields: valueAt(graph, saved)?.fields ?? [] }
    : undefined;
}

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
    const [start, count] = RANGES.get(graph[node].class_type) ?? [];
    if (!start || !sampled.has(node)) return false;
    const kept = graph[node].inputs[count];
    const isFixed = typeof kept === "number" && kept > 0 && kept < ALL_FRAMES &&
      !following.some((place) => place.node === node);
    const first = numberAt(graph, { node, input: start }) ?? 0;
    return isFixed || first < 0 || first > SPOILT_FRAMES;
  });
}

/** A node that joins a run of the model to another, or to footage, so that no one length is the clip's. */
export function findJoin({ graph, samplers, sampled, lengths }: Stages): string | undefined {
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
    return new Set(runs).size > 1 && lengths.length > 1;
  });
}
