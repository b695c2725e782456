import type { RenderProgress } from "../../../core/render/renderer.ts";

/** By the queue's own stages, and the ids that the built-in graphs give their nodes. */
const ACTIVITIES: readonly (readonly [RegExp, string])[] = [
  [/^(model|text_encoder|(video_|audio_)?vae|lora_\d+)$/, "Loading the model"],
  [/^(shot|prompt|negative|encode_.+|(picture|audio|video)_\d+.*)$/, "Reading the prompt and references"],
  [/^decode/, "Developing"],
  [/^(video|save)$/, "Saving"],
  [/^downloading$/, "Fetching it from the host"],
  [/^post-steps$/, "Making its proxy and checking it"],
  [/^exporting$/, "Exporting"],
];

/** "Rendering · step 3 of 20". A node of someone's own workflow is just rendering. */
export function activityOf({ stage = "", step = 0, steps }: RenderProgress = {}): string {
  const activity = ACTIVITIES.find(([stages]) => stages.test(stage))?.[1] ?? "Rendering";
  return steps && steps > 1 ? `${activity} · step ${step} of ${steps}` : activity;
}

/** How far the current stage has come, from 0 to 1. */
export function shareOfStage({ step = 0, steps }: RenderProgress = {}): number {
  return step / (steps || 1);
}
