import type { VideoModel } from "../../../core/film/coverage/video_model.ts";

export const LTX_FILES = {
  model: {
    stock: "ltx-2.5-22b-distilled-transformer-comfy-int8-convrot.safetensors",
    kind: "models",
    label: "Distilled model",
  },
  upsampler: {
    stock: "ltx-2.5-latent-spatial-upscaler-x2-bf16-1.0.safetensors",
    kind: "upsamplers",
    label: "Upsampler, for finals",
  },
  video_vae: { stock: "ltx-2.5-video-vae-bf16.safetensors", kind: "vaes", label: "Video VAE" },
  audio_vae: { stock: "ltx-2.5-audio-vae-bf16.safetensors", kind: "vaes", label: "Audio VAE" },
  text_encoder: {
    stock: "gemma4-12b-with-proj-ltx-2.5-comfy-int8-convrot.safetensors",
    kind: "text_encoders",
    label: "Text encoder",
  },
} as const satisfies VideoModel["files"];
