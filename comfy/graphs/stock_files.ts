/** The model files that Comfy and the models' makers publish, under the names they are published with. */
export const STOCK_FILES = {
  h3: {
    reference_model: "minimax_h3_ref2va_pruned_int8_convrot.safetensors",
    base_model: "minimax_h3_fl2va_pruned_int8_convrot.safetensors",
    text_encoder: "qwen3vl_32b_minimax_h3_nvfp4_awq.safetensors",
    video_vae: "minimax_h3_video_vae_fp16.safetensors",
    audio_vae: "minimax_h3_audio_vae_fp32.safetensors",
  },
  h3Turbo: {
    reference_lora: "minimax_h3_ref2v_turbo_4step_v0.1_comfyui_bf16.safetensors",
    base_lora: "minimax_h3_fl2v_turbo_8step_v1.0_comfyui_bf16.safetensors",
  },
  qwen: {
    generate_model: "qwen_image_2512_fp8_e4m3fn.safetensors",
    edit_model: "qwen_image_edit_2511_bf16.safetensors",
    text_encoder: "qwen_2.5_vl_7b_fp8_scaled.safetensors",
    vae: "qwen_image_vae.safetensors",
  },
  klein: {
    model: "flux-2-klein-4b-fp8.safetensors",
    text_encoder: "qwen_3_4b.safetensors",
    vae: "flux2-vae.safetensors",
  },
} as const;

const NAMES = new Set<string>(Object.values(STOCK_FILES).flatMap((files) => Object.values(files)));

export function isStockFile(name: string): boolean {
  return NAMES.has(name);
}
