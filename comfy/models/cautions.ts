import type { Canvas, GenerationProfile } from "../../core/model/profile.ts";

/** ComfyUI renders at any size that it is asked for. */
export function canvasCautions(
  model: string,
  { width, height }: Canvas,
  { draft, final }: GenerationProfile,
): string[] {
  if ([draft, final].every(({ canvas }) => canvas.width * canvas.height <= width * height)) return [];
  return [`${model} was trained on canvases up to ${width}x${height}. A larger one is slower and may look worse.`];
}
