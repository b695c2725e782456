import type { RenderNeeds } from "../../core/render/render_request.ts";
import { builtInModel } from "../models/mod.ts";

/** What is wrong with a ComfyUI version, for the models of these needs, that its list of nodes does not show. */
export function versionWarnings(needs: readonly RenderNeeds[], version: string | undefined): string[] {
  const models = new Set(needs.flatMap((need) => need.kind === "image" ? [] : [builtInModel(need.profile)]));
  return [...models].flatMap((model) => model.versionWarnings?.(version) ?? []);
}
