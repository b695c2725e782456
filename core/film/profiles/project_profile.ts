import { type Film, settingsOf } from "../../model/film.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import type { Shot } from "../../model/shot.ts";
import type { VideoModel } from "../coverage/video_model.ts";
import { notFound } from "../find.ts";
import { foldName } from "../nearest.ts";
import { allProfiles, findProfile, type ImageModel, type ModelCatalogue } from "./model_catalogue.ts";

/** The Generation profile with this name, or with none the Project's default. With no film, only built-in ones exist. */
export function projectProfile(film: Film | undefined, catalogue: ModelCatalogue, name?: string): GenerationProfile {
  const profiles = allProfiles(catalogue, film?.profiles.all() ?? []);
  const wanted = name ?? (film && settingsOf(film).default_profile) ?? profiles[0].name;
  const profile = findProfile(profiles, wanted);
  if (profile) return profile;
  throw notFound("Generation profile", wanted, profiles.map(({ name }) => name), "get_profile_choices");
}

/**
 * The profile that renders each Shot: the one named, else the Shot's own, else the Project's default. A restored Shot
 * can name one that has been deleted since, and then has the default.
 */
export function shotProfiles(film: Film, catalogue: ModelCatalogue, name?: string): (shot: Shot) => GenerationProfile {
  const otherwise = projectProfile(film, catalogue, name);
  if (name !== undefined) return () => otherwise;
  return (shot) => ownProfile(film, catalogue, shot) ?? otherwise;
}

/** The profile that a Shot names, if it names one that the Project has. */
export function ownProfile(film: Film, catalogue: ModelCatalogue, { profile }: Shot): GenerationProfile | undefined {
  return profile === undefined ? undefined : findProfile(allProfiles(catalogue, film.profiles.all()), profile);
}

/** The model that renders each Shot. */
export function shotModels(film: Film, catalogue: ModelCatalogue, name?: string): (shot: Shot) => VideoModel {
  const profileOf = shotProfiles(film, catalogue, name);
  return (shot) => catalogue.videoModel(profileOf(shot));
}

/** The built-in video model with this id. */
export function findVideoModel({ videoModels }: ModelCatalogue, typed: string): VideoModel {
  const model = videoModels.find(({ id }) => id === foldName(typed));
  if (model) return model;
  throw notFound("video model", typed, videoModels.map(({ id }) => id), "get_profile_choices");
}

/** The Project's image model; with no film, or none chosen, the catalogue's first. */
export function projectImageModel(film: Film | undefined, { imageModels }: ModelCatalogue): ImageModel {
  return imageModels.find(({ name }) => name === (film && settingsOf(film).image_model)) ?? imageModels[0];
}
