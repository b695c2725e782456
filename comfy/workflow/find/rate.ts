import { FPS } from "../../../media/frame_time.ts";
import type { Graph } from "../../graphs/graph.ts";
import { type Known, numberAt, valueAt } from "../values.ts";
import { nodesLike, type Place, sourcesOf } from "../wiring.ts";
import { isBlank } from "./blanks.ts";
import { RATE, type Stages } from "./stages.ts";

const INTERPOLATES = /interpolat|VFI|RIFE/i;
const MULTIPLIER = ["multiplier", "interpolation_factor", "multiply", "factor"];

/** Makers of frames that serve one model, with that model's rate. */
const OWN_RATES = [
  [/MiniMaxH3|^Wan22ImageToVideoLatent$/, 24],
  [/^Wan(Image|FirstLastFrame|Vace|SoundImage)ToVideo$/, 16],
] as const;

/** Nodes that measure a clip, with their outputs for the rate of its file and for the rate that it was loaded at. */
const MEASURES = new Map<string, { file?: number; loaded?: number }>([
  ["GetVideoComponents", { file: 2 }],
  ["VHS_VideoInfo", { file: 0, loaded: 5 }],
  ["VHS_VideoInfoSource", { file: 0 }],
  ["VHS_VideoInfoLoaded", { loaded: 0 }],
]);

/** The rate at which the model's frames will be played, and where the workflow says so. */
export interface FoundRate {
  readonly fps: number;
  readonly fields: readonly Place[];
}

/** The saved rate, less any frames that are drawn in between after the model. `guides` load a Shot's own clips. */
export function findRate(stages: Stages, guides: readonly string[]): FoundRate | undefined {
  const { graph, output, samplers, sampled } = stages;
  const chain = sourcesOf(graph, [output], (input) => /video|image|frames|any/.test(input))
    .filter((id) => sampled.has(id) || samplers.includes(id));
  const [saved] = chain.flatMap((node) => placesOf(graph, node, RATE));
  const isOpen = saved && isBlank(graph[saved.node].inputs[saved.input]) &&
    !chain.some((id) => INTERPOLATES.test(graph[id].class_type));
  const own = isOpen && ownRate(stages);
  if (own) return { fps: own, fields: [] };
  const known = passedRates(stages, guides);
  let fps = saved && numberAt(graph, saved, known);
  if (!fps) return undefined;

  for (const node of chain.filter((id) => INTERPOLATES.test(graph[id].class_type))) {
    const [times, from, to] = [MULTIPLIER, ["source_fps"], ["target_fps"]]
      .map((names) => placesOf(graph, node, names).map((place) => numberAt(graph, place, known))[0]);
    fps /= times ?? (to ?? NaN) / (from ?? NaN);
  }
  // Sliders leave values such as 16.000000000000004.
  return fps >= 1 && fps <= 120
    ? { fps: Number(fps.toFixed(3)), fields: valueAt(graph, saved, known)?.fields ?? [] }
    : undefined;
}

/** Whether the model is told the rate that its frames are saved at, however unusual that is. */
export function isToldRate({ graph, rate }: Stages & { readonly rate?: FoundRate }): boolean {
  return !!rate && nodesLike(graph, /Conditioning/).flatMap((node) => placesOf(graph, node, RATE))
    .some((place) => numberAt(graph, place) === rate.fps);
}

/** The rate to put in a saver's blank. A model that is told its rate by a blank makes whichever is filled in. */
function ownRate({ graph, lengths }: Stages): number | undefined {
  const [told] = nodesLike(graph, /Conditioning/).flatMap((node) => placesOf(graph, node, RATE));
  if (told) return isBlank(graph[told.node].inputs[told.input]) ? FPS : numberAt(graph, told);
  return OWN_RATES.find(([kind]) => lengths.some(({ node }) => kind.test(graph[node].class_type)))?.[1];
}

/** The rates that nodes hand on: that of a Shot's clip, and the one that a maker of frames was given. */
function passedRates({ graph, lengths }: Stages, guides: readonly string[]): Known {
  return ([node, slot]) => {
    if (lengths.some((maker) => maker.node === node)) {
      return placesOf(graph, node, RATE).map((place) => valueAt(graph, place))[0];
    }
    const { file, loaded } = MEASURES.get(graph[node].class_type) ?? {};
    const loader = sourcesOf(graph, [node]).find((id) => guides.includes(id));
    if (!loader || (slot !== file && slot !== loaded)) return undefined;
    return { value: slot === loaded && numberAt(graph, { node: loader, input: "force_rate" }) || FPS, fields: [] };
  };
}

function placesOf(graph: Graph, node: string, names: readonly string[]): Place[] {
  return names.filter((input) => input in graph[node].inputs).map((input) => ({ node, input }));
}
