import type { Sampling } from "../../core/model/profile.ts";
import type { PromotionRequest, VideoRequest } from "../../core/render/render_request.ts";
import { FPS } from "../../media/frame_time.ts";
import { type Graph, GraphBuilder, type Link, outputPrefix, slot } from "./graph.ts";
import { slateMeta } from "./slate_meta.ts";
import { STOCK_FILES } from "./stock_files.ts";

type ShotRequest = VideoRequest | PromotionRequest;

interface Encoders {
  readonly clip: Link;
  readonly vae: Link;
  readonly audioVae: Link;
}

const DEFAULT_SHIFT = { video: 12, audio: 3 };

/** ComfyUI's default of 23 is for sharing. A master is graded, and a draft is enlarged into a final. */
const MASTER_CRF = 14;

/** The MiniMax H3 graph for a Take or a promotion. */
export function h3Graph(request: ShotRequest, key: string): Graph {
  const graph = new GraphBuilder();
  const files = { ...STOCK_FILES.h3, ...request.profile.files };
  const sampling = samplingFor(request);
  const model = loadModel(graph, request.mode === "base" ? files.base_model : files.reference_model, sampling);
  const encoders: Encoders = {
    clip: graph.add("text_encoder", "CLIPLoader", { clip_name: files.text_encoder, type: "minimax" }),
    vae: graph.add("video_vae", "VAELoader", { vae_name: files.video_vae }),
    audioVae: graph.add("audio_vae", "VAELoader", { vae_name: files.audio_vae }),
  };

  // A promotion builds its conditioning afresh: guides encoded at the draft's size would crash the sampler.
  const shot = request.mode === "base" ? baseShot(graph, request, encoders) : referenceShot(graph, request, encoders);
  const conditioning = guideByKeyframes(graph, request, shot, encoders.vae);

  let latent = slot(shot, 1);
  let fixedSound = request.performance ? graph.loadAudio("performance", request.performance) : undefined;
  if (request.kind === "promotion") {
    const draft = graph.loadVideo("draft", request.draft);
    latent = startFromDraft(graph, request, { draft, latent, vae: encoders.vae });
    fixedSound ??= slot(draft, 1);
  }
  if (fixedSound) latent = freezeSound(graph, fixedSound, latent, encoders.audioVae);

  const { steps, denoise } = request.kind === "promotion" ? request.profile.promotion : { ...sampling, denoise: 1 };
  const samples = graph.add("sample", "SamplerCustomAdvanced", {
    noise: graph.add("noise", "RandomNoise", { noise_seed: request.seed }),
    guider: graph.add("guider", "BasicGuider", { model, conditioning }),
    sampler: graph.add("sampler", "KSamplerSelect", { sampler_name: sampling.sampler }),
    sigmas: graph.add("sigmas", "BasicScheduler", { model, scheduler: sampling.scheduler, steps, denoise }),
    latent_image: latent,
  });

  const video = graph.add("video", "CreateVideo", {
    images: graph.add("decode", "VAEDecode", { samples, vae: encoders.vae }),
    audio: fixedSound ?? graph.add("decode_sound", "VAEDecodeAudio", { samples, vae: encoders.audioVae }),
    fps: FPS,
  });
  graph.add("save", "SaveVideo", {
    video,
    filename_prefix: outputPrefix(key),
    format: "mp4",
    codec: "h264",
    "codec.encoding": "re-encode",
    "codec.encoding.crf": MASTER_CRF,
  }, slateMeta(request));
  return graph.nodes;
}

function samplingFor({ profile, rendition, mode }: ShotRequest): Sampling {
  const pass = profile[rendition];
  return mode === "base" ? { ...pass, ...pass.without_references } : pass;
}

function loadModel(graph: GraphBuilder, file: string, sampling: Sampling): Link {
  let model = graph.add("model", "UNETLoader", { unet_name: file, weight_dtype: "default" });
  for (const [index, lora] of sampling.loras.entries()) {
    const inputs = { model, lora_name: lora.file, strength_model: lora.strength };
    model = graph.add(`lora_${index + 1}`, "LoraLoaderModelOnly", inputs);
  }
  if (sampling.shift_video === undefined && sampling.shift_audio === undefined) return model;
  return graph.add("shift", "MiniMaxH3SigmaShift", {
    model,
    shift_video: sampling.shift_video ?? DEFAULT_SHIFT.video,
    shift_audio: sampling.shift_audio ?? DEFAULT_SHIFT.audio,
  });
}

function referenceShot(graph: GraphBuilder, request: ShotRequest, { clip, vae, audioVae }: Encoders): Link {
  const { prompt, width, height, frames, pictures, audios, videos } = request;
  // The keys are flat, dotted and counted from 0. ComfyUI drops any other spelling and renders without the reference.
  // A video's soundtrack is never wired, since it would take the first <Audio n> number.
  const references = Object.fromEntries([
    ...pictures.map((path, n) => [`ref_images.ref_image_${n}`, graph.loadPicture(`picture_${n + 1}`, path)]),
    ...audios.map((path, n) => [`ref_audios.ref_audio_${n}`, graph.loadAudio(`audio_${n + 1}`, path)]),
    ...videos.map((path, n) => [`ref_videos.ref_video_${n}`, graph.loadVideo(`video_${n + 1}`, path)]),
  ]);
  return graph.add("shot", "MiniMaxH3ReferenceToVideo", {
    clip,
    vae,
    audio_vae: audioVae,
    prompt,
    width,
    height,
    length: frames,
    ref_image_size: "match",
    ...references,
  });
}

function baseShot(graph: GraphBuilder, request: ShotRequest, { clip, vae }: Encoders): Link {
  const { prompt, width, height, frames, startKeyframe, endKeyframe } = request;
  // The node crops its last frame to the canvas but stretches its first, so that one is cropped beforehand.
  const first = startKeyframe && fillCanvas(graph, "first_frame", graph.loadPicture("start", startKeyframe), request);
  const last = endKeyframe && graph.loadPicture("end", endKeyframe);
  return graph.add("shot", "MiniMaxH3ImageToVideo", {
    clip,
    vae,
    prompt,
    width,
    height,
    length: frames,
    first_frame: first,
    last_frame: last,
  });
}

/**
 * Pins the Keyframes that the H3 node does not. The end one goes on the Shot's last frame, ahead of the handle.
 *
 * In base mode that pins it twice, on purpose. ComfyUI's `MiniMaxH3ImageToVideo` (nodes_minimax_h3.py) shows the text
 * encoder only its `first_frame` and `last_frame`, and always puts the latter on the clip's last frame. A guide can go
 * on any frame, but is never tokenized. Without `last_frame`, the prompt would name a picture that the encoder has not
 * seen; without the guide, the action would reach the Keyframe in the handle, after the cut. The model gives each pin
 * its own rows at its own time, so neither replaces the other, and between them the handle holds, as the prompt asks.
 */
function guideByKeyframes(graph: GraphBuilder, request: ShotRequest, shot: Link, vae: Link): Link {
  const { mode, startKeyframe, endKeyframe, shotFrames, frames } = request;
  const guide = (positive: Link, anchor: string, path: string, frame: number): Link => {
    const image = graph.loadPicture(anchor, path);
    const inputs = { positive, latent: slot(shot, 1), vae, image, frame_idx: frame };
    return graph.add(`${anchor}_guide`, "MiniMaxH3AddGuide", inputs);
  };

  let conditioning = shot;
  if (startKeyframe && mode === "reference") conditioning = guide(conditioning, "start", startKeyframe, 0);
  if (endKeyframe && (mode === "reference" || shotFrames < frames)) {
    conditioning = guide(conditioning, "end", endKeyframe, shotFrames - 1);
  }
  return conditioning;
}

/** The same seed at another size is another performance, so a final starts from the draft's enlarged frames. */
function startFromDraft(
  graph: GraphBuilder,
  request: PromotionRequest,
  { draft, latent, vae }: { draft: Link; latent: Link; vae: Link },
): Link {
  const pixels = fillCanvas(graph, "enlarge", draft, request);
  const empty = graph.add("empty_parts", "LTXVSeparateAVLatent", { av_latent: latent });
  return graph.add("draft_latent", "LTXVConcatAVLatent", {
    video_latent: graph.add("encode_draft", "VAEEncode", { pixels, vae }),
    audio_latent: slot(empty, 1),
  });
}

/** A mask of zero keeps the sampler off the sound, so that the picture has to follow it. */
function freezeSound(graph: GraphBuilder, audio: Link, latent: Link, audioVae: Link): Link {
  const frozen = graph.add("freeze_sound", "SetLatentNoiseMask", {
    samples: graph.add("encode_sound", "VAEEncodeAudio", { audio, vae: audioVae }),
    mask: graph.add("no_noise", "SolidMask", { value: 0, width: 32, height: 32 }),
  });
  return graph.add("latent", "LTXVConcatAVLatent", { video_latent: latent, audio_latent: frozen });
}

function fillCanvas(graph: GraphBuilder, id: string, image: Link, { width, height }: ShotRequest): Link {
  return graph.add(id, "ImageScale", { image, upscale_method: "lanczos", width, height, crop: "center" });
}
