import { notFound } from "../../film/find.ts";
import { allProfiles, findProfile, type ModelCatalogue } from "../../film/model_catalogue.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { GenerationProfile } from "../../model/profile.ts";

/** The named profile, or the Project's default. */
export function chosenProfile(film: Film, catalogue: ModelCatalogue, name?: string): GenerationProfile {
  const profiles = allProfiles(catalogue, film.profiles.all());
  const profile = findProfile(profiles, name ?? settingsOf(film).default_profile ?? "");
  if (profile || name === undefined) return profile ?? profiles[0];
  throw notFound("Generation profile", name, profiles.map((each) => each.name), "get_project");
}
