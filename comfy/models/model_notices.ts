import type { Canvas, GenerationProfile } from "../../core/model/profile.ts";
import { defineNotices, type Notice } from "../../notices/notice.ts";

export const modelNotices = defineNotices({
  unknown_model: ({ profile }: { profile: GenerationProfile }) => ({
    both: `Profile "${profile.name}" runs the model "${profile.model}". Update Second Unit to use it.`,
  }),
  canvas_too_large: ({ model, largest: { width, height } }: { model: string; largest: Canvas }) => ({
    both: `${model} was trained on canvases up to ${width}x${height}. A larger one is slower and may look worse.`,
  }),
  file_misplaced: ({ file, madeFor, usedFor }: { file: string; madeFor: string; usedFor: string }) => ({
    both: `${file} is made for ${madeFor}, but would be used for ${usedFor}.`,
  }),
  steps_not_distilled: ({ model, steps, refining }: { model: string; steps: number; refining: number }) => ({
    both: `${model} is distilled for ${steps} steps, and ${refining} more for a final. Other counts may look worse.`,
  }),
  version_unknown: ({ model, needed }: { model: string; needed: string }) => ({
    both: `This ComfyUI does not give its version. ${model} needs ${needed} or later.`,
  }),
  version_too_old: ({ version, needed, fault }: { version: string; needed: string; fault: string }) => ({
    both: `ComfyUI ${version} is older than ${needed}: ${fault}. Update ComfyUI.`,
  }),
});

/** ComfyUI renders at any size that it is asked for. */
export function canvasCautions(model: string, largest: Canvas, { draft, final }: GenerationProfile): Notice[] {
  const fits = [draft, final].every(({ canvas }) => canvas.width * canvas.height <= largest.width * largest.height);
  return fits ? [] : [modelNotices.canvas_too_large({ model, largest })];
}
