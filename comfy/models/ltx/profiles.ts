import type { GenerationProfile, Sampling } from "../../../core/model/profile.ts";
import type { Notice } from "../../../notices/notice.ts";
import { modelNotices } from "../model_notices.ts";
import { SCHEDULES } from "./schedules.ts";

/** The settings of ComfyUI's own LTX-2.5 templates. */
const DISTILLED: Sampling = { steps: SCHEDULES.fromNoise.length - 1, sampler: "euler_ancestral", cfg: 1, loras: [] };
const REFINING = { steps: SCHEDULES.refining.length - 1, denoise: SCHEDULES.refining[0] };

/** A draft is half the final's size, so it is the first of the model's two stages and its promotion is the second. */
export const LTX_PROFILES: readonly GenerationProfile[] = [{
  id: "ltx-2.5",
  name: "ltx-2.5",
  model: "ltx-2.5",
  draft: { ...DISTILLED, canvas: { width: 640, height: 352 } },
  final: { ...DISTILLED, canvas: { width: 1280, height: 704 } },
  promotion: REFINING,
}];

export function ltxCautions({ draft, final, promotion }: GenerationProfile): Notice[] {
  const [steps, refining] = [DISTILLED.steps, REFINING.steps];
  if (draft.steps === steps && final.steps === steps && promotion.steps === refining) return [];
  return [modelNotices.steps_not_distilled({ model: "LTX-2.5", steps, refining })];
}
