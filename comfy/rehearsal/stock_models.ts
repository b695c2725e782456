import { VIDEO_FILES } from "../stock_files.ts";

/** File names by folder under `models/`. */
export type ModelFiles = Record<string, readonly string[]>;

/** The image models, and published files that a user's own profile or workflow may name. */
const OTHERS: ModelFiles = {
  diffusion_models: [
    "flux-2-klein-4b-fp8",
    "flux-2-klein-base-4b-fp8",
    "qwen_image_2.1_int8_convrot",
    "qwen_image_2512_fp8_e4m3fn",
    "qwen_image_edit_2511_bf16",
  ],
  text_encoders: ["qwen3vl_8b_int8_convrot", "qwen_2.5_vl_7b_fp8_scaled", "qwen_3_4b"],
  vae: ["flux2-vae", "qwen_image_2.1_vae_bf16", "qwen_image_vae"],
  loras: [
    "Qwen-Image-2512-Lightning-4steps-V1.0-fp32",
    "minimax_h3_fl2v_turbo_4step_v1.1_768p_comfyui_bf16",
    "minimax_h3_fl2v_turbo_8step_v1.0_768p_comfyui_bf16",
    "minimax_h3_ref2v_turbo_8step_v1.0_768p_comfyui_bf16",
  ],
  latent_upscale_models: ["minimax_h3_latent_upscaler_3d_bf16"],
  audio_encoders: [],
};

/** What a host has once every model the studio knows is installed under its published name. */
export const STOCK_MODELS: ModelFiles = Object.fromEntries(
  Object.entries(OTHERS).map(([folder, names]) => {
    const video = [...VIDEO_FILES].filter(([, kept]) => kept === folder).map(([name]) => name);
    return [folder, [...video, ...names.map((name) => `${name}.safetensors`)].sort()];
  }),
);
