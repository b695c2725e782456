import { AUTOGROW, DYNAMIC_COMBO, type InputSchema, type NodeSchema, type NodeSchemas } from "./node_schema.ts";
import type { ModelFiles } from "./stock_models.ts";

/** A bare type name stands for an input with no settings. */
type Inputs = Record<string, string | InputSchema>;

const words = (text: string): string[] => text.trim().split(/\s+/);
const int = (min: number, max: number): InputSchema => ["INT", { min, max }];
const float = (min: number, max?: number): InputSchema => ["FLOAT", { min, max }];
// A real server mixes both encodings of a choice, so a client has to read both.
const oldCombo = (choices: readonly string[]): InputSchema => [choices];
const combo = (options: readonly string[]): InputSchema => ["COMBO", { options }];

function spelledOut(inputs: Inputs): Record<string, InputSchema> {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [name, typeof input === "string" ? [input, {}] : input]),
  );
}

function node(outputs: string, required: Inputs, optional?: Inputs): NodeSchema {
  const input = { required: spelledOut(required), optional: optional && spelledOut(optional) };
  return { input, output: outputs ? words(outputs) : [], output_node: false };
}

function saver(outputs: string, required: Inputs): NodeSchema {
  return { ...node(outputs, { ...required, filename_prefix: "STRING" }), output_node: true };
}

function slots(name: string, type: string, max: number): InputSchema {
  return [AUTOGROW, { template: { input: node("", { [name]: type }).input, prefix: `${name}_`, min: 0, max } }];
}

function dynamic(choices: Record<string, [required?: Inputs, optional?: Inputs]>): InputSchema {
  const options = Object.entries(choices)
    .map(([key, [required = {}, optional]]) => ({ key, inputs: node("", required, optional).input }));
  return [DYNAMIC_COMBO, { options }];
}

const size = (min: number): Inputs => ({ width: int(min, 16384), height: int(min, 16384) });
const SEED = int(0, 2 ** 64);
const BATCH = { batch_size: int(1, 4096) };
const H3_SIZE = { ...size(32), length: int(5, 3600) };
const GUIDANCE = { model: "MODEL", positive: "CONDITIONING", negative: "CONDITIONING", cfg: float(0, 100) };
const SCHEDULE = { steps: int(1, 10000), denoise: float(0, 1) };
const CROP = oldCombo(["disabled", "center"]);
const SCALERS = words("nearest-exact bilinear area bicubic");
const SCHEDULERS = words("simple sgm_uniform karras exponential ddim_uniform beta normal linear_quadratic kl_optimal");
const SAMPLERS = words(`euler euler_cfg_pp euler_ancestral euler_ancestral_cfg_pp heun heunpp2 exp_heun_2_x0
  exp_heun_2_x0_sde dpm_2 dpm_2_ancestral lms dpm_fast dpm_adaptive dpmpp_2s_ancestral dpmpp_2s_ancestral_cfg_pp
  dpmpp_sde dpmpp_sde_gpu dpmpp_2m dpmpp_2m_cfg_pp dpmpp_2m_sde dpmpp_2m_sde_gpu dpmpp_2m_sde_heun
  dpmpp_2m_sde_heun_gpu dpmpp_3m_sde dpmpp_3m_sde_gpu ddpm lcm ipndm ipndm_v deis res_multistep res_multistep_cfg_pp
  res_multistep_ancestral res_multistep_ancestral_cfg_pp gradient_estimation gradient_estimation_cfg_pp er_sde seeds_2
  seeds_3 sa_solver sa_solver_pece ddim uni_pc uni_pc_bh2`);
const ENCODER_TYPES = words(`stable_diffusion stable_cascade sd3 stable_audio mochi ltxv pixart cosmos lumina2 wan
  hidream chroma ace omnigen2 qwen_image hunyuan_image flux2 ovis longcat_image cogvideox lens pixeldit ideogram4 boogu
  krea2 joyimage mage minimax`);

const H3: NodeSchemas = {
  MiniMaxH3ReferenceToVideo: node(
    "CONDITIONING LATENT",
    {
      clip: "CLIP",
      vae: "VAE",
      audio_vae: "VAE",
      prompt: "STRING",
      ...H3_SIZE,
      ref_image_size: combo(["match", "max"]),
    },
    {
      ref_images: slots("ref_image", "IMAGE", 9),
      ref_videos: slots("ref_video", "IMAGE", 3),
      ref_video_audios: slots("ref_video_audio", "AUDIO", 3),
      ref_audios: slots("ref_audio", "AUDIO", 3),
    },
  ),
  MiniMaxH3ImageToVideo: node(
    "CONDITIONING LATENT",
    { clip: "CLIP", vae: "VAE", prompt: "STRING", ...H3_SIZE },
    { first_frame: "IMAGE", last_frame: "IMAGE" },
  ),
  MiniMaxH3AddGuide: node(
    "CONDITIONING",
    { positive: "CONDITIONING", latent: "LATENT", frame_idx: int(-9999, 9999) },
    { vae: "VAE", audio_vae: "VAE", image: "IMAGE", audio: "AUDIO" },
  ),
  MiniMaxH3SigmaShift: node("MODEL", { model: "MODEL", shift_video: float(0.01, 100), shift_audio: float(0.01, 100) }),
  EmptyMiniMaxH3LatentAV: node("LATENT", H3_SIZE),
};

const CONDITIONING: NodeSchemas = {
  CLIPTextEncode: node("CONDITIONING", { text: "STRING", clip: "CLIP" }),
  ConditioningZeroOut: node("CONDITIONING", { conditioning: "CONDITIONING" }),
  ReferenceLatent: node("CONDITIONING", { conditioning: "CONDITIONING" }, { latent: "LATENT" }),
  TextEncodeQwenImageEditPlus: node(
    "CONDITIONING",
    { clip: "CLIP", prompt: "STRING" },
    { vae: "VAE", image1: "IMAGE", image2: "IMAGE", image3: "IMAGE" },
  ),
  FluxKontextMultiReferenceLatentMethod: node("CONDITIONING", {
    conditioning: "CONDITIONING",
    reference_latents_method: combo(words("offset index uxo/uno index_timestep_zero")),
  }),
};

const SAMPLING: NodeSchemas = {
  RandomNoise: node("NOISE", { noise_seed: SEED }),
  KSamplerSelect: node("SAMPLER", { sampler_name: combo(SAMPLERS) }),
  BasicScheduler: node("SIGMAS", { model: "MODEL", scheduler: combo(SCHEDULERS), ...SCHEDULE }),
  Flux2Scheduler: node("SIGMAS", { steps: int(1, 4096), ...size(16) }),
  ManualSigmas: node("SIGMAS", { sigmas: "STRING" }),
  BasicGuider: node("GUIDER", { model: "MODEL", conditioning: "CONDITIONING" }),
  CFGGuider: node("GUIDER", GUIDANCE),
  CFGNorm: node("MODEL", { model: "MODEL", strength: float(0, 100) }, { pre_cfg: "BOOLEAN" }),
  ModelSamplingAuraFlow: node("MODEL", { model: "MODEL", shift: float(0, 100) }),
  SamplerCustomAdvanced: node("LATENT LATENT", {
    noise: "NOISE",
    guider: "GUIDER",
    sampler: "SAMPLER",
    sigmas: "SIGMAS",
    latent_image: "LATENT",
  }),
  KSampler: node("LATENT", {
    ...GUIDANCE,
    ...SCHEDULE,
    seed: SEED,
    sampler_name: oldCombo(SAMPLERS),
    scheduler: oldCombo(SCHEDULERS),
    latent_image: "LATENT",
  }),
};

const LATENTS: NodeSchemas = {
  EmptySD3LatentImage: node("LATENT", { ...size(16), ...BATCH }),
  EmptyFlux2LatentImage: node("LATENT", { ...size(16), ...BATCH }),
  VAEEncode: node("LATENT", { pixels: "IMAGE", vae: "VAE" }),
  VAEEncodeAudio: node("LATENT", { audio: "AUDIO", vae: "VAE" }),
  VAEDecode: node("IMAGE", { samples: "LATENT", vae: "VAE" }),
  VAEDecodeAudio: node("AUDIO", { samples: "LATENT", vae: "VAE" }),
  LTXVSeparateAVLatent: node("LATENT LATENT", { av_latent: "LATENT" }),
  LTXVConcatAVLatent: node("LATENT", { video_latent: "LATENT", audio_latent: "LATENT" }),
  SolidMask: node("MASK", { value: float(0, 1), ...size(1) }),
  SetLatentNoiseMask: node("LATENT", { samples: "LATENT", mask: "MASK" }),
  LatentUpscale: node("LATENT", {
    samples: "LATENT",
    upscale_method: oldCombo([...SCALERS, "bislerp"]),
    ...size(0),
    crop: CROP,
  }),
  LoadLatent: node("LATENT", { latent: [[]] }),
  SaveLatent: saver("LATENT", { samples: "LATENT" }),
};

const MEDIA: NodeSchemas = {
  LoadImage: node("IMAGE MASK", { image: [[], { image_upload: true }] }),
  LoadAudio: node("AUDIO", { audio: ["COMBO", { options: [], audio_upload: true }] }),
  LoadVideo: node("VIDEO", { file: ["COMBO", { options: [], video_upload: true }] }),
  EmptyImage: node("IMAGE", { ...size(1), ...BATCH, color: int(0, 0xffffff) }),
  ImageFromBatch: node("IMAGE", { image: "IMAGE", batch_index: int(-16384, 16384), length: int(1, 4096) }),
  ImageScale: node("IMAGE", {
    image: "IMAGE",
    upscale_method: oldCombo([...SCALERS, "lanczos"]),
    ...size(0),
    crop: CROP,
  }),
  ImageScaleToTotalPixels: node("IMAGE", {
    image: "IMAGE",
    upscale_method: combo([...SCALERS, "lanczos"]),
    megapixels: float(0.01, 16),
    resolution_steps: int(1, 256),
  }),
  FluxKontextImageScale: node("IMAGE", { image: "IMAGE" }),
  TrimAudioDuration: node("AUDIO", { audio: "AUDIO", start_index: float(-(2 ** 64), 2 ** 64), duration: float(0) }),
  GetVideoComponents: node("IMAGE AUDIO FLOAT INT", { video: "VIDEO" }),
  CreateVideo: node("VIDEO", { images: "IMAGE", fps: float(1, 120) }, { audio: "AUDIO", bit_depth: int(8, 10) }),
  SaveImage: saver("IMAGE", { images: "IMAGE" }),
  SaveVideo: saver("VIDEO", {
    video: "VIDEO",
    format: combo(["auto", "mp4"]),
    codec: dynamic({ auto: [], h264: [{}, { encoding: dynamic({ auto: [], "re-encode": [{ crf: float(0, 51) }] }) }] }),
  }),
};

const SIXTEEN_IMAGES = Array.from({ length: 16 }, (_, index) => `image_${index + 1}`);

/** Later than ComfyUI 0.33: known from their source, and never seen on a running server. */
export const UNRECORDED_NODES: NodeSchemas = {
  MiniMaxH3LatentUpscaleWithModel: node("LATENT", { model: "LATENT_UPSCALE_MODEL", samples: "LATENT", ...size(32) }),
  TextEncodeQwenImage21: node(
    "CONDITIONING CONDITIONING LATENT",
    { clip: "CLIP", prompt: "STRING", negative_prompt: "STRING", resolution: int(0, 4096) },
    {
      vae: "VAE",
      images: [AUTOGROW, { template: { input: node("", { image: "IMAGE" }).input, names: SIXTEEN_IMAGES, min: 0 } }],
    },
  ),
};

function loaders(models: ModelFiles): NodeSchemas {
  return {
    UNETLoader: node("MODEL", {
      unet_name: oldCombo(models.diffusion_models),
      weight_dtype: oldCombo(words("default fp8_e4m3fn fp8_e4m3fn_fast fp8_e5m2")),
    }),
    CLIPLoader: node(
      "CLIP",
      { clip_name: oldCombo(models.text_encoders), type: oldCombo(ENCODER_TYPES) },
      { device: oldCombo(["default", "cpu"]) },
    ),
    VAELoader: node("VAE", { vae_name: oldCombo([...models.vae, "pixel_space"]) }),
    LoraLoaderModelOnly: node("MODEL", {
      model: "MODEL",
      lora_name: oldCombo(models.loras),
      strength_model: float(-100, 100),
    }),
    LatentUpscaleModelLoader: node("LATENT_UPSCALE_MODEL", { model_name: combo(models.latent_upscale_models) }),
  };
}

/** The nodes of a stock ComfyUI that film graphs use, as `/object_info` gives them on a host with these models. */
export function nodeTable(models: ModelFiles): NodeSchemas {
  return { ...loaders(models), ...H3, ...CONDITIONING, ...SAMPLING, ...LATENTS, ...MEDIA, ...UNRECORDED_NODES };
}
