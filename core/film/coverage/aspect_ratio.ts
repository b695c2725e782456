import type { Size } from "../../../media/image/geometry.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import { ASPECT_RATIOS, type AspectRatio } from "../../model/project_settings.ts";
import type { Shot } from "../../model/shot.ts";

/** A Shot's own aspect ratio, else the film's. */
export function shotAspectRatio(film: Film, shot: Shot): AspectRatio {
  return shot.aspect_ratio ?? settingsOf(film).aspect_ratio;
}

export function shapeOf(ratio: AspectRatio): Size {
  const [width, height] = ratio.split(":").map(Number);
  return { width, height };
}

export function nearestAspectRatio({ width, height }: Size): AspectRatio {
  const distance = (ratio: AspectRatio): number =>
    Math.abs(Math.log(shapeOf(ratio).width * height / (shapeOf(ratio).height * width)));
  return ASPECT_RATIOS.reduce((best, ratio) => distance(ratio) < distance(best) ? ratio : best);
}
