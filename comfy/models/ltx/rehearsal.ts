import type { Graph, GraphNode } from "../../rehearsal/graph.ts";
import { canvasOf, guideAt, type Material } from "../../rehearsal/material.ts";
import {
  type ModelRehearsal,
  offLattice,
  type Step,
  type Traces,
  wrongEncoder,
} from "../../rehearsal/model_rehearsal.ts";
import { type NodeError, NodeFailure } from "../../rehearsal/node_error.ts";
import type { NodeSchemas } from "../../rehearsal/node_schema.ts";
import { BATCH, float, int, node, size } from "../../rehearsal/schema_parts.ts";

const PROMPTS = { positive: "CONDITIONING", negative: "CONDITIONING" };
const FRAMES_IN_A_LATENT = 8;

const NODES: NodeSchemas = {
  EmptyLTXVLatentVideo: node("LATENT", { ...size(64), length: int(1, 16384), ...BATCH }),
  LTXVEmptyLatentAudio: node("LATENT", {
    frames_number: int(1, 1000),
    frame_rate: ["FLOAT,INT", { min: 1, max: 1000 }],
    ...BATCH,
    audio_vae: "VAE",
  }),
  LTXVConditioning: node("CONDITIONING CONDITIONING", { ...PROMPTS, frame_rate: float(0, 1000) }),
  LTXVPreprocess: node("IMAGE", { image: "IMAGE", img_compression: int(0, 100) }),
  LTXVImgToVideoInplace: node("LATENT", {
    vae: "VAE",
    image: "IMAGE",
    latent: "LATENT",
    strength: float(0, 1),
    bypass: "BOOLEAN",
  }),
  LTXVAddGuide: node(
    "CONDITIONING CONDITIONING LATENT",
    { ...PROMPTS, vae: "VAE", latent: "LATENT", image: "IMAGE", frame_idx: int(-9999, 9999), strength: float(0, 10) },
    { attention_mask: "MASK", iclora_parameters: "IC_LORA_PARAMETERS" },
  ),
  LTXVCropGuides: node("CONDITIONING CONDITIONING LATENT", { ...PROMPTS, latent: "LATENT" }),
  LTXVLatentUpsampler: node("LATENT", { samples: "LATENT", upscale_model: "LATENT_UPSCALE_MODEL", vae: "VAE" }),
  LTXVAudioVAEEncode: node("LATENT", { audio: "AUDIO", audio_vae: "VAE" }),
  LTXVAudioVAEDecode: node("AUDIO", { samples: "LATENT", audio_vae: "VAE" }),
};

const TRACES: Traces = {
  LTXVEmptyLatentAudio: () => ({}),
  LTXVImgToVideoInplace: ({ values, linked: { latent, image } }) =>
    values.bypass === true ? latent! : { ...latent, guides: [...guideAt(0, image), ...latent!.guides ?? []] },
  LTXVAddGuide: addGuide,
  LTXVCropGuides: ({ linked: { latent, positive } }) => ({
    ...latent,
    frames: latent!.frames! - (positive!.guideFrames ?? 0),
    guideFrames: 0,
  }),
  LTXVLatentUpsampler: ({ linked: { samples } }) => ({
    ...samples,
    width: samples!.width! * 2,
    height: samples!.height! * 2,
  }),
};

export const LTX_REHEARSAL: ModelRehearsal = { nodes: NODES, traces: TRACES, faults };

function addGuide({ values, linked: { latent, positive, image } }: Step): Material {
  if (latent!.joint) throw new NodeFailure("ValueError", "Adding guide to a combined AV latent is not supported.");
  const guideFrames = positive!.guideFrames ?? 0;
  const frames = latent!.frames! - guideFrames;
  const index = Number(values.frame_idx);
  const frame = index < 0 ? Math.max(0, frames + index) : index;
  if (frame >= latent!.frames!) {
    throw new NodeFailure("AssertionError", "Conditioning frames exceed the length of the latent sequence.");
  }
  return {
    ...latent,
    prompt: positive!.prompt,
    guides: [...latent!.guides ?? [], ...guideAt(frame, image)],
    guideCanvas: canvasOf(latent!),
    frames: latent!.frames! + FRAMES_IN_A_LATENT,
    guideFrames: guideFrames + FRAMES_IN_A_LATENT,
  };
}

function faults(graph: Graph, node: GraphNode): NodeError[] {
  if (node.class_type === "EmptyLTXVLatentVideo") return offLattice(node, { side: 32, frames: FRAMES_IN_A_LATENT });
  return node.class_type === "LTXVConditioning" ? wrongEncoder(graph, node, "positive", "ltxv") : [];
}
