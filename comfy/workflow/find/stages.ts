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
export const LENGTH = /^(length|frames_number|frame_count|video_length|((num|video|total|duration)_)?frames)$/;
const MAKES_FRAMES = /Empty.*(Latent|Embeds)|To.?Video|Vid(eo)?.*(Encode|Embeds|Latent|Sampler|Generat)/i;
/** These count frames that they are given, or steps of a sound. */
const HANDLES_FRAMES = /load|batch|interpolat|VFI|MMAudio/i;
/** These limit a run that otherwise goes on, window after window, for as long as its recording. */
const FOLLOWS_SPEECH = /^MultiTalkWav2VecEmbeds$/;

/** Not a node that only chooses one, nor an upsampler, nor one that parts a voice from its music. */
export const SAMPLER = /(?<!up|re|RoFormer)sampler(?!.?(select|config|setting|euler|dpm|lcm|lms))/i;

export function stagesOf(graph: Graph, output: string, boundLengths: readonly Place[]): Stages {
  const lengthOf = (node: string): Place[] =>
    Object.entries(graph[node].inputs)
      .filter(([name, given]) => LENGTH.test(name) && (name !== "frames" || !Array.isArray(given)))
      .slice(0, 1).map(([input]) => ({ node, input }));
  const isMaker = (node: string): boolean =>
    (MAKES_FRAMES.test(graph[node].class_type) || !!sideInput(graph, node, "width")) &&
    !HANDLES_FRAMES.test(graph[node].class_type);
  const lengths = [Object.keys(graph).filter(isMaker), nodesLike(graph, FOLLOWS_SPEECH)]
    .map((nodes) => nodes.flatMap(lengthOf)).find((found) => found.length > 0) ?? boundLengths;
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
  return sourcesOf(others, [id], isPictureInput);
}

/** Whether an input is one by which frames are handed on. */
export function isPictureInput(input: string): boolean {
  return /video|image|frames|samples|latent|any|^input$/.test(input) && !/ref|audio|num_/.test(input);
}

/** The places where a run is given its number of frames. Sound has a length of its own in the same run. */
export function runLengths({ graph, lengths }: Stages): Place[] {
  return lengths.filter(({ node }) => !/LatentAudio/.test(graph[node].class_type));
}

/** A node's input for one side of a picture, such as `width` or `resize_type.width`. */
export function sideInput(graph: Graph, node: string, side: "width" | "height"): string | undefined {
  const spellings = new RegExp(`^(\\w+\\.|generation_|target_|custom_|video_)?${side}$`);
  return Object.keys(graph[node].inputs).find((input) => spellings.test(input));
}
