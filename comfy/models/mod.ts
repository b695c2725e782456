import type { GenerationProfile } from "../../core/model/profile.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import type { ComfyModel } from "./comfy_model.ts";
import { H3 } from "./h3/mod.ts";
import { LTX } from "./ltx/mod.ts";
import { modelNotices } from "./model_notices.ts";
import { WAN } from "./wan/mod.ts";

/** The built-in video models, a folder each. The first is run by a profile that names none. */
export const VIDEO_MODELS: readonly ComfyModel[] = [H3, LTX, WAN];

/** The built-in model that a profile names. */
export function builtInModel(profile: GenerationProfile): ComfyModel {
  const found = VIDEO_MODELS.find(({ id }) => id === (profile.model ?? H3.id));
  if (found) return found;
  throw new StudioError("refused", modelNotices.unknown_model({ profile }));
}
