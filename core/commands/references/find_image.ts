import { imageSize, type Size } from "../../../media/image/mod.ts";
import { notFound } from "../../film/find.ts";
import { atlasContents } from "../../film/references/atlas.ts";
import { type HeldImage, heldImage } from "../../film/references/held_image.ts";
import { pictureNotices } from "../../film/references/picture_notices.ts";
import type { Film } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import { StudioError } from "../../model/studio_error.ts";
import { atlasFile } from "../../render/images/atlas.ts";
import { imagePath } from "../../render/images/image_files.ts";
import type { Project } from "../../store/project.ts";

export interface FoundImage extends Size {
  readonly id: string;
  readonly kind: HeldImage["kind"] | "atlas";
  /** Absolute. */
  readonly path: string;
  /** Relative to the Project. An Atlas has none, being only cached. */
  readonly file?: string;
  readonly rehearsal: boolean;
}

/** Any image held, by its id: a Reference version, Source sheet, Keyframe, Panel or Atlas. */
export async function findImage(project: Project, typed: string): Promise<FoundImage> {
  const { film } = project;
  const id = typed.trim().toLowerCase();
  if (isId("atlas", id)) {
    const rehearsal = atlasContents(film, id)?.columns.flat().some((image) => image.rehearsal) ?? false;
    const path = await atlasFile(project, id);
    const { width, height } = await imageSize(path);
    return { id, kind: "atlas", path, width, height, rehearsal };
  }
  const image = heldImage(film, id);
  if (image) return { ...image, path: imagePath(project, image) };
  if (film.versions.get(id)) throw new StudioError("invalid_input", pictureNotices.voice_as_picture({ id }));
  throw notFound("image", typed, imageIds(film), "get_reference_sets and get_shot for image ids");
}

function imageIds(film: Film): string[] {
  const pictures = film.versions.all().filter((version) => version.width);
  return [pictures, film.keyframes.all(), film.source_sheets.all(), film.panels.all()].flat().map(({ id }) => id);
}
