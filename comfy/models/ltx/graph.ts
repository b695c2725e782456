import type { Canvas } from "../../../core/model/profile.ts";
import { FPS } from "../../../media/frame_time.ts";
import { type Graph, GraphBuilder, type Link, slot } from "../../graphs/graph.ts";
import { fileOf, samplingOf, type ShotRequest } from "../comfy_model.ts";
import { fillCanvas, freezeSound, loadWeights, promptsOf, saveMaster } from "../graph_parts.ts";
import { LTX_FILES } from "./files.ts";
import { SCHEDULES, sigmasOf } from "./schedules.ts";

/** What both stages of a render draw on. */
interface Shot {
  readonly graph: GraphBuilder;
  readonly request: ShotRequest;
  readonly model: Link;
  readonly vae: Link;
  /** Slot 0 is the prompt and slot 1 the negative. */
  readonly conditioning: Link;
  readonly start?: Link;
  readonly end?: Link;
  /** Sound that the sampler must keep as it is. */
  readonly frozenSound?: Link;
}

interface Latents {
  readonly picture: Link;
  readonly sound: Link;
}

/** It is run only where a profile raises `cfg`. */
const NEGATIVE = "blurred, distorted faces, subtitles, captions, watermark, a cut to another shot";

/** The strength at which ComfyUI's templates hold a frame while the model starts from noise. */
const KEYFRAME_STRENGTH = 0.7;

/** The model learnt from compressed video, and given a spotless still it tends to hold it still. */
const KEYFRAME_COMPRESSION = 18;

/** Decoding a long clip whole is reported to take many times longer than sampling it. */
const TILES = { tile_size: 512, overlap: 64, temporal_size: 64, temporal_overlap: 16 };

/** A final is sampled at half size first. */
export function firstStageCanvas({ width, height, rendition }: Canvas & Pick<ShotRequest, "rendition">): Canvas {
  return rendition === "final" ? { width: width / 2, height: height / 2 } : { width, height };
}

/** The LTX-2.5 graph for a Take or a promotion. A promotion's draft stands for the first stage. */
export function ltxGraph(request: ShotRequest, key: string): Graph {
  const graph = new GraphBuilder();
  const { profile, frames } = request;
  const file = (role: keyof typeof LTX_FILES): string => fileOf(LTX_FILES, profile, role);
  const sampling = samplingOf(request);
  const vae = graph.add("video_vae", "VAELoader", { vae_name: file("video_vae") });
  const audio_vae = graph.add("audio_vae", "VAELoader", { vae_name: file("audio_vae") });
  const draft = request.kind === "promotion" ? graph.loadVideo("draft", request.draft) : undefined;
  const audio = request.performance ? graph.loadAudio("performance", request.performance) : draft && slot(draft, 1);
  const shot: Shot = {
    graph,
    request,
    vae,
    model: loadWeights(graph, { role: "model", file: file("model"), loras: sampling.loras }),
    conditioning: encodePrompt(graph, request.prompt, file("text_encoder")),
    start: loadKeyframe(graph, "start", request.startKeyframe),
    end: loadKeyframe(graph, "end", request.endKeyframe),
    frozenSound: audio && freezeSound(graph, graph.add("encode_sound", "LTXVAudioVAEEncode", { audio, audio_vae })),
  };

  const canvas = firstStageCanvas(request);
  const silence = { frames_number: frames, frame_rate: FPS, batch_size: 1, audio_vae };
  const sound = graph.add("empty_sound", "LTXVEmptyLatentAudio", silence);
  let latents: Latents;
  if (draft) {
    const pixels = fillCanvas(graph, "fit_draft", draft, canvas);
    latents = { picture: graph.add("encode_draft", "VAEEncode", { pixels, vae }), sound };
  } else {
    const picture = graph.add("empty_picture", "EmptyLTXVLatentVideo", { ...canvas, length: frames, batch_size: 1 });
    latents = sample(shot, "", { picture, sound }, sigmasOf(SCHEDULES.fromNoise, sampling), KEYFRAME_STRENGTH);
  }
  if (request.rendition === "final") {
    const upscale_model = graph.add("upsampler", "LatentUpscaleModelLoader", { model_name: file("upsampler") });
    const picture = graph.add("upsample", "LTXVLatentUpsampler", { samples: latents.picture, upscale_model, vae });
    // The upsampler drops the mask that held the Keyframes, so they are put in again at the new size.
    latents = sample(shot, "final_", { ...latents, picture }, sigmasOf(SCHEDULES.refining, profile.promotion), 1);
  }

  return saveMaster(graph, request, key, {
    images: graph.add("decode", "VAEDecodeTiled", { samples: latents.picture, vae, ...TILES }),
    audio: audio ?? graph.add("decode_sound", "LTXVAudioVAEDecode", { samples: latents.sound, audio_vae }),
    fps: FPS,
  });
}

function encodePrompt(graph: GraphBuilder, text: string, file: string): Link {
  const clip = graph.add("text_encoder", "CLIPLoader", { clip_name: file, type: "ltxv" });
  return graph.add("shot", "LTXVConditioning", {
    positive: graph.add("prompt", "CLIPTextEncode", { clip, text }),
    negative: graph.add("negative", "CLIPTextEncode", { clip, text: NEGATIVE }),
    frame_rate: FPS,
  });
}

function loadKeyframe(graph: GraphBuilder, anchor: string, path: string | undefined): Link | undefined {
  if (!path) return undefined;
  const image = graph.loadPicture(anchor, path);
  return graph.add(`${anchor}_frame`, "LTXVPreprocess", { image, img_compression: KEYFRAME_COMPRESSION });
}

/** One stage. The end Keyframe is a guide, which can go on the Shot's last frame, ahead of the handle. */
function sample(shot: Shot, prefix: string, from: Latents, sigmas: string, strength: number): Latents {
  const { graph, request, model, vae, start, end, frozenSound } = shot;
  const { sampler, cfg = 1 } = samplingOf(request);
  const add: GraphBuilder["add"] = (id, ...node) => graph.add(prefix + id, ...node);

  let { conditioning } = shot;
  let picture = from.picture;
  if (start) {
    picture = add("start_guide", "LTXVImgToVideoInplace", {
      vae,
      image: start,
      latent: picture,
      strength,
      bypass: false,
    });
  }
  if (end) {
    const guide = { vae, image: end, latent: picture, frame_idx: request.shotFrames - 1, strength };
    conditioning = add("end_guide", "LTXVAddGuide", { ...promptsOf(conditioning), ...guide });
    picture = slot(conditioning, 2);
  }
  let latent = add("latent", "LTXVConcatAVLatent", { video_latent: picture, audio_latent: from.sound });
  // Joined to a latent that has sound already, a recording is trimmed or padded to the length that the model expects.
  if (frozenSound) {
    latent = add("latent_with_sound", "LTXVConcatAVLatent", { video_latent: latent, audio_latent: frozenSound });
  }

  const parts = add("parts", "LTXVSeparateAVLatent", {
    av_latent: add("sample", "SamplerCustomAdvanced", {
      noise: add("noise", "RandomNoise", { noise_seed: request.seed }),
      guider: add("guider", "CFGGuider", { model, ...promptsOf(conditioning), cfg }),
      sampler: add("sampler", "KSamplerSelect", { sampler_name: sampler }),
      sigmas: add("sigmas", "ManualSigmas", { sigmas }),
      latent_image: latent,
    }),
  });
  // A guide rides at the end of the latent, where it would be decoded as eight more frames.
  const cropped = end && add("crop_guide", "LTXVCropGuides", { ...promptsOf(conditioning), latent: parts });
  return { picture: cropped ? slot(cropped, 2) : parts, sound: slot(parts, 1) };
}
