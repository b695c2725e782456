import { packAtlas } from "../../../media/image/mod.ts";
import { atlasContents } from "../../film/references/atlas.ts";
import { pictureNotices } from "../../film/references/picture_notices.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Project } from "../../store/project.ts";
import { shortDigest } from "../../store/short_digest.ts";
import { imagePath } from "./image_files.ts";

/** The absolute path of an Atlas's picture, packed on first use. */
export async function atlasFile(project: Project, id: string): Promise<string> {
  const contents = atlasContents(project.film, id);
  if (!contents) throw new StudioError("not_found", pictureNotices.atlas_unknown({ id }));

  return await packedAtlas(project, id, contents);
}

/** An Atlas's pictures, by file, which outlast the records that its id names. */
export interface AtlasFiles {
  readonly size: number;
  readonly columns: readonly (readonly { readonly id: string; readonly file: string }[])[];
}

export function packedAtlas(project: Project, id: string, { size, columns }: AtlasFiles): Promise<string> {
  // An id can be longer than a file name may be.
  const name = shortDigest(id);
  return project.media.cached(`atlases/${name}.png`, async (path) => {
    const pictures = columns.map((column) => column.map((image) => imagePath(project, image)));
    await Deno.writeFile(path, (await packAtlas(pictures, size)).bytes);
  });
}
