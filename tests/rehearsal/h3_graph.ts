import { ffmpeg } from "../../media/ffmpeg.ts";
import { paint } from "../../media/image/canvas.ts";
import { node, type TestGraph, type wire } from "../comfy/contract_server.ts";

let tone: Promise<Uint8Array> | undefined;

/** Uploads `a.png` (red), `b.png` (blue) and `voice.wav` (half a second of silence, then as much tone). */
export async function uploadInputs(server: ReturnType<typeof wire>, subfolder = ""): Promise<void> {
  tone ??= ffmpeg(["-f", "lavfi", "-i", "sine=d=0.5,adelay=500", "-f", "wav", "-"]).then(({ stdout }) => stdout);
  await server.upload("voice.wav", await tone, { subfolder });
  for (const [name, colour] of [["a.png", "#ff0000"], ["b.png", "#0000ff"]]) {
    await server.upload(name, (await paint({ width: 64, height: 64 }, colour, [])).bytes, { subfolder });
  }
}

/** A small reference-to-video graph, written apart from the studio's own so that neither vouches for the other. */
export function h3Graph(): TestGraph {
  return {
    unet: node("UNETLoader", {
      unet_name: "minimax_h3_ref2va_pruned_int8_convrot.safetensors",
      weight_dtype: "default",
    }),
    clip: node("CLIPLoader", { clip_name: "qwen3vl_32b_minimax_h3_nvfp4_awq.safetensors", type: "minimax" }),
    vae: node("VAELoader", { vae_name: "minimax_h3_video_vae_fp16.safetensors" }),
    audioVae: node("VAELoader", { vae_name: "minimax_h3_audio_vae_fp32.safetensors" }),
    red: node("LoadImage", { image: "a.png" }),
    blue: node("LoadImage", { image: "b.png" }),
    voice: node("LoadAudio", { audio: "voice.wav" }),
    h3: node("MiniMaxH3ReferenceToVideo", {
      clip: ["clip", 0],
      vae: ["vae", 0],
      audio_vae: ["audioVae", 0],
      prompt: "A quay at dawn.",
      width: 160,
      height: 96,
      length: 73,
      ref_image_size: "match",
      "ref_images.ref_image_0": ["red", 0],
    }),
    noise: node("RandomNoise", { noise_seed: 1 }),
    sampler: node("KSamplerSelect", { sampler_name: "euler" }),
    sigmas: node("BasicScheduler", { model: ["unet", 0], scheduler: "simple", steps: 4, denoise: 1 }),
    guider: node("BasicGuider", { model: ["unet", 0], conditioning: ["h3", 0] }),
    sample: node("SamplerCustomAdvanced", {
      noise: ["noise", 0],
      guider: ["guider", 0],
      sampler: ["sampler", 0],
      sigmas: ["sigmas", 0],
      latent_image: ["h3", 1],
    }),
    frames: node("VAEDecode", { samples: ["sample", 0], vae: ["vae", 0] }),
    sound: node("VAEDecodeAudio", { samples: ["sample", 0], vae: ["audioVae", 0] }),
    video: node("CreateVideo", { images: ["frames", 0], audio: ["sound", 0], fps: 24 }),
    save: node("SaveVideo", { video: ["video", 0], filename_prefix: "take", format: "mp4", codec: "h264" }),
  };
}

/** Chains a Keyframe onto the graph's conditioning. */
export function addGuide(graph: TestGraph, image: string, frame_idx: number): void {
  const positive = graph.guider.inputs.conditioning;
  const inputs = { positive, latent: ["h3", 1], vae: ["vae", 0], image: [image, 0], frame_idx };
  graph[`guide${frame_idx}`] = node("MiniMaxH3AddGuide", inputs);
  graph.guider.inputs.conditioning = [`guide${frame_idx}`, 0];
}
