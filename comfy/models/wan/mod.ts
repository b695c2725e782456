import { ANCHORS } from "../../../core/model/keyframe.ts";
import { FPS } from "../../../media/frame_time.ts";
import { fitCanvas } from "../../canvas.ts";
import { type ComfyModel, NO_SLOTS, passesOf, samplingOf } from "../comfy_model.ts";
import { filmFrames, latticeLength } from "../lattice.ts";
import { stepCost, type Transformer } from "../step_cost.ts";
import { WAN_FILES } from "./files.ts";
import { wanGraph } from "./graph.ts";
import { latentFrames, lengthOf, speechRuns, WAN_FPS, WAN_LATTICE } from "./lengths.ts";
import { WAN_PROFILES, wanCautions } from "./profiles.ts";
import { WAN_PROMPT } from "./prompt.ts";
import { WAN_REHEARSAL } from "./rehearsal.ts";

/** A layer is 5120 wide: four square matrices of self-attention, two towards the prompt, and two of 13824 in the MLP. */
const TRANSFORMER: Transformer = { layers: 40, weights: 5120 * (6 * 5120 + 2 * 13824), attention: 5120 };

/** Wan 2.2 14B: silent picture from words or Keyframes, and with its S2V weights a face that follows a recording. */
export const WAN: ComfyModel = {
  ...WAN_PROMPT,
  id: "wan-2.2",
  name: "Wan 2.2",
  licence: {
    summary: "Apache-2.0: free for any use anywhere, commercial use included.",
    url: "https://github.com/Wan-Video/Wan2.2/blob/main/LICENSE.txt",
  },

  fps: WAN_FPS,
  maxFrames: 5 * FPS,
  renderFrames: (frames) => filmFrames(WAN_LATTICE, latticeLength(WAN_LATTICE, frames)),
  canvas: (limit, aspectRatio) => fitCanvas(limit, aspectRatio, 16),

  slots: NO_SLOTS,
  anchors: ANCHORS,
  likeness: "start_keyframe",
  makesSound: false,
  follows: "lips",
  withPerformance: {
    // Three runs, as in ComfyUI's template. Each drifts a little further from the Keyframe.
    maxFrames: 15 * FPS,
    renderFrames(frames) {
      const { runs, latents } = speechRuns(frames);
      return filmFrames(WAN_LATTICE, lengthOf(runs * latents));
    },
    anchors: ["start"],
  },
  promotion: "resampled",

  modes: { keyframes: "from Keyframes", base: "from words alone", performance: "with a Performance" },
  modeOf: ({ followsTrack, anchors }) => followsTrack ? "performance" : anchors.length > 0 ? "keyframes" : "base",
  cost(render) {
    const { runs, latents } = render.mode === "performance"
      ? speechRuns(render.frames)
      : { runs: 1, latents: latentFrames(latticeLength(WAN_LATTICE, render.frames)) };
    const sampling = samplingOf(render);
    const tokens = (render.width / 16) * (render.height / 16) * latents;
    return runs * sampling.steps * passesOf(sampling) * stepCost(TRANSFORMER, tokens);
  },

  settings: ["steps", "sampler", "scheduler", "cfg", "shift_video", "loras", "with_performance"],
  files: WAN_FILES,
  profiles: WAN_PROFILES,
  graph: wanGraph,
  cautions: wanCautions,
  rehearsal: WAN_REHEARSAL,
  inWorkflows: {
    mark: /(?<![a-z])wan/i,
    limits(names) {
      // The 5B model counts 24 frames a second, and has a coarser VAE.
      if (/Wan22ImageToVideoLatent|ti2v|2\.2_vae|_5B/i.test(names)) {
        return { ...WAN_LATTICE, max_frames: 121, canvas_step: 32 };
      }
      return { ...WAN_LATTICE, ...names.includes("WanSound") && { min_frames: 73 }, max_frames: 81, canvas_step: 16 };
    },
  },
};
