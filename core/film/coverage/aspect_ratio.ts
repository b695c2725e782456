import { type Film, settingsOf } from "../../model/film.ts";
import type { AspectRatio } from "../../model/project_settings.ts";
import type { Shot } from "../../model/shot.ts";

/** A Shot's own aspect ratio, else the film's. */
export function shotAspectRatio(film: Film, shot: Shot): AspectRatio {
  return shot.aspect_ratio ?? settingsOf(film).aspect_ratio;
}
