import type { RenderNeeds } from "../../core/render/render_request.ts";
import type { Notice } from "../../notices/notice.ts";
import { builtInModel } from "../models/mod.ts";

/** What is wrong with a ComfyUI version, for the models of these needs, that its list of nodes does not show. */
export function versionWarnings(needs: readonly RenderNeeds[], version: string | undefined): Notice[] {
  const profiles = needs.flatMap((need) => need.kind === "image" ? [] : [need.profile]);
  // All that is known of a workflow's model is whether it takes H3's prompts.
  const known = profiles.filter(({ workflow }) => !workflow || workflow.prompt_format === "h3");
  return [...new Set(known.map(builtInModel))].flatMap((model) => model.versionWarnings?.(version) ?? []);
}
