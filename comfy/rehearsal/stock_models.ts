/** File names by folder under `models/`. */
export type ModelFiles = Record<string, readonly string[]>;

const weights = (...names: string[]): string[] => names.map((name) => `${name}.safetensors`);

/** What a host has once every model the studio knows is installed under its published name. */
export const STOCK_MODELS: ModelFiles = {
  diffusion_models: weights(
    "flux-2-klein-4b-fp8",
    "flux-2-klein-base-4b-fp8",
    "minimax_h3_fl2va_pruned_int8_convrot",
    "minimax_h3_ref2va_pruned_int8_convrot",
    "qwen_image_2.1_int8_convrot",
    "qwen_image_2512_fp8_e4m3fn",
    "qwen_image_edit_2511_bf16",
  ),
  text_encoders: weights(
    "qwen3vl_32b_minimax_h3_nvfp4_awq",
    "qwen3vl_8b_int8_convrot",
    "qwen_2.5_vl_7b_fp8_scaled",
    "qwen_3_4b",
  ),
  vae: weights(
    "flux2-vae",
    "minimax_h3_audio_vae_fp32",
    "minimax_h3_video_vae_fp16",
    "qwen_image_2.1_vae_bf16",
    "qwen_image_vae",
  ),
  loras: weights(
    "Qwen-Image-2512-Lightning-4steps-V1.0-fp32",
    "minimax_h3_fl2v_turbo_4step_v1.1_768p_comfyui_bf16",
    "minimax_h3_fl2v_turbo_8step_v1.0_768p_comfyui_bf16",
    "minimax_h3_fl2v_turbo_8step_v1.0_comfyui_bf16",
    "minimax_h3_ref2v_turbo_4step_v0.1_comfyui_bf16",
    "minimax_h3_ref2v_turbo_8step_v1.0_768p_comfyui_bf16",
  ),
  latent_upscale_models: weights("minimax_h3_latent_upscaler_3d_bf16"),
};
