import { editTile } from "./edit_tile.ts";
import { generateTile } from "./generate_tile.ts";
import { getReferenceSets } from "./get_reference_sets.ts";
import { importTileImage } from "./import_tile_image.ts";
import { importVoiceClip } from "./import_voice_clip.ts";
import { listImages } from "./list_images.ts";
import { lockReferenceSet, rollBackReferenceSet } from "./locking.ts";
import { previewAtlas } from "./preview_atlas.ts";
import { listReferences } from "./references_list.ts";
import { getReferencesPage, listSpokenLines, listStaleFromSet } from "./references_page.ts";
import { importSourceSheet, listSourceSheets } from "./source_sheets.ts";
import { updateReferenceSet } from "./update_reference_set.ts";
import { viewImage } from "./view_image.ts";

export const referencesCommands = [
  getReferenceSets,
  updateReferenceSet,
  generateTile,
  editTile,
  importTileImage,
  importSourceSheet,
  listSourceSheets,
  importVoiceClip,
  lockReferenceSet,
  rollBackReferenceSet,
  previewAtlas,
  viewImage,
  listImages,
  listReferences,
  getReferencesPage,
  listStaleFromSet,
  listSpokenLines,
] as const;
