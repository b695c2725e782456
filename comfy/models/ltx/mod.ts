import { ANCHORS } from "../../../core/model/keyframe.ts";
import type { Canvas } from "../../../core/model/profile.ts";
import { FPS } from "../../../media/frame_time.ts";
import { fitCanvas } from "../../canvas.ts";
import { type ComfyModel, NO_SLOTS, passesOf, samplingOf } from "../comfy_model.ts";
import { latticeLength } from "../lattice.ts";
import { stepCost, type Transformer } from "../step_cost.ts";
import { LTX_FILES } from "./files.ts";
import { firstStageCanvas, ltxGraph } from "./graph.ts";
import { LTX_PROFILES, ltxCautions } from "./profiles.ts";
import { LTX_PROMPT } from "./prompt.ts";
import { LTX_REHEARSAL } from "./rehearsal.ts";

/** LTX renders 8n+1 frames, and its makers choose lengths from 1 to 20 s. */
const LATTICE = { fps: FPS, min_frames: 25, frame_step: 8 };

/**
 * The picture's side of a layer is 4096 wide: four square matrices of self-attention, two towards the prompt, eight in
 * the MLP, and four of half the size to and from the sound. The sound's own few tokens are left out.
 */
const TRANSFORMER: Transformer = { layers: 48, weights: (4 + 2 + 8 + 2) * 4096 ** 2, attention: 4096 };

/** LTX-2.5, distilled: picture and sound together, from words and Keyframes. */
export const LTX: ComfyModel = {
  ...LTX_PROMPT,
  id: "ltx-2.5",
  name: "LTX-2.5",
  licence: {
    summary: "Free worldwide below US$10 million of yearly revenue, affiliates included; use in a product that " +
      "competes with Lightricks' own needs a commercial licence at any revenue, and published work must be declared " +
      "machine-made.",
    url: "https://github.com/Lightricks/LTX-2/blob/main/LICENSE.md",
  },

  fps: FPS,
  maxFrames: 20 * FPS,
  renderFrames: (frames) => latticeLength(LATTICE, frames),
  canvas(limit, aspectRatio, rendition) {
    // Each stage needs multiples of 32, and its node takes no side under 64.
    const step = rendition === "final" ? 64 : 32;
    const { width, height } = fitCanvas(limit, aspectRatio, step);
    return { width: Math.max(2 * step, width), height: Math.max(2 * step, height) };
  },

  slots: NO_SLOTS,
  anchors: ANCHORS,
  likeness: "start_keyframe",
  makesSound: true,
  follows: "scene",
  promotion: "upsampler",

  modes: { base: "" },
  modeOf: () => "base",
  cost(render) {
    const sampling = samplingOf(render);
    const step = ({ width, height }: Canvas): number =>
      passesOf(sampling) * stepCost(TRANSFORMER, (width / 32) * (height / 32) * ((render.frames - 1) / 8 + 1));
    const first = render.kind === "promotion" ? 0 : sampling.steps * step(firstStageCanvas(render));
    return first + (render.rendition === "final" ? render.profile.promotion.steps * step(render) : 0);
  },

  settings: ["steps", "sampler", "cfg", "loras"],
  files: LTX_FILES,
  profiles: LTX_PROFILES,
  graph: ltxGraph,
  cautions: ltxCautions,
  rehearsal: LTX_REHEARSAL,
  inWorkflows: {
    mark: /ltx/i,
    // The versions before sound came in stop at about 10 s.
    limits: (names) => ({ ...LATTICE, max_frames: /audio|ltx.?2/i.test(names) ? 481 : 257, canvas_step: 32 }),
  },
};
