import type { VideoModel } from "../../../core/film/coverage/video_model.ts";

export const H3_FILES = {
  reference_model: {
    stock: "minimax_h3_ref2va_pruned_int8_convrot.safetensors",
    kind: "models",
    label: "Model, with references",
  },
  base_model: {
    stock: "minimax_h3_fl2va_pruned_int8_convrot.safetensors",
    kind: "models",
    label: "Model, without references",
  },
  video_vae: { stock: "minimax_h3_video_vae_fp16.safetensors", kind: "vaes", label: "Video VAE" },
  audio_vae: { stock: "minimax_h3_audio_vae_fp32.safetensors", kind: "vaes", label: "Audio VAE" },
  text_encoder: { stock: "qwen3vl_32b_minimax_h3_nvfp4_awq.safetensors", kind: "text_encoders", label: "Text encoder" },
} as const satisfies VideoModel["files"];

export const H3_TURBO_LORAS = {
  reference_lora: "minimax_h3_ref2v_turbo_4step_v0.1_comfyui_bf16.safetensors",
  base_lora: "minimax_h3_fl2v_turbo_8step_v1.0_comfyui_bf16.safetensors",
} as const;
