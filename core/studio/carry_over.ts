import { missingBaselines } from "../film/coverage/prompt_override.ts";
import type { ModelCatalogue } from "../film/profiles/model_catalogue.ts";
import { projectProfile } from "../film/profiles/project_profile.ts";
import type { Project } from "../store/project.ts";

/** Records what format 1 did not keep and only the film's rules can work out, which a migration cannot reach. */
export function carryOverFormat1(project: Project, catalogue: ModelCatalogue): void {
  const { film } = project;
  const baselines = missingBaselines(film, () => catalogue.videoModel(projectProfile(film, catalogue)));
  if (baselines.length === 0) return;
  project.record((tx) => baselines.forEach((baseline) => tx.put("override_baselines", baseline)));
}
