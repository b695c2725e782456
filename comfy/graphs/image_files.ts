/** The image models' files, under the names they are published with. */
export const IMAGE_FILES = {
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
