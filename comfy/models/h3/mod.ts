import { ANCHORS } from "../../../core/model/keyframe.ts";
import { FPS } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { fitCanvas } from "../../canvas.ts";
import { type ComfyModel, samplingOf } from "../comfy_model.ts";
import { latticeLength } from "../lattice.ts";
import { modelNotices } from "../model_notices.ts";
import { H3_TRANSFORMER, stepCost } from "../step_cost.ts";
import { H3_FILES } from "./files.ts";
import { h3Graph } from "./graph.ts";
import { H3_PROFILES, h3Cautions } from "./profiles.ts";
import { H3_PROMPT } from "./prompt.ts";
import { H3_REHEARSAL } from "./rehearsal.ts";

/** H3 renders 17k+5 frames, and was trained on 124 to 362. */
const LATTICE = { fps: FPS, min_frames: 124, frame_step: 17 };

/** MiniMax H3: picture and sound together, from reference pictures, voices and clips. */
export const H3: ComfyModel = {
  ...H3_PROMPT,
  id: "h3",
  name: "MiniMax H3",
  licence: {
    summary: "Its licence grants no rights in the USA, the EU, the UK or South Korea, and is reported to cover what " +
      "it makes too.",
    url: "https://huggingface.co/MiniMaxAI/MiniMax-H3/blob/main/LICENSE",
  },

  fps: FPS,
  maxFrames: 15 * FPS,
  renderFrames: (frames) => latticeLength(LATTICE, frames),
  canvas: (limit, aspectRatio) => fitCanvas(limit, aspectRatio, 32),

  slots: { pictures: 9, audios: 3, videos: 3, total: 12, minClipFrames: 2 * FPS, maxClipFrames: 15 * FPS },
  anchors: ANCHORS,
  likeness: "references",
  makesSound: true,
  follows: "scene",
  promotion: "resampled",

  modes: { reference: "with references", base: "without references" },
  modeOf: ({ mode }) => mode,
  cost(render) {
    const tokens = (render.width / 32) * (render.height / 32) * (5 * (render.frames - 5) / 17 + 2);
    return samplingOf(render).steps * stepCost(H3_TRANSFORMER, tokens);
  },

  settings: [
    "steps",
    "sampler",
    "scheduler",
    "shift_video",
    "shift_audio",
    "loras",
    "without_references",
    "fast_attention",
  ],
  files: H3_FILES,
  profiles: H3_PROFILES,
  graph: h3Graph,
  cautions: h3Cautions,
  versionWarnings,
  rehearsal: H3_REHEARSAL,
  inWorkflows: { mark: /minimax.?h3/i, limits: () => ({ ...LATTICE, max_frames: 362, canvas_step: 32 }) },
};

function versionWarnings(version = ""): Notice[] {
  const needed = "0.34";
  const [major, minor] = version.match(/\d+/g)?.map(Number) ?? [];
  if (minor === undefined) return [modelNotices.version_unknown({ model: H3.name, needed })];
  if (major > 0 || minor >= 34) return [];
  const fault = "it misreads the mark around H3's dialogue, and may not hold a Performance fixed";
  return [modelNotices.version_too_old({ version, needed, fault })];
}
