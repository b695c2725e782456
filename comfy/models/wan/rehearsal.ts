import { feeding, type Graph, type GraphNode } from "../../rehearsal/graph.ts";
import { guideAt, type Material } from "../../rehearsal/material.ts";
import {
  type ModelRehearsal,
  offLattice,
  type Step,
  type Traces,
  wrongEncoder,
} from "../../rehearsal/model_rehearsal.ts";
import { mangled, type NodeError } from "../../rehearsal/node_error.ts";
import type { NodeSchemas } from "../../rehearsal/node_schema.ts";
import { BATCH, combo, int, node, size } from "../../rehearsal/schema_parts.ts";

const GIVES = "CONDITIONING CONDITIONING LATENT";
const LENGTH = { length: int(1, 16384) };
const PROMPTS = { positive: "CONDITIONING", negative: "CONDITIONING", vae: "VAE" };
const CLIP = { ...PROMPTS, ...size(16), ...LENGTH, ...BATCH };
const SPEECH = { audio_encoder_output: "AUDIO_ENCODER_OUTPUT", ref_image: "IMAGE", control_video: "IMAGE" };

/** The word in the name of the weights that each node is for. */
const WEIGHTS: Readonly<Record<string, string>> = {
  WanImageToVideo: "i2v",
  WanFirstLastFrameToVideo: "i2v",
  WanSoundImageToVideo: "s2v",
  WanSoundImageToVideoExtend: "s2v",
};

const NODES: NodeSchemas = {
  EmptyHunyuanLatentVideo: node("LATENT", { ...size(16), ...LENGTH, ...BATCH }),
  WanImageToVideo: node(GIVES, CLIP, { clip_vision_output: "CLIP_VISION_OUTPUT", start_image: "IMAGE" }),
  WanFirstLastFrameToVideo: node(GIVES, CLIP, {
    clip_vision_start_image: "CLIP_VISION_OUTPUT",
    clip_vision_end_image: "CLIP_VISION_OUTPUT",
    start_image: "IMAGE",
    end_image: "IMAGE",
  }),
  WanSoundImageToVideo: node(GIVES, CLIP, { ...SPEECH, ref_motion: "IMAGE" }),
  WanSoundImageToVideoExtend: node(GIVES, { ...PROMPTS, ...LENGTH, video_latent: "LATENT" }, SPEECH),
  AudioEncoderEncode: node("AUDIO_ENCODER_OUTPUT", { audio_encoder: "AUDIO_ENCODER", audio: "AUDIO" }),
  LatentCut: node("LATENT", {
    samples: "LATENT",
    dim: combo(["x", "y", "t"]),
    index: int(-16384, 16384),
    amount: int(1, 16384),
  }),
  LatentConcat: node("LATENT", {
    samples1: "LATENT",
    samples2: "LATENT",
    dim: combo(["x", "-x", "y", "-y", "t", "-t"]),
  }),
};

const TRACES: Traces = {
  WanImageToVideo: pinned,
  WanFirstLastFrameToVideo: pinned,
  WanSoundImageToVideo: pinned,
  LatentCut: ({ passed, values: { dim, index, amount } }) => {
    if (dim !== "t") return passed;
    const left = Number(index) < 0 ? -Number(index) : latentsOf(passed) - Number(index);
    return withLatents(passed, Math.max(1, Math.min(left, Number(amount))));
  },
  LatentConcat: ({ passed, values, linked: { samples1, samples2 } }) =>
    String(values.dim).endsWith("t") ? withLatents(passed, latentsOf(samples1!) + latentsOf(samples2!)) : passed,
};

export const WAN_REHEARSAL: ModelRehearsal = { nodes: NODES, traces: TRACES, faults };

function pinned({ passed, linked: { start_image, ref_image, end_image } }: Step): Material {
  const arrival = passed.frames! - (end_image?.frames ?? 1);
  return { ...passed, pictures: [], guides: [...guideAt(0, start_image ?? ref_image), ...guideAt(arrival, end_image)] };
}

function latentsOf({ frames = 1 }: Material): number {
  return Math.floor((frames - 1) / 4) + 1;
}

function withLatents(latent: Material, count: number): Material {
  return { ...latent, frames: count * 4 - 3 };
}

function faults(graph: Graph, node: GraphNode): NodeError[] {
  if (node.class_type! in WEIGHTS) {
    return [...offLattice(node, { side: 16, frames: 4 }), ...wrongEncoder(graph, node, "positive", "wan")];
  }
  return node.class_type!.startsWith("KSampler") ? wrongWeights(graph, node) : [];
}

/** Any of Wan's weights will run on any of its conditionings, and pass over what they were not trained for. */
function wrongWeights(graph: Graph, sampler: GraphNode): NodeError[] {
  const file = String(feeding(graph, sampler, "model")[0]?.inputs.unet_name);
  const loaded = /^wan2\.2_([its]2v)_/.exec(file)?.[1];
  const wanted = WEIGHTS[feeding(graph, sampler, "positive").at(-1)?.class_type ?? ""];
  if (loaded && wanted && loaded !== wanted) return [mangled("model", `${file} is not trained for ${wanted}`)];
  const finishes = sampler.inputs.add_noise === "disable";
  return loaded && finishes && file.includes("high_noise") ? [mangled("model", `${file} cannot finish a clip`)] : [];
}
