import type { GenerationProfile } from "../../core/model/profile.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import type { ComfyModel } from "./comfy_model.ts";
import { H3 } from "./h3/mod.ts";
import { LTX } from "./ltx/mod.ts";
import { WAN } from "./wan/mod.ts";

/** The built-in video models, a folder each. The first is run by a profile that names none. */
export const VIDEO_MODELS: readonly ComfyModel[] = [H3, LTX, WAN];

/** The built-in model that a profile names. */
export function builtInModel({ name, model = H3.id }: GenerationProfile): ComfyModel {
  const found = VIDEO_MODELS.find(({ id }) => id === model);
  if (found) return found;
  throw new StudioError("refused", `Profile "${name}" runs the model "${model}". Update Second Unit to use it.`);
}
