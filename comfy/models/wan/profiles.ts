import type { GenerationProfile, Lora, ProfilePass } from "../../../core/model/profile.ts";
import type { Notice } from "../../../notices/notice.ts";
import { canvasCautions, modelNotices } from "../model_notices.ts";
import type { WanRole } from "./files.ts";

/** The settings of ComfyUI's own Wan 2.2 templates. */
const FULL: Omit<ProfilePass, "canvas"> = {
  steps: 20,
  sampler: "euler",
  scheduler: "simple",
  cfg: 3.5,
  shift_video: 5,
  loras: [],
  with_performance: { sampler: "uni_pc", cfg: 6, shift_video: 8 },
};

/** The larger of the two that Wan was trained on. */
const NATIVE_CANVAS = { width: 1280, height: 720 };

const STOCK: GenerationProfile = {
  id: "wan-2.2",
  name: "wan-2.2",
  model: "wan-2.2",
  draft: { ...FULL, canvas: { width: 832, height: 480 } },
  final: { ...FULL, canvas: NATIVE_CANVAS },
  promotion: { steps: 6, denoise: 0.25 },
};

function fourStep(only_on: WanRole, model: "i2v" | "t2v", expert: "high" | "low"): Lora {
  const version = model === "i2v" ? "v1" : "v1.1";
  return { file: `wan2.2_${model}_lightx2v_4steps_lora_${version}_${expert}_noise.safetensors`, strength: 1, only_on };
}

/** `wan-2.2` needs only the stock model files. `wan-2.2-turbo` drafts in 4 steps, and needs four LoRAs as well. */
export const WAN_PROFILES: readonly GenerationProfile[] = [STOCK, {
  ...STOCK,
  id: "wan-2.2-turbo",
  name: "wan-2.2-turbo",
  draft: {
    ...STOCK.draft,
    steps: 4,
    cfg: 1,
    with_performance: { ...FULL.with_performance, cfg: 1 },
    loras: [
      fourStep("i2v_high", "i2v", "high"),
      fourStep("i2v_low", "i2v", "low"),
      fourStep("t2v_high", "t2v", "high"),
      fourStep("t2v_low", "t2v", "low"),
      // S2V has none of its own, and ComfyUI's template lends it this one.
      fourStep("s2v", "t2v", "high"),
    ],
  },
}];

/** ComfyUI cannot tell one expert's weights from the other's, so their names are all there is to go by. */
export function wanCautions(profile: GenerationProfile): Notice[] {
  const loras = [...profile.draft.loras, ...profile.final.loras];
  const uses = [...Object.entries(profile.files ?? {}), ...loras.map(({ only_on, file }) => [only_on, file] as const)];
  const misplaced = uses.flatMap(([role, file]) => {
    const expert = /(high|low)[-_ ]?noise/i.exec(file)?.[1].toLowerCase();
    const other = expert === "high" ? "low" : "high";
    if (!expert || (role && !role.endsWith(other))) return [];
    return [
      modelNotices.file_misplaced({ file, madeFor: `the ${expert}-noise expert`, usedFor: `the ${other}-noise one` }),
    ];
  });
  return [...canvasCautions("Wan 2.2", NATIVE_CANVAS, profile), ...misplaced];
}
