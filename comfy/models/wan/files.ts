import type { ModelFile, VideoModel } from "../../../core/film/coverage/video_model.ts";

function weights(name: string, label: string): ModelFile {
  return { stock: `wan2.2_${name}_14B_fp8_scaled.safetensors`, kind: "models", label };
}

/** Image-to-video and text-to-video each have two experts: one for the noisy first steps, and one for the rest. */
export const WAN_FILES = {
  i2v_high: weights("i2v_high_noise", "From Keyframes, high noise"),
  i2v_low: weights("i2v_low_noise", "From Keyframes, low noise"),
  t2v_high: weights("t2v_high_noise", "From words, high noise"),
  t2v_low: weights("t2v_low_noise", "From words, low noise"),
  s2v: weights("s2v", "With a Performance"),
  audio_encoder: { stock: "wav2vec2_large_english_fp16.safetensors", kind: "audio_encoders", label: "Audio encoder" },
  video_vae: { stock: "wan_2.1_vae.safetensors", kind: "vaes", label: "Video VAE" },
  text_encoder: { stock: "umt5_xxl_fp8_e4m3fn_scaled.safetensors", kind: "text_encoders", label: "Text encoder" },
} as const satisfies VideoModel["files"];

export type WanRole = keyof typeof WAN_FILES;
