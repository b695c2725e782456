import type { VideoModel } from "../core/film/coverage/video_model.ts";
import type { OwnWorkflow } from "../core/model/profile.ts";
import { FPS, type Frames } from "../media/frame_time.ts";
import { H3_PROMPT } from "./prompt/h3.ts";
import { PROSE_PROMPT } from "./prompt/prose.ts";
import { slotCounts } from "./workflow/bindings.ts";
import { filmFrames, workflowLength } from "./workflow/workflow_length.ts";

/** H3 renders 17k+5 frames, and was trained on 124 to 362. */
const H3_LENGTHS = { fps: FPS, min_frames: 124, frame_step: 17 };

const CLIP_LIMITS = { minClipFrames: 2 * FPS, maxClipFrames: 15 * FPS };

export const H3_MODEL: VideoModel = {
  ...H3_PROMPT,
  name: "MiniMax H3",
  maxFrames: 15 * FPS,
  slots: { pictures: 9, audios: 3, videos: 3, total: 12, ...CLIP_LIMITS },
  renderFrames: (frames: Frames): Frames => workflowLength(H3_LENGTHS, frames),
};

/** A user's workflow has as many slots as it has nodes titled for them. */
export function workflowModel(name: string, workflow: OwnWorkflow): VideoModel {
  const { pictures, audios, videos } = slotCounts(workflow.graph);
  return {
    ...workflow.prompt_format === "h3" ? H3_PROMPT : PROSE_PROMPT,
    name: `the workflow of profile "${name}"`,
    maxFrames: filmFrames(workflow, workflow.max_frames),
    slots: { pictures, audios, videos, total: pictures + audios + videos, ...CLIP_LIMITS },
    renderFrames: (frames: Frames): Frames => filmFrames(workflow, workflowLength(workflow, frames)),
  };
}
