import { editFrame, fillsFrame } from "../../media/edit/fit_frame.ts";
import type { Size } from "../../media/image/mod.ts";
import { takesOn, type Timeline } from "../film/cut/mod.ts";
import type { ModelCatalogue } from "../film/profiles/model_catalogue.ts";
import { projectProfile } from "../film/profiles/project_profile.ts";
import { type Film, settingsOf } from "../model/film.ts";
import type { RenditionKind } from "../model/rendition.ts";

/** Width and height for a film of 16:9. Any other shape is as large as fits in them, on its side if it is upright. */
const DELIVERIES = { "1080p": [1920, 1080], "4k": [3840, 2160] } as const;

export function deliveryFrame(film: Film, delivery: keyof typeof DELIVERIES): Size {
  const [across, up] = settingsOf(film).aspect_ratio.split(":").map(Number);
  const [long, short] = DELIVERIES[delivery];
  const scale = Math.min(long / Math.max(across, up), short / Math.min(across, up));
  const even = (side: number): number => 2 * Math.round(side * scale / 2);
  return { width: even(across), height: even(up) };
}

/**
 * The one frame that every picture is fitted to: the film's canvas, unless the Cut plays a larger Take of that shape.
 * Starting from the canvas keeps the frame, and so every cached transcode, the same as Takes come and go.
 */
export function frameFor(film: Film, catalogue: ModelCatalogue, pass: RenditionKind, timeline: Timeline): Size {
  const canvas = catalogue.canvas(projectProfile(film, catalogue), pass, settingsOf(film).aspect_ratio);
  let { width, height } = canvas;
  for (const { take, rendition } of takesOn(timeline)) {
    // One 4K stock shot must not enlarge the whole film.
    if (take.imported) continue;
    const larger = rendition.width * rendition.height > width * height;
    if (larger && fillsFrame(rendition, canvas)) ({ width, height } = rendition);
  }
  return editFrame({ width, height });
}
