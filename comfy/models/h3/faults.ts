import { feeding, type Graph, type GraphNode } from "../../rehearsal/graph.ts";
import { offSides, wrongEncoder } from "../../rehearsal/model_rehearsal.ts";
import { mangled, type NodeError } from "../../rehearsal/node_error.ts";

const OTHER_WEIGHTS: Record<string, string> = { MiniMaxH3ReferenceToVideo: "fl2va", MiniMaxH3ImageToVideo: "ref2va" };
const MAX_REFERENCE_FILES = 12;

/** What is wrong with a node by MiniMax H3's own rules, none of which ComfyUI checks. */
export function h3Faults(graph: Graph, node: GraphNode): NodeError[] {
  switch (node.class_type) {
    case "MiniMaxH3ReferenceToVideo":
      return [...offGrid(node), ...wrongLoaders(graph, node), ...slotFaults(node)];
    case "MiniMaxH3ImageToVideo":
      return [...offGrid(node), ...wrongLoaders(graph, node)];
    case "EmptyMiniMaxH3LatentAV":
      return offGrid(node);
    case "BasicGuider":
      return wrongWeights(graph, node);
    case "CreateVideo":
      return wrongRate(graph, node);
    default:
      return [];
  }
}

function offGrid(node: GraphNode): NodeError[] {
  const faults = offSides(node, 32);
  const { length } = node.inputs;
  if (typeof length === "number" && length > 5 && length % 17 !== 5) {
    faults.push(mangled("length", `${length} is not 17k+5 frames, and would be rounded up`));
  }
  return faults;
}

function wrongLoaders(graph: Graph, node: GraphNode): NodeError[] {
  const loaded = (input: string, setting: string): unknown => feeding(graph, node, input)[0]?.inputs[setting];
  const faults = wrongEncoder(graph, node, "clip", "minimax");
  if (/audio_vae/.test(String(loaded("vae", "vae_name")))) faults.push(mangled("vae", "this is the audio VAE"));
  if (/video_vae/.test(String(loaded("audio_vae", "vae_name")))) {
    faults.push(mangled("audio_vae", "this is the video VAE"));
  }
  return faults;
}

function slotFaults({ inputs }: GraphNode): NodeError[] {
  const filled = (group: string): string[] => Object.keys(inputs).filter((key) => key.startsWith(`${group}s.`));
  const [images, videos, audios] = ["ref_image", "ref_video", "ref_audio"].map(filled);
  const slotBefore = (key: string): string => key.replace(/\d+$/, (index) => String(Math.max(0, Number(index) - 1)));
  const faults = [...images, ...videos, ...audios]
    .filter((key) => !(slotBefore(key) in inputs))
    .map((key) => mangled(key, "the slot before it is empty, so its number in the prompt would shift"));
  for (const key of filled("ref_video_audio")) {
    if (key.replaceAll("_audio", "") in inputs) continue;
    faults.push(mangled(key, "there is no reference video of the same index"));
  }
  if (images.length + videos.length + audios.length > MAX_REFERENCE_FILES) {
    faults.push(mangled("ref_images", `H3 takes at most ${MAX_REFERENCE_FILES} reference files in all`));
  }
  if (audios.length > 0 && images.length + videos.length === 0) {
    faults.push(mangled(audios[0], "H3 needs a picture or video beside reference audio"));
  }
  return faults;
}

function wrongWeights(graph: Graph, guider: GraphNode): NodeError[] {
  const mode = feeding(graph, guider, "conditioning").findLast((node) => node.class_type! in OTHER_WEIGHTS)?.class_type;
  const weights = String(feeding(graph, guider, "model")[0]?.inputs.unet_name);
  if (!mode || !weights.includes(OTHER_WEIGHTS[mode])) return [];
  return [mangled("model", `${weights} is not trained for ${mode}`)];
}

function wrongRate(graph: Graph, node: GraphNode): NodeError[] {
  const { fps } = node.inputs;
  if (typeof fps !== "number" || fps === 24) return [];
  const fromH3 = feeding(graph, node, "images").some((source) => source.class_type! in OTHER_WEIGHTS);
  return fromH3 ? [mangled("fps", `H3 makes 24 frames a second, so at ${fps} the picture would leave its sound`)] : [];
}
