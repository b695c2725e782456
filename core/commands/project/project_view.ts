import { allProfiles, type ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { projectImageModel } from "../../film/profiles/project_profile.ts";
import { settingsOf } from "../../model/film.ts";
import type { ProjectSettings } from "../../model/project_settings.ts";
import type { Project } from "../../store/project.ts";

export interface ProjectView extends Required<Omit<ProjectSettings, "id">> {
  path: string;
  image_models: string[];
  profiles: string[];
}

export function projectView(project: Project, catalogue: ModelCatalogue): ProjectView {
  const { id: _, ...settings } = settingsOf(project.film);
  return {
    path: project.folder,
    ...settings,
    cut_from_script: settings.cut_from_script ?? false,
    image_model: projectImageModel(project.film, catalogue).name,
    image_models: catalogue.imageModels.map((model) => model.name),
    default_profile: settings.default_profile ?? catalogue.builtInProfiles[0].name,
    profiles: allProfiles(catalogue, project.film.profiles.all()).map((profile) => profile.name),
  };
}
