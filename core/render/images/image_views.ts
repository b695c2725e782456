import { existsSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import {
  type Box,
  contactSheet,
  type ImageSource,
  normaliseImage,
  type Picture,
  type PictureFormat,
  type Size,
} from "../../../media/image/mod.ts";
import { pictureNotices } from "../../film/references/picture_notices.ts";
import type { SheetPlan } from "../../film/references/set_sheet.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Project } from "../../store/project.ts";
import { shortDigest } from "../../store/short_digest.ts";
import { boxOf } from "./image_files.ts";

export const MAX_VIEW_SIDE = 2048;

const SAVED_FORMATS: Readonly<Record<string, PictureFormat>> = { ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg" };

export interface FullSize {
  readonly source: ImageSource;
  readonly crop?: Box;
}

/** The original of a Source sheet, or the part of it that a version was cropped from, while the Project has it. */
export function originalOf({ film, media }: Project, id: string): FullSize | undefined {
  const provenance = film.versions.get(id)?.provenance;
  const imported = provenance?.kind === "imported" ? provenance : undefined;
  const sheet = film.source_sheets.get(imported?.source_sheet_id ?? id);
  if (!sheet || !existsSync(media.path(sheet.original))) return undefined;
  return { source: media.path(sheet.original), crop: imported?.crop && boxOf(imported.crop) };
}

/** A picture shrunk for looking at. It is cached under `key`, so a second look decodes nothing. */
export async function previewOf(
  project: Project,
  key: string,
  maxSide: number,
  draw: () => Promise<ImageSource>,
): Promise<Pick<Picture, "bytes" | "mimeType">> {
  const name = shortDigest(key);
  const path = await project.media.cached(`views/${name}-${maxSide}.jpg`, async (path) => {
    await Deno.writeFile(path, (await normaliseImage(await draw(), { maxSide, format: "jpeg" })).bytes);
  });
  return { bytes: await Deno.readFile(path), mimeType: "image/jpeg" };
}

/** A labelled sheet as PNG. A version whose file has gone leaves an empty frame, so the rest can still be seen. */
export async function drawSheet(project: Project, { title, cells }: SheetPlan, maxSide: number): Promise<Uint8Array> {
  const drawn = cells.map(({ label, image }) => {
    const path = image && project.media.path(image.file);
    return !path || existsSync(path) ? { label, image: path } : { label: `${label}, file missing` };
  });
  // Labels need some room; a smaller view is shrunk from this.
  return (await contactSheet(drawn, { title, maxSide: Math.max(maxSide, 512), format: "png" })).bytes;
}

/** Writes a picture at full size to a new file, or as `<name>.png` into a folder that exists. */
export async function savePicture(
  { source, crop }: FullSize,
  destination: string,
  name: string,
): Promise<Size & { path: string }> {
  const isFolder = (await Deno.stat(destination).catch(() => undefined))?.isDirectory;
  const path = isFolder ? join(destination, `${name.replace(/[^\w.-]/g, "_").slice(0, 100)}.png`) : destination;
  const format = SAVED_FORMATS[extname(path).toLowerCase()];
  if (!format) throw new StudioError("invalid_input", pictureNotices.saved_format_unknown({ path }));

  const { bytes, width, height } = await normaliseImage(source, { crop, format });
  await Deno.mkdir(dirname(path), { recursive: true });
  try {
    await Deno.writeFile(path, bytes, { createNew: true });
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists) {
      throw new StudioError("conflict", pictureNotices.saved_file_exists({ path }));
    }
    await Deno.remove(path).catch(() => {});
    throw error;
  }
  return { path, width, height };
}
