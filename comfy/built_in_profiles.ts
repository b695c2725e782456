import type { GenerationProfile, Sampling } from "../core/model/profile.ts";
import { STOCK_FILES } from "./graphs/stock_files.ts";

/** The settings of ComfyUI's own H3 template. */
const FULL: Sampling = { steps: 20, sampler: "res_multistep", scheduler: "simple", loras: [] };

/** The settings that the makers of the turbo LoRAs give. */
const TURBO = { sampler: "euler", scheduler: "simple", shift_video: 12, shift_audio: 3 };

const DRAFT_CANVAS = { width: 864, height: 480 };

/** The largest that H3 was trained on. */
export const NATIVE_CANVAS = { width: 1344, height: 768 };

const STOCK: GenerationProfile = {
  id: "h3",
  name: "h3",
  draft: { ...FULL, canvas: DRAFT_CANVAS },
  final: { ...FULL, canvas: NATIVE_CANVAS },
  promotion: { steps: 8, denoise: 0.25 },
};

/** `h3` needs only the stock model files. `h3-turbo` drafts in 4 or 8 steps, and needs two LoRAs as well. */
export const BUILT_IN_PROFILES: readonly GenerationProfile[] = [STOCK, {
  ...STOCK,
  id: "h3-turbo",
  name: "h3-turbo",
  draft: {
    ...TURBO,
    canvas: DRAFT_CANVAS,
    steps: 4,
    loras: [{ file: STOCK_FILES.h3Turbo.reference_lora, strength: 1 }],
    without_references: { steps: 8, loras: [{ file: STOCK_FILES.h3Turbo.base_lora, strength: 1 }] },
  },
}];
