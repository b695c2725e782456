import type { VideoModel } from "../../film/coverage/video_model.ts";
import { shotModels } from "../../film/profiles/project_profile.ts";
import type { Shot } from "../../model/shot.ts";
import type { Context } from "../command.ts";

/** The model that renders a Shot: that of the profile named, else of its own, else of the Project's default. */
export function videoModelOf({ film, studio: { catalogue } }: Context, shot: Shot, profile?: string): VideoModel {
  return shotModels(film, catalogue, profile)(shot);
}
