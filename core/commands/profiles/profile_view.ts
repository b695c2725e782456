import type { ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { Canvas, GenerationProfile, OwnWorkflow, Sampling } from "../../model/profile.ts";

export interface PassView extends Canvas, Partial<Sampling> {
  /** The size that the Project's aspect ratio gets. */
  renders_at: string;
  without_references?: Partial<Sampling>;
}

/** A profile in the words that save_generation_profile takes. */
export interface ProfileView extends Partial<Pick<GenerationProfile, "promotion" | "files">> {
  name: string;
  built_in?: true;
  default?: true;
  draft: PassView;
  final: PassView;
  workflow_settings?: Omit<OwnWorkflow, "graph">;
  /** The node titles that a workflow's inputs are bound by. */
  bound?: readonly string[];
}

export function profileView(film: Film, catalogue: ModelCatalogue, profile: GenerationProfile): ProfileView {
  const { name, workflow, promotion, files } = profile;
  const passView = (pass: "draft" | "final"): PassView => {
    const { canvas, loras, ...sampling } = profile[pass];
    const { width, height } = catalogue.canvas(profile, pass, settingsOf(film).aspect_ratio);
    const size = { ...canvas, renders_at: `${width}x${height}` };
    return workflow ? size : { ...size, ...sampling, ...loras.length > 0 && { loras } };
  };
  return {
    name,
    ...catalogue.builtInProfiles.includes(profile) && { built_in: true },
    ...projectProfile(film, catalogue).id === profile.id && { default: true },
    draft: passView("draft"),
    final: passView("final"),
    ...workflow ? workflowView(catalogue, workflow) : { promotion, ...files && { files } },
  };
}

function workflowView(
  catalogue: ModelCatalogue,
  { graph, ...settings }: OwnWorkflow,
): Pick<ProfileView, "workflow_settings" | "bound"> {
  const checked = catalogue.checkWorkflow(graph);
  return { workflow_settings: settings, bound: checked.ok ? checked.bound : [] };
}
