import type { Sampling } from "../../../core/model/profile.ts";
import type { PromotionRequest } from "../../../core/render/render_request.ts";
import { FPS } from "../../../media/frame_time.ts";
import { FAST_ATTENTION } from "../../graphs/fast_attention.ts";
import { type Graph, GraphBuilder, type Link, slot } from "../../graphs/graph.ts";
import { fileOf, samplingOf, type ShotRequest } from "../comfy_model.ts";
import { fillCanvas, freezeSound, loadWeights, saveMaster } from "../graph_parts.ts";
import { H3_FILES } from "./files.ts";

interface Encoders {
  readonly clip: Link;
  readonly vae: Link;
  readonly audioVae: Link;
}

const DEFAULT_SHIFT = { video: 12, audio: 3 };

/** The MiniMax H3 graph for a Take or a promotion. */
export function h3Graph(request: ShotRequest, key: string): Graph {
  const graph = new GraphBuilder();
  const file = (role: keyof typeof H3_FILES): string => fileOf(H3_FILES, request.profile, role);
  const sampling = samplingOf(request);
  const model = loadModel(graph, request, sampling);
  const encoders: Encoders = {
    clip: graph.add("text_encoder", "CLIPLoader", { clip_name: file("text_encoder"), type: "minimax" }),
    vae: graph.add("video_vae", "VAELoader", { vae_name: file("video_vae") }),
    audioVae: graph.add("audio_vae", "VAELoader", { vae_name: file("audio_vae") }),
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
  // Sound that is already settled drives the picture, and is itself saved as the clip's sound.
  if (fixedSound) {
    const sound = graph.add("encode_sound", "VAEEncodeAudio", { audio: fixedSound, vae: encoders.audioVae });
    latent = graph.add("latent", "LTXVConcatAVLatent", {
      video_latent: latent,
      audio_latent: freezeSound(graph, sound),
    });
  }

  const { steps, denoise } = sampling;
  const samples = graph.add("sample", "SamplerCustomAdvanced", {
    noise: graph.add("noise", "RandomNoise", { noise_seed: request.seed }),
    guider: graph.add("guider", "BasicGuider", { model, conditioning }),
    sampler: graph.add("sampler", "KSamplerSelect", { sampler_name: sampling.sampler }),
    sigmas: graph.add("sigmas", "BasicScheduler", { model, scheduler: sampling.scheduler, steps, denoise }),
    latent_image: latent,
  });

  return saveMaster(graph, request, key, {
    images: graph.add("decode", "VAEDecode", { samples, vae: encoders.vae }),
    audio: fixedSound ?? graph.add("decode_sound", "VAEDecodeAudio", { samples, vae: encoders.audioVae }),
    fps: FPS,
  });
}

function loadModel(graph: GraphBuilder, { mode, profile }: ShotRequest, sampling: Sampling): Link {
  const role = mode === "base" ? "base_model" : "reference_model";
  let model = loadWeights(graph, { role, file: fileOf(H3_FILES, profile, role), loras: sampling.loras });
  if (profile.fast_attention) {
    model = graph.add("attention", FAST_ATTENTION.node, { model, attention: FAST_ATTENTION.backEnd });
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
