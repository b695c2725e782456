import type { VideoModel } from "../../film/coverage/video_model.ts";
import { notFound } from "../../film/find.ts";
import { allProfiles, findProfile } from "../../film/model_catalogue.ts";
import { settingsOf } from "../../model/film.ts";
import type { Context } from "../command.ts";

/** The model that a profile runs; with no name, the Project's default profile. */
export function videoModelOf({ film, studio: { catalogue } }: Context, name?: string): VideoModel {
  const profiles = allProfiles(catalogue, film.profiles.all());
  const profile = findProfile(profiles, name ?? settingsOf(film).default_profile ?? "");
  if (name !== undefined && !profile) {
    throw notFound("Generation profile", name, profiles.map(({ name }) => name), "get_project");
  }
  return catalogue.videoModel(profile ?? profiles[0]);
}
