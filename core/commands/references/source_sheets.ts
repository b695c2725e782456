import { basename } from "node:path";
import { z } from "zod";
import { inspectImage } from "../../../media/image/mod.ts";
import { notFound } from "../../film/find.ts";
import { foldName } from "../../film/nearest.ts";
import { pictureNotices } from "../../film/references/picture_notices.ts";
import type { Film } from "../../model/film.ts";
import type { SourceSheet } from "../../model/reference_version.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { keepPicture } from "../../render/images/image_files.ts";
import type { Project } from "../../store/project.ts";
import { cursorArgument, nameArgument, pathArgument } from "../arguments.ts";
import { ADDS, defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";

/** A Source sheet's files, kept and not yet recorded. */
export type KeptSheet = Pick<SourceSheet, "name" | "original" | "width" | "height" | "picture">;

export interface SourceSheetView {
  id: string;
  name: string;
  width: number;
  height: number;
  /** The versions cropped from it. */
  versions: string[];
}

export const importSourceSheet = defineCommand({
  name: "import_source_sheet",
  title: "Import a Source sheet",
  description: "Keeps an image, such as a character sheet or a location photo, to crop Tiles from with " +
    "import_tile_image or to use as a reference. PNG, JPEG, WebP, TIFF or AVIF.",
  input: z.strictObject({ path: pathArgument, name: nameArgument.optional() }),
  hints: { ...ADDS, idempotentHint: true, openWorldHint: true },
  paths: { path: "read" },
  async run({ path, name }, context) {
    const kept = await keepSheet(context.project, path);
    return context.edit((tx) => {
      const sheet = recordSheet(tx, { ...kept, name: name ?? kept.name });
      tx.label(`Import the Source sheet ${sheet.name}`);
      return { source_sheet: sheet.id, name: sheet.name, width: sheet.width, height: sheet.height };
    });
  },
});

export const listSourceSheets = defineCommand({
  name: "list_source_sheets",
  title: "List Source sheets",
  description: "Every imported image, with the versions cropped from it.",
  input: z.strictObject({ cursor: cursorArgument }),
  hints: READS,
  filmmakerOnly: true,
  run({ cursor }, { film, budget }) {
    const crops = Map.groupBy(
      film.versions.all(),
      ({ provenance }) => provenance.kind === "imported" && provenance.source_sheet_id,
    );
    const view = ({ id, name, width, height }: SourceSheet): SourceSheetView => (
      { id, name, width, height, versions: (crops.get(id) ?? []).map((version) => version.id) }
    );
    const { items, next_cursor } = page(film.source_sheets.all(), view, { cursor, budget });
    return { source_sheets: items, next_cursor };
  },
});

/** Keeps the original beside a normalised copy. It is decoded first, so that a damaged file leaves nothing behind. */
export async function keepSheet(project: Project, path: string): Promise<KeptSheet> {
  const { extension, width, height } = await inspectImage(path);
  const picture = await keepPicture(project, path, "sheets");
  const original = await project.media.keepCopy(path, `originals/image${extension}`);
  return { name: basename(path), original, width, height, picture };
}

/** The same file imported again is the same Source sheet. */
export function recordSheet(tx: Transaction, kept: KeptSheet): SourceSheet {
  return tx.film.source_sheets.all().find((sheet) => sheet.original.sha256 === kept.original.sha256) ??
    tx.put("source_sheets", { id: tx.newId("sheet"), ...kept, created_at: new Date().toISOString() });
}

export function findSourceSheet(film: Film, typed: string): SourceSheet {
  const sheets = film.source_sheets.all();
  const exact = film.source_sheets.get(typed.trim().toLowerCase());
  const matches = exact ? [exact] : sheets.filter((sheet) => foldName(sheet.name) === foldName(typed));
  if (matches.length === 1) return matches[0];
  if (matches.length === 0) {
    throw notFound("Source sheet", typed, sheets.map(({ name }) => name), "import_source_sheet");
  }
  const ids = matches.map(({ id }) => id);
  throw new StudioError("invalid_input", pictureNotices.sheet_ambiguous({ typed, ids }), ids);
}
