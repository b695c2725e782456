import type { Canvas, Lora } from "../../core/model/profile.ts";
import { type Graph, type GraphBuilder, type Link, outputPrefix, slot } from "../graphs/graph.ts";
import { slateMeta } from "../graphs/slate_meta.ts";
import type { ShotRequest } from "./comfy_model.ts";

/** ComfyUI's default of 23 is for sharing. A master is graded, and a draft is enlarged into a final. */
const MASTER_CRF = 14;

export interface Prompts {
  readonly positive: Link;
  readonly negative: Link;
}

/** The first two outputs of a node that is given both prompts and hands them on. */
export function promptsOf(node: Link): Prompts {
  return { positive: node, negative: slot(node, 1) };
}

/** Loads the weights of one file role with the LoRAs that are for it. `prefix` tells two sets in one graph apart. */
export function loadWeights(
  graph: GraphBuilder,
  { role, file, loras, prefix = "" }: { role: string; file: string; loras: readonly Lora[]; prefix?: string },
): Link {
  let model = graph.add(`${prefix}model`, "UNETLoader", { unet_name: file, weight_dtype: "default" });
  for (const [index, lora] of loras.filter(({ only_on = role }) => only_on === role).entries()) {
    const inputs = { model, lora_name: lora.file, strength_model: lora.strength };
    model = graph.add(`${prefix}lora_${index + 1}`, "LoraLoaderModelOnly", inputs);
  }
  return model;
}

export function fillCanvas(graph: GraphBuilder, id: string, image: Link, { width, height }: Canvas): Link {
  return graph.add(id, "ImageScale", { image, upscale_method: "lanczos", width, height, crop: "center" });
}

/** A mask of zero keeps the sampler off encoded sound, so that the picture has to follow it. */
export function freezeSound(graph: GraphBuilder, samples: Link): Link {
  const mask = graph.add("no_noise", "SolidMask", { value: 0, width: 32, height: 32 });
  return graph.add("freeze_sound", "SetLatentNoiseMask", { samples, mask });
}

/** Ends a graph by saving its frames, and its sound if it has any, as the master. */
export function saveMaster(
  graph: GraphBuilder,
  request: ShotRequest,
  key: string,
  clip: { images: Link; audio?: Link; fps: number },
): Graph {
  graph.add("save", "SaveVideo", {
    video: graph.add("video", "CreateVideo", clip),
    filename_prefix: outputPrefix(key),
    format: "mp4",
    // ComfyUI accepts a missing or unknown codec, and fails only at the save, once the render has been paid for.
    codec: "h264",
    "codec.encoding": "re-encode",
    "codec.encoding.crf": MASTER_CRF,
  }, slateMeta(request));
  return graph.nodes;
}
