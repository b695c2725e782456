import type { ImageRequest } from "../../core/render/render_request.ts";
import type { GraphBuilder, Link } from "./graph.ts";
import { IMAGE_FILES } from "./image_files.ts";

const FILES = IMAGE_FILES.qwen;

/** Qwen-Image 2512 from words alone, or Qwen-Image-Edit 2511 when there are references. Returns the picture. */
export function qwenImage(graph: GraphBuilder, request: ImageRequest): Link {
  const { prompt, seed, width, height, references } = request;
  const editing = references.length > 0;
  const weights = graph.add("model", "UNETLoader", {
    unet_name: editing ? FILES.edit_model : FILES.generate_model,
    weight_dtype: "default",
  });
  const shifted = graph.add("shift", "ModelSamplingAuraFlow", { model: weights, shift: 3.1 });
  const clip = graph.add("text_encoder", "CLIPLoader", { clip_name: FILES.text_encoder, type: "qwen_image" });
  const vae = graph.add("vae", "VAELoader", { vae_name: FILES.vae });
  const pictures = Object.fromEntries(
    references.map((path, index) => [`image${index + 1}`, graph.loadPicture(`picture_${index + 1}`, path)]),
  );

  const encode = (id: string, text: string): Link => {
    if (!editing) return graph.add(id, "CLIPTextEncode", { clip, text });
    return graph.add(`${id}_references`, "FluxKontextMultiReferenceLatentMethod", {
      conditioning: graph.add(id, "TextEncodeQwenImageEditPlus", { clip, vae, prompt: text, ...pictures }),
      reference_latents_method: "index_timestep_zero",
    });
  };

  const samples = graph.add("sample", "KSampler", {
    model: editing ? graph.add("norm", "CFGNorm", { model: shifted, strength: 1 }) : shifted,
    positive: encode("prompt", prompt),
    negative: encode("negative", ""),
    // ComfyUI's template takes its shape from the first reference, which would make a Keyframe the shape of a portrait.
    latent_image: graph.add("latent", "EmptySD3LatentImage", { width, height, batch_size: 1 }),
    seed,
    steps: editing ? 40 : 50,
    cfg: 4,
    sampler_name: "euler",
    scheduler: "simple",
    denoise: 1,
  });
  return graph.add("decode", "VAEDecode", { samples, vae });
}
