import type { Graph } from "../../graphs/graph.ts";
import { downstreamOf, nodesLike, type Place, sourcesOf } from "../wiring.ts";

/** The landmarks of a graph that makes a video, from which its inputs are found. */
export interface Stages {
  /** Only what leads to the output. */
  readonly graph: Graph;
  readonly output: string;
  /** Where a model is told how many frames to make. */
  readonly lengths: readonly Place[];
  /** The samplers that work on those frames, and not on a still. */
  readonly samplers: readonly string[];
  /** All that draws on them. */
  readonly sampled: ReadonlySet<string>;
}

export const RATE = ["fps", "frame_rate", "framerate"];
export const LENGTH = /^(length|num_frames|frames_number|frame_count|video_length|video_frames|total_frames|frames)$/;
const MAKES_FRAMES = /Empty.*(Latent|Embeds)|To.?Video|Vid(eo)?.*(Encode|Embeds|Latent|Sampler|Generat)/i;
const HANDLES_FRAMES = /load|batch|interpolat|VFI/i;

/** Not a node that only chooses one, nor an upsampler. */
export const SAMPLER = /(?<!up|re)sampler(?!.?(select|config|setting|euler|dpm|lcm|lms))/i;

export function stagesOf(graph: Graph, output: string, boundLengths: readonly Place[]): Stages {
  const found = Object.keys(graph).flatMap((node) => {
    const { class_type, inputs } = graph[node];
    const isMaker = (MAKES_FRAMES.test(class_type) || sideInput(graph, node, "width")) &&
      !HANDLES_FRAMES.test(class_type);
    const input = Object.keys(inputs).find((name) =>
      LENGTH.test(name) && (name !== "frames" || !Array.isArray(inputs[name]))
    );
    return isMaker && input ? [{ node, input }] : [];
  });
  const lengths = found.length > 0 ? found : boundLengths;
  const makers = lengths.map(({ node }) => node);
  const after = downstreamOf(graph, makers);
  const all = nodesLike(graph, SAMPLER);
  const onFrames = all.filter((id) => after.has(id) || makers.includes(id));
  // With no length to go by, every sampler counts. A node that does everything is its own sampler.
  const samplers = onFrames.length > 0 ? onFrames : lengths.length > 0 ? makers : all;
  return { graph, output, lengths, samplers, sampled: downstreamOf(graph, samplers) };
}

/** A node and those that its frames passed through since they were last sampled. */
export function pathFromSamplers(graph: Graph, id: string, samplers: ReadonlySet<string>): string[] {
  if (samplers.has(id) || !Object.hasOwn(graph, id)) return [];
  const others = Object.fromEntries(Object.entries(graph).filter(([each]) => !samplers.has(each)));
  const isPicture = (input: string): boolean =>
    /video|image|frames|samples|latent|any|^input$/.test(input) && !/ref|audio|num_/.test(input);
  return sourcesOf(others, [id], isPicture);
}

/** A node's input for one side of a picture, such as `width` or `resize_type.width`. */
export function sideInput(graph: Graph, node: string, side: "width" | "height"): string | undefined {
  const spellings = new RegExp(`^(\\w+\\.|generation_|target_|custom_|video_)?${side}$`);
  return Object.keys(graph[node].inputs).find((input) => spellings.test(input));
}
