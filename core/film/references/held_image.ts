import type { Film } from "../../model/film.ts";

/** A picture that the Project holds as a file: upright, 8-bit sRGB. */
export interface HeldImage {
  readonly id: string;
  readonly kind: "version" | "source_sheet" | "keyframe" | "panel";
  /** Relative to the Project's folder. */
  readonly file: string;
  readonly rehearsal: boolean;
}

/** The Reference version, Source sheet, Keyframe or Panel with this id. A voice clip is not a picture. */
export function heldImage(film: Film, id: string): HeldImage | undefined {
  const version = film.versions.get(id);
  if (version?.width) return { id, kind: "version", file: version.file.path, rehearsal: version.rehearsal ?? false };

  const keyframe = film.keyframes.get(id);
  if (keyframe) return { id, kind: "keyframe", file: keyframe.picture.path, rehearsal: keyframe.rehearsal ?? false };

  const sheet = film.source_sheets.get(id);
  if (sheet) return { id, kind: "source_sheet", file: sheet.picture.path, rehearsal: false };

  const panel = film.panels.get(id);
  return panel && { id, kind: "panel", file: panel.picture.path, rehearsal: false };
}
