import { existsSync } from "node:fs";
import { type Box, type ImageSource, normaliseImage, type NormaliseOptions } from "../../../media/image/mod.ts";
import type { HeldImage } from "../../film/references/held_image.ts";
import { pictureNotices } from "../../film/references/picture_notices.ts";
import type { Picture } from "../../model/media_file.ts";
import type { Crop } from "../../model/reference_version.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Project } from "../../store/project.ts";

/** The longer side of a kept picture. No model reads more, and ComfyUI refuses an upload over 100 MB. */
const MAX_REFERENCE_SIDE = 4096;

export type PictureFolder = "references" | "sheets" | "keyframes" | "panels";

/** Normalises an image and keeps it among the Project's media. */
export async function keepPicture(
  project: Project,
  source: ImageSource,
  folder: PictureFolder,
  options: Pick<NormaliseOptions, "crop" | "shape" | "matte"> = {},
): Promise<Picture> {
  const { bytes, width, height } = await normaliseImage(source, { ...options, maxSide: MAX_REFERENCE_SIDE });
  return { ...await project.media.keepBytes(bytes, `${folder}/picture.png`), width, height };
}

export function boxOf({ x, y, width, height }: Crop): Box {
  return { left: x, top: y, width, height };
}

/** The absolute path of a held image whose file is still there. */
export function imagePath(project: Project, { id, file }: Pick<HeldImage, "id" | "file">): string {
  const path = project.media.path(file);
  if (existsSync(path)) return path;
  throw new StudioError("not_found", pictureNotices.picture_missing({ id, file }));
}
