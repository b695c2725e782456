import type { Size } from "../../../media/image/mod.ts";
import type { Film } from "../../model/film.ts";

/** A picture that the Project holds as a file: upright, 8-bit sRGB. */
export interface HeldImage extends Size {
  readonly id: string;
  readonly kind: "version" | "source_sheet" | "keyframe" | "panel";
  /** Relative to the Project's folder. */
  readonly file: string;
  readonly rehearsal: boolean;
}

/** The Reference version, Source sheet, Keyframe or Panel with this id. A voice clip is not a picture. */
export function heldImage(film: Film, id: string): HeldImage | undefined {
  const version = film.versions.get(id);
  if (version) {
    const { file, width, height, rehearsal = false } = version;
    return width && height ? { id, kind: "version", file: file.path, width, height, rehearsal } : undefined;
  }
  const keyframe = film.keyframes.get(id);
  const sheet = film.source_sheets.get(id);
  const picture = (keyframe ?? sheet ?? film.panels.get(id))?.picture;
  if (!picture) return undefined;
  const kind = keyframe ? "keyframe" : sheet ? "source_sheet" : "panel";
  const { path, width, height } = picture;
  return { id, kind, file: path, width, height, rehearsal: keyframe?.rehearsal ?? false };
}
