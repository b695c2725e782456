import type { VideoModel } from "../../film/coverage/video_model.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import type { Context } from "../command.ts";

/** The model that a profile runs; with no name, the Project's default profile. */
export function videoModelOf({ film, studio: { catalogue } }: Context, name?: string): VideoModel {
  return catalogue.videoModel(projectProfile(film, catalogue, name));
}
