import { z } from "zod";
import { checkCrop, inspectImage } from "../../../media/image/mod.ts";
import { importVersion } from "../../film/references/edit_tiles.ts";
import { setTitle } from "../../film/references/sets.ts";
import { tileNotices } from "../../film/references/tile_notices.ts";
import { drawnBeforePhoto } from "../../film/references/tile_source.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { MediaFile, Picture } from "../../model/media_file.ts";
import type { Crop } from "../../model/reference_version.ts";
import { boxOf, imagePath, keepPicture } from "../../render/images/image_files.ts";
import type { Project } from "../../store/project.ts";
import { idArgument, pathArgument } from "../arguments.ts";
import { ADDS, defineCommand } from "../command.ts";
import { needsOwners } from "../prerequisites.ts";
import { requireOneOf } from "../require_one_of.ts";
import { cropArgument, ownerArgument, placeArguments } from "./arguments.ts";
import { findPictureTile, otherHalfNotice } from "./find_set.ts";
import { someWarnings } from "./some_warnings.ts";
import { findSourceSheet, keepSheet, type KeptSheet, recordSheet } from "./source_sheets.ts";

/** Below this on its shorter side, a picture holds too little for a model to keep a likeness. */
const SMALL_SIDE = 256;

export const importTileImage = defineCommand({
  name: "import_tile_image",
  title: "Import a reference picture",
  description: "Makes an image file (PNG, JPEG, WebP, TIFF, AVIF), or a crop of it or of a Source sheet, the current " +
    "version of a Tile. Production uses it after lock_reference_set.",
  input: z.strictObject({
    owner: ownerArgument,
    ...placeArguments,
    tile: idArgument.optional(),
    path: pathArgument.optional(),
    source_sheet: idArgument.optional(),
    crop: cropArgument,
  }),
  hints: { ...ADDS, openWorldHint: true },
  unavailable: needsOwners,
  paths: { path: "read" },
  async run(args, context) {
    const { project } = context;
    const { path, source_sheet, crop } = args;
    requireOneOf({ path, source_sheet });
    findPictureTile(context.film, args);
    if (path && crop) checkCrop(boxOf(crop), await inspectImage(path));
    const kept = path ? await keepSheet(project, path) : findSourceSheet(context.film, source_sheet!);
    const { width, height, ...file } = await cropSheet(project, kept, crop);

    return context.edit((tx) => {
      const { set, tile } = findPictureTile(tx.film, args);
      const sheet = path ? recordSheet(tx, kept) : findSourceSheet(tx.film, source_sheet!);
      const whole = { x: 0, y: 0, width: sheet.width, height: sheet.height };
      const provenance = {
        kind: "imported",
        name: sheet.name,
        source_sheet_id: sheet.id,
        crop: crop ?? whole,
      } as const;
      const version = importVersion(tx, { set, tile }, { file, width, height, provenance });
      tx.label(`Import "${tile.name}" of ${setTitle(tx.film, set)}`);
      const facts = { film: tx.film, set, tile };
      const [jobs, drawn] = [pendingJobs(tx.film, tile.id), drawnBeforePhoto(tx.film, facts)];
      return {
        version: version.id,
        reference_set: set.id,
        source_sheet: sheet.id,
        width,
        height,
        warnings: someWarnings([
          Math.min(width, height) < SMALL_SIDE && tileNotices.picture_small({ ...facts, width, height }),
          jobs.length > 0 && tileNotices.import_outranks_jobs({ ...facts, jobs }),
          drawn.length > 0 && tileNotices.drawn_before_photo({ film: tx.film, tiles: drawn }),
          otherHalfNotice(tx.film, args),
        ]),
      };
    });
  },
});

/** A version has its own file, so that it outlives its Source sheet. */
async function cropSheet(project: Project, sheet: KeptSheet, crop: Crop | undefined): Promise<Picture> {
  const pathOf = (file: MediaFile): string => imagePath(project, { id: sheet.name, file: file.path });
  if (crop) return await keepPicture(project, pathOf(sheet.original), "references", { crop: boxOf(crop) });
  return { ...sheet.picture, ...await project.media.keepCopy(pathOf(sheet.picture), "references/picture.png") };
}
