import { FPS } from "../../../media/frame_time.ts";
import { type Graph, GraphBuilder, type Link, slot } from "../../graphs/graph.ts";
import { fileOf, samplingOf, type ShotRequest } from "../comfy_model.ts";
import { fillCanvas, loadWeights, type Prompts, promptsOf, saveMaster } from "../graph_parts.ts";
import { latticeLength } from "../lattice.ts";
import { WAN_FILES, type WanRole } from "./files.ts";
import { lengthOf, speechRuns, WAN_FPS, WAN_LATTICE } from "./lengths.ts";

/** What every kind of render starts from. */
interface Shot {
  readonly graph: GraphBuilder;
  readonly request: ShotRequest;
  readonly vae: Link;
  readonly prompts: Prompts;
  /** A promotion's enlarged draft, encoded. */
  readonly draft?: Link;
}

/**
 * In Chinese, as Wan's makers write theirs: overexposed, motionless, blurred, subtitles, watermark, poor quality, deformed
 * hands, deformed face, extra limbs, walking backwards. It names no style, since a film may be drawn or painted.
 */
const NEGATIVE = "过曝，静止不动，模糊，字幕，水印，低质量，畸形的手，畸形的脸，多余的肢体，倒着走";

/** The Wan 2.2 graph for a Take or a promotion. It saves no sound: the studio adds a Performance itself. */
export function wanGraph(request: ShotRequest, key: string): Graph {
  const graph = new GraphBuilder();
  const { profile, prompt } = request;
  const clip = graph.add("text_encoder", "CLIPLoader", {
    clip_name: fileOf(WAN_FILES, profile, "text_encoder"),
    type: "wan",
  });
  const vae = graph.add("video_vae", "VAELoader", { vae_name: fileOf(WAN_FILES, profile, "video_vae") });
  const prompts = {
    positive: graph.add("prompt", "CLIPTextEncode", { clip, text: prompt }),
    negative: graph.add("negative", "CLIPTextEncode", { clip, text: NEGATIVE }),
  };
  const pixels = request.kind === "promotion" &&
    fillCanvas(graph, "enlarge", graph.loadVideo("draft", request.draft), request);
  const draft = pixels ? graph.add("encode_draft", "VAEEncode", { pixels, vae }) : undefined;

  const shot = { graph, request, vae, prompts, draft };
  const images = request.mode === "performance" ? speechToVideo(shot) : twoExperts(shot);
  return saveMaster(graph, request, key, { images, fps: WAN_FPS });
}

/** From words or Keyframes. A promotion starts too late in the schedule for the high-noise expert to have a part. */
function twoExperts(shot: Shot): Link {
  const { graph, request, vae, draft } = shot;
  const weights = request.mode === "keyframes" ? "i2v" : "t2v";
  const length = latticeLength(WAN_LATTICE, request.frames);
  const size = { width: request.width, height: request.height, length, batch_size: 1 };
  const pinned = weights === "i2v" ? pinKeyframes(shot, size) : undefined;
  const prompts = pinned ? promptsOf(pinned) : shot.prompts;
  const low = loadExpert(shot, `${weights}_low`);
  if (draft) return graph.add("decode", "VAEDecode", { samples: sample(shot, "sample", low, prompts, draft), vae });

  const { steps, cfg, sampler, scheduler } = samplingOf(request);
  const shared = { ...prompts, noise_seed: request.seed, steps, cfg, sampler_name: sampler, scheduler };
  const handOver = Math.ceil(steps / 2);
  const begun = graph.add("sample", "KSamplerAdvanced", {
    ...shared,
    model: loadExpert(shot, `${weights}_high`),
    latent_image: pinned ? slot(pinned, 2) : graph.add("latent", "EmptyHunyuanLatentVideo", size),
    add_noise: "enable",
    start_at_step: 0,
    end_at_step: handOver,
    return_with_leftover_noise: "enable",
  });
  const samples = graph.add("finish", "KSamplerAdvanced", {
    ...shared,
    model: low,
    latent_image: begun,
    add_noise: "disable",
    start_at_step: handOver,
    end_at_step: steps,
    return_with_leftover_noise: "disable",
  });
  return graph.add("decode", "VAEDecode", { samples, vae });
}

/** The node pins only a clip's last frames, so the end Keyframe is held from the Shot's last frame through the handle. */
function pinKeyframes({ graph, request, vae, prompts }: Shot, size: { length: number }): Link {
  const { startKeyframe, endKeyframe, shotFrames } = request;
  const inputs = { ...prompts, vae, ...size, start_image: startKeyframe && graph.loadPicture("start", startKeyframe) };
  if (!endKeyframe) return graph.add("shot", "WanImageToVideo", inputs);

  const arrival = Math.max(1, Math.floor((shotFrames - 1) * WAN_FPS / FPS));
  const image = graph.loadPicture("end", endKeyframe);
  const end_image = graph.add("end_held", "RepeatImageBatch", { image, amount: size.length - arrival });
  return graph.add("shot", "WanFirstLastFrameToVideo", { ...inputs, end_image });
}

/** S2V, in as many runs as the Shot needs. It takes the start Keyframe as the look of the Shot, not as its first frame. */
function speechToVideo(shot: Shot): Link {
  const { graph, request, vae, prompts, draft } = shot;
  const { width, height, profile, startKeyframe, performance } = request;
  const { runs, latents } = speechRuns(request.frames);
  const model = loadExpert(shot, "s2v");
  const inputs = {
    ...prompts,
    vae,
    length: lengthOf(latents),
    ref_image: startKeyframe && graph.loadPicture("start", startKeyframe),
    audio_encoder_output: graph.add("encode_sound", "AudioEncoderEncode", {
      audio_encoder: graph.add("audio_encoder", "AudioEncoderLoader", {
        audio_encoder_name: fileOf(WAN_FILES, profile, "audio_encoder"),
      }),
      audio: graph.loadAudio("performance", performance!),
    }),
  };
  const cut = (id: string, samples: Link, index: number, amount: number): Link =>
    graph.add(id, "LatentCut", { samples, dim: "t", index, amount });
  const join = (id: string, samples1: Link, samples2: Link): Link =>
    graph.add(id, "LatentConcat", { samples1, samples2, dim: "t" });
  const run = (index: number, node: Link): Link => {
    const latent = draft ? cut(`draft_${index + 1}`, draft, index * latents, latents) : slot(node, 2);
    return sample(shot, `sample_${index + 1}`, model, promptsOf(node), latent, index);
  };

  let whole = run(0, graph.add("shot_1", "WanSoundImageToVideo", { ...inputs, width, height, batch_size: 1 }));
  for (let index = 1; index < runs; index++) {
    const onward = graph.add(`shot_${index + 1}`, "WanSoundImageToVideoExtend", { ...inputs, video_latent: whole });
    whole = join(`runs_1_to_${index + 1}`, whole, run(index, onward));
  }
  // The VAE spoils S2V's first frame. Doubling the first latent frame adds four to drop, and leaves the rest in sync.
  const samples = join("doubled", cut("first_latent", whole, 0, 1), whole);
  const image = graph.add("decode", "VAEDecode", { samples, vae });
  return graph.add("trim", "ImageFromBatch", { image, batch_index: 4, length: lengthOf(runs * latents) });
}

/** Each run has its own noise, or it would repeat the movements of the one before. */
function sample({ graph, request }: Shot, id: string, model: Link, prompts: Prompts, latent: Link, run = 0): Link {
  const { steps, cfg, sampler, scheduler, denoise } = samplingOf(request);
  const settings = { seed: request.seed + run, steps, cfg, sampler_name: sampler, scheduler, denoise };
  return graph.add(id, "KSampler", { model, ...prompts, latent_image: latent, ...settings });
}

function loadExpert({ graph, request }: Shot, role: WanRole): Link {
  const { loras, shift_video: shift } = samplingOf(request);
  const model = loadWeights(graph, { role, file: fileOf(WAN_FILES, request.profile, role), loras, prefix: `${role}_` });
  return graph.add(`${role}_shift`, "ModelSamplingSD3", { model, shift });
}
