import { existsSync } from "node:fs";
import { type ImageSource, normaliseImage, type NormaliseOptions } from "../../media/image/mod.ts";
import type { HeldImage } from "../film/references/held_image.ts";
import type { Picture } from "../model/media_file.ts";
import { StudioError } from "../model/studio_error.ts";
import type { Project } from "../store/project.ts";

/** The longer side of a Tile or Keyframe. No model reads more, and every render uploads the file. */
export const MAX_REFERENCE_SIDE = 4096;

export type PictureFolder = "references" | "sheets" | "keyframes" | "panels";

/** Normalises an image and keeps it among the Project's media. */
export async function keepPicture(
  project: Project,
  source: ImageSource,
  folder: PictureFolder,
  options: NormaliseOptions = {},
): Promise<Picture> {
  const { bytes, width, height } = await normaliseImage(source, options);
  return { ...await project.media.keepBytes(bytes, `${folder}/picture.png`), width, height };
}

/** The absolute path of a held image whose file is still there. */
export function imagePath(project: Project, { id, file }: Pick<HeldImage, "id" | "file">): string {
  const path = project.media.path(file);
  if (existsSync(path)) return path;
  throw new StudioError(
    "not_found",
    `The file of ${id} is missing from the Project: ${file}. Put it back, from _Removed if it was purged.`,
  );
}
