import type { Graph } from "../../comfy/graphs/graph.ts";

/** A small image-to-video workflow, titled and numbered as ComfyUI's Export (API) writes it. */
export function exportedWorkflow(): Record<string, Graph[string] & { inputs: Record<string, unknown> }> {
  const node = (class_type: string, title: string, inputs: Record<string, unknown>) => {
    return { inputs, class_type, _meta: { title } };
  };
  return {
    "1": node("UNETLoader", "Load Diffusion Model", { unet_name: "next_month.safetensors", weight_dtype: "default" }),
    "2": node("CLIPLoader", "Load CLIP", { clip_name: "qwen_3_4b.safetensors", type: "wan" }),
    "3": node("VAELoader", "Load VAE", { vae_name: "flux2-vae.safetensors" }),
    "4": node("CLIPTextEncode", "Prompt", { text: "a cat", clip: ["2", 0] }),
    "5": node("CLIPTextEncode", "Negative Prompt", { text: "blurry", clip: ["2", 0] }),
    "6": node("LoadImage", "Start Keyframe", { image: "example.png" }),
    "7": node("ImageScaleToTotalPixels", "Scale", {
      image: ["6", 0],
      upscale_method: "lanczos",
      megapixels: 1,
      resolution_steps: 1,
    }),
    "8": node("LoadImage", "picture 1", { image: "example.png" }),
    "9:1": node("NextMonthToVideo", "size, length", {
      vae: ["3", 0],
      width: 640,
      height: 640,
      length: 81,
      start_image: ["7", 0],
      reference: ["8", 0],
    }),
    "10": node("KSampler", "seed", {
      model: ["1", 0],
      positive: ["4", 0],
      negative: ["5", 0],
      latent_image: ["9:1", 0],
      seed: 1,
      steps: 4,
      cfg: 1,
      sampler_name: "euler",
      scheduler: "simple",
      denoise: 1,
    }),
    "11": node("VAEDecode", "VAE Decode", { samples: ["10", 0], vae: ["3", 0] }),
    "12": node("CreateVideo", "Create Video", { images: ["11", 0], fps: 24 }),
    "13": node("SaveVideo", "Save Video", {
      video: ["12", 0],
      filename_prefix: "video/x",
      format: "mp4",
      codec: "h264",
    }),
    "14": node("SaveImage", "Save Image", { images: ["11", 0], filename_prefix: "frames" }),
  };
}

/** What a rehearsal host needs to run it. With `needsStart`, its model cannot do without a first frame. */
export function workflowHost({ needsStart = false } = {}) {
  const size = ["INT", { min: 1, max: 16384 }] as const;
  const start = { start_image: ["IMAGE", {}] } as const;
  const input = {
    required: { vae: ["VAE", {}], width: size, height: size, length: size, ...needsStart && start },
    optional: { reference: ["IMAGE", {}], ...!needsStart && start },
  } as const;
  return {
    nodes: { NextMonthToVideo: { input, output: ["LATENT"] } },
    models: { diffusion_models: ["video\\next_month.safetensors"] },
  };
}
