import { canvasOf, guideAt, type Material } from "../../rehearsal/material.ts";
import type { ModelRehearsal, Step, Traces } from "../../rehearsal/model_rehearsal.ts";
import { NodeFailure } from "../../rehearsal/node_error.ts";
import type { NodeSchemas } from "../../rehearsal/node_schema.ts";
import { combo, float, int, node, size, slots } from "../../rehearsal/schema_parts.ts";
import { h3Faults } from "./faults.ts";

const H3_SIZE = { ...size(32), length: int(5, 3600) };

const NODES: NodeSchemas = {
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

const TRACES: Traces = {
  // Reference clips and voices steer the model; they are not what it shows or plays.
  MiniMaxH3ReferenceToVideo: ({ passed }) => ({ ...passed, footage: undefined, track: undefined, joint: true }),
  MiniMaxH3ImageToVideo: ({ passed, linked }) => ({
    ...passed,
    pictures: [],
    guides: [...guideAt(0, linked.first_frame), ...guideAt(passed.frames! - 1, linked.last_frame)],
    guideCanvas: (linked.first_frame || linked.last_frame) && canvasOf(passed),
    joint: true,
  }),
  MiniMaxH3AddGuide: addGuide,
  EmptyMiniMaxH3LatentAV: ({ passed }) => ({ ...passed, joint: true }),
};

export const H3_REHEARSAL: ModelRehearsal = { nodes: NODES, traces: TRACES, faults: h3Faults };

function addGuide({ values, linked }: Step): Material {
  const { positive, latent, image, audio } = linked;
  if (!image && !audio) throw new NodeFailure("ValueError", "a guide needs an image or audio");
  if (image && !linked.vae) throw new NodeFailure("ValueError", "an image guide needs vae");
  if (audio && !linked.audio_vae) throw new NodeFailure("ValueError", "an audio guide needs audio_vae");
  const frames = latent!.frames!;
  const index = Number(values.frame_idx);
  const frame = index < 0 ? frames + index : index;
  if (frame < 0 || frame >= frames) {
    throw new NodeFailure("ValueError", `frame_idx ${index} is outside the video's ${frames} frames`);
  }
  const guides = [...positive!.guides ?? [], ...guideAt(frame, image)];
  return { ...positive, guides, guideCanvas: image ? canvasOf(latent!) : positive!.guideCanvas };
}
