import { acceptDatabase, deleteBackup, getBackups, makeBackup, restoreBackup } from "./backups.ts";
import { checkMedia } from "./check_media.ts";
import { compact, deleteSourceSheets, deleteTranscodes, emptyRemoved } from "./free_space.ts";
import { getStorage } from "./get_storage.ts";
import { planPurgeCommand, purge } from "./purge.ts";
import { restorePurge, restorePurgedTakes } from "./restore_purge.ts";

export const storageCommands = [
  getStorage,
  planPurgeCommand,
  purge,
  restorePurge,
  restorePurgedTakes,
  compact,
  emptyRemoved,
  deleteTranscodes,
  deleteSourceSheets,
  checkMedia,
  getBackups,
  makeBackup,
  deleteBackup,
  restoreBackup,
  acceptDatabase,
] as const;
