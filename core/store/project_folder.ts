import { existsSync } from "node:fs";
import { join } from "node:path";
import { StudioError } from "../model/studio_error.ts";
import { listBackups } from "./backups.ts";
import { SCRATCH_FOLDER } from "./media_store.ts";
import { removePartials } from "./partial_exports.ts";
import { storeNotices } from "./store_notices.ts";

export const DATABASE_FILE = "project.db";
const LOCK_FILE = "project.lock";

/** What file managers leave in a folder that a person would call empty. On exFAT, macOS adds a `._` twin. */
const LITTER = new Set([".DS_Store", "Thumbs.db", "desktop.ini", LOCK_FILE]);

/** A Project that has lost its database is one still, while it has a backup to be restored from. */
export function isProjectFolder(folder: string): boolean {
  return existsSync(join(folder, DATABASE_FILE)) || listBackups(folder).length > 0;
}

export function requireProjectFolder(folder: string): void {
  if (isProjectFolder(folder)) return;
  throw new StudioError("not_found", storeNotices.not_a_project({ folder, exists: existsSync(folder) }));
}

export function requireEmptyFolder(folder: string): void {
  if (isProjectFolder(folder)) throw new StudioError("conflict", storeNotices.already_a_project({ folder }));
  if (!existsSync(folder)) return;
  if (!Deno.statSync(folder).isDirectory) throw new StudioError("conflict", storeNotices.folder_is_a_file({ folder }));
  if ([...Deno.readDirSync(folder)].some((entry) => !LITTER.has(entry.name.replace(/^\._/, "")))) {
    throw new StudioError("conflict", storeNotices.folder_not_empty({ folder }));
  }
}

/** Takes the folder for this process until the result is disposed of. The system frees it if the process dies. */
export function lockFolder(folder: string): Disposable {
  const file = Deno.openSync(join(folder, LOCK_FILE), { write: true, create: true });
  if (!file.tryLockSync(true)) {
    file.close();
    throw new StudioError("conflict", storeNotices.project_in_use({ folder }));
  }
  return {
    // Closing is not enough: a child process that is just being started shares the file for a moment, lock and all.
    [Symbol.dispose]() {
      using held = file;
      held.unlockSync();
    },
  };
}

/** Restores the folders that a copy may have dropped, and clears what an earlier run left unfinished. */
export function tidyFolder(folder: string): void {
  try {
    Deno.removeSync(join(folder, SCRATCH_FOLDER), { recursive: true });
  } catch {
    // There is none, or the ffmpeg of a killed studio is still writing there. The next opening clears it.
  }
  for (const name of ["media", SCRATCH_FOLDER, "exports", "_Removed"]) {
    Deno.mkdirSync(join(folder, name), { recursive: true });
  }
  removePartials(join(folder, "exports"));
}
