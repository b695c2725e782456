import type { GenerationProfile, OwnWorkflow } from "../core/model/profile.ts";
import { NATIVE_CANVAS } from "./built_in_profiles.ts";
import type { Graph } from "./graphs/graph.ts";
import { bindingsOf } from "./workflow/bindings.ts";

/** What a workflow goes without when no node has the title. */
const UNBOUND = {
  "start keyframe": "start Keyframes are not used",
  "end keyframe": "end Keyframes are not used",
  "performance": "the picture does not follow a Performance",
  "picture 1": "Characters are rendered from words alone",
};

/** What a profile would do, at the cost of GPU hours, that its author may not expect. */
export function profileCautions(profile: GenerationProfile): string[] {
  return profile.workflow ? workflowCautions(profile.workflow) : h3Cautions(profile);
}

function workflowCautions({ graph }: OwnWorkflow): string[] {
  const titles = bindingsOf(graph as Graph).map(({ title }) => title);
  return Object.entries(UNBOUND).filter(([title]) => !titles.includes(title))
    .map(([title, effect]) => `No node is titled "${title}", so ${effect}.`);
}

/** ComfyUI cannot tell one H3 model's weights from the other's, so their names are all there is to go by. */
function h3Cautions({ draft, final, files }: GenerationProfile): string[] {
  const passes = [draft, final];
  const { width, height } = NATIVE_CANVAS;
  const tooLarge = passes.some(({ canvas }) => canvas.width * canvas.height > width * height);
  const withReferences = [files?.reference_model, ...passes.flatMap(({ loras }) => loras).map(({ file }) => file)];
  const baseLoras = passes.flatMap((pass) => pass.without_references?.loras ?? pass.loras);
  const without = [files?.base_model, ...baseLoras.map(({ file }) => file)];

  return [
    ...tooLarge
      ? [`H3 was trained on canvases up to ${width}x${height}. A larger one is slower and may look worse.`]
      : [],
    ...withReferences.filter((file) => file?.includes("fl2v"))
      .map((file) => `${file} is made for Shots without references, but would be used for those with them.`),
    ...without.filter((file) => file?.includes("ref2v"))
      .map((file) => `${file} is made for Shots with references, but would be used for those without.`),
  ];
}
