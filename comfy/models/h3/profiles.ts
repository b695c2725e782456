import type { GenerationProfile, Lora, Sampling } from "../../../core/model/profile.ts";
import type { Notice } from "../../../notices/notice.ts";
import { canvasCautions, modelNotices } from "../model_notices.ts";
import { H3_TURBO_LORAS } from "./files.ts";

/** The settings of ComfyUI's own H3 template. */
const FULL: Sampling = { steps: 20, sampler: "res_multistep", scheduler: "simple", loras: [] };

/** The settings that the makers of the turbo LoRAs give. */
const TURBO = { sampler: "euler", scheduler: "simple", shift_video: 12, shift_audio: 3 };

const DRAFT_CANVAS = { width: 864, height: 480 };

/** The largest that H3 was trained on. */
const NATIVE_CANVAS = { width: 1344, height: 768 };

const STOCK: GenerationProfile = {
  id: "h3",
  name: "h3",
  draft: { ...FULL, canvas: DRAFT_CANVAS },
  final: { ...FULL, canvas: NATIVE_CANVAS },
  promotion: { steps: 8, denoise: 0.25 },
};

/** `h3` needs only the stock model files. `h3-turbo` drafts in 4 or 8 steps, and needs two LoRAs as well. */
export const H3_PROFILES: readonly GenerationProfile[] = [STOCK, {
  ...STOCK,
  id: "h3-turbo",
  name: "h3-turbo",
  draft: {
    ...TURBO,
    canvas: DRAFT_CANVAS,
    steps: 4,
    loras: [{ file: H3_TURBO_LORAS.reference_lora, strength: 1 }],
    without_references: { steps: 8, loras: [{ file: H3_TURBO_LORAS.base_lora, strength: 1 }] },
  },
}];

/** ComfyUI cannot tell one H3 model's weights from the other's, so their names are all there is to go by. */
export function h3Cautions(profile: GenerationProfile): Notice[] {
  const { draft, final, files } = profile;
  const filesOn = (role: string, loras: readonly Lora[]): string[] => [
    files?.[role] ?? "",
    ...loras.filter(({ only_on = role }) => only_on === role).map(({ file }) => file),
  ];
  const withReferences = filesOn("reference_model", [...draft.loras, ...final.loras]);
  const without = filesOn("base_model", [draft, final].flatMap((pass) => pass.without_references?.loras ?? pass.loras));
  return [
    ...canvasCautions("H3", NATIVE_CANVAS, profile),
    ...withReferences.filter((file) => file.includes("fl2v"))
      .map((file) =>
        modelNotices.file_misplaced({ file, madeFor: "Shots without references", usedFor: "those with them" })
      ),
    ...without.filter((file) => file.includes("ref2v"))
      .map((file) => modelNotices.file_misplaced({ file, madeFor: "Shots with references", usedFor: "those without" })),
  ];
}
