import { checkMedia } from "./check_media.ts";
import { compact, deleteSourceSheets, deleteTranscodes, emptyRemoved } from "./free_space.ts";
import { getStorage } from "./get_storage.ts";
import { planPurgeCommand, purge, restorePurge } from "./purge.ts";

export const storageCommands = [
  getStorage,
  planPurgeCommand,
  purge,
  restorePurge,
  compact,
  emptyRemoved,
  deleteTranscodes,
  deleteSourceSheets,
  checkMedia,
] as const;
