import { VIDEO_MODELS } from "../models/mod.ts";
import { AUTOGROW, type NodeSchemas } from "./node_schema.ts";
import { BATCH, combo, dynamic, float, int, node, oldCombo, saver, SEED, size, words } from "./schema_parts.ts";
import type { ModelFiles } from "./stock_models.ts";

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
  ModelSamplingSD3: node("MODEL", { model: "MODEL", shift: float(0, 100) }),
  // As a host with no GPU lists it.
  ModelAttentionBackend: node("MODEL", { model: "MODEL", attention: oldCombo(["pytorch attention"]) }),
  KSamplerAdvanced: node("LATENT", {
    ...GUIDANCE,
    add_noise: oldCombo(["enable", "disable"]),
    noise_seed: SEED,
    steps: SCHEDULE.steps,
    sampler_name: oldCombo(SAMPLERS),
    scheduler: oldCombo(SCHEDULERS),
    latent_image: "LATENT",
    start_at_step: int(0, 10000),
    end_at_step: int(0, 10000),
    return_with_leftover_noise: oldCombo(["disable", "enable"]),
  }),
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
  VAEDecodeTiled: node("IMAGE", {
    samples: "LATENT",
    vae: "VAE",
    tile_size: int(64, 4096),
    overlap: int(0, 4096),
    temporal_size: int(8, 4096),
    temporal_overlap: int(4, 4096),
  }),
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
  RepeatImageBatch: node("IMAGE", { image: "IMAGE", amount: int(1, 4096) }),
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
    AudioEncoderLoader: node("AUDIO_ENCODER", { audio_encoder_name: combo(models.audio_encoders) }),
    LatentUpscaleModelLoader: node("LATENT_UPSCALE_MODEL", { model_name: combo(models.latent_upscale_models) }),
  };
}

/** The nodes of a stock ComfyUI that film graphs use, as `/object_info` gives them on a host with these models. */
export function nodeTable(models: ModelFiles): NodeSchemas {
  const general = [loaders(models), CONDITIONING, SAMPLING, LATENTS, MEDIA, UNRECORDED_NODES];
  return Object.assign({}, ...general, ...VIDEO_MODELS.map(({ rehearsal }) => rehearsal.nodes));
}
