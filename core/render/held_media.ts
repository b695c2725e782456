import { basename } from "node:path";
import { normaliseImage } from "../../media/image/mod.ts";
import { heldImage } from "../film/references/held_image.ts";
import { isId } from "../model/ids.ts";
import type { Project } from "../store/project.ts";
import { atlasFile } from "./images/atlas.ts";
import { spokenLinePath } from "./performance/spoken_line.ts";

/** The longer sides that pictures are shown at; few, so that the cache stays small. */
export const PREVIEW_SIDES = [160, 480, 1280] as const;

/**
 * The file behind an id: a picture, a voice clip, a Rendition's `proxy`, `poster` or `master`, or a numbered recording
 * of a Scene's Performance.
 */
export async function heldMediaPath(project: Project, id: string, part?: string): Promise<string | undefined> {
  const { film, media } = project;
  if (isId("atlas", id)) return await atlasFile(project, id);
  const isPart = part === "proxy" || part === "poster" || part === "master";
  const file = heldImage(film, id)?.file ?? film.versions.get(id)?.file ?? film.sounds.get(id)?.file ??
    (isPart ? film.renditions.get(id)?.[part] : film.performances.get(id)?.recordings[Number(part)]?.file);
  return file ? media.path(file) : spokenLinePath(project, id);
}

/** A small copy of a held picture. File names carry a content hash, so the name is enough to cache by. */
export function previewPath(project: Project, picturePath: string, side: number): Promise<string> {
  return project.media.cached(`previews/${basename(picturePath)}.${side}.jpg`, async (path) => {
    await Deno.writeFile(path, (await normaliseImage(picturePath, { maxSide: side, format: "jpeg" })).bytes);
  });
}
