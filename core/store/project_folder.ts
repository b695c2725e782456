import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { StudioError } from "../model/studio_error.ts";
import { SCRATCH_FOLDER } from "./media_store.ts";
import { removePartials } from "./partial_exports.ts";

export const DATABASE_FILE = "project.db";
const LOCK_FILE = "project.lock";

/** What file managers leave in a folder that a person would call empty. On exFAT, macOS adds a `._` twin. */
const LITTER = new Set([".DS_Store", "Thumbs.db", "desktop.ini", LOCK_FILE]);

export function isProjectFolder(folder: string): boolean {
  return existsSync(join(folder, DATABASE_FILE));
}

export function requireProjectFolder(folder: string): void {
  if (isProjectFolder(folder)) return;
  const cause = existsSync(folder) ? `is not a Project folder: it holds no ${DATABASE_FILE}` : "does not exist";
  throw new StudioError("not_found", `${folder} ${cause}. Check the path, or start a Project with create_project.`);
}

export function requireEmptyFolder(folder: string): void {
  if (isProjectFolder(folder)) {
    throw new StudioError("conflict", `${folder} already holds a Project. Open it with open_project.`);
  }
  if (!existsSync(folder)) return;
  if (!Deno.statSync(folder).isDirectory) {
    throw new StudioError("conflict", `${folder} is a file. Give the path of a new or empty folder.`);
  }
  if ([...Deno.readDirSync(folder)].some((entry) => !LITTER.has(entry.name.replace(/^\._/, "")))) {
    throw new StudioError("conflict", `${folder} is not empty. Give a new or empty folder, such as one inside it.`);
  }
}

/** Takes back a Project that could not be made, so that the same folder can be tried again. */
export function removeDatabase(folder: string): void {
  for (const suffix of ["", "-wal", "-shm", "-journal"]) rmSync(join(folder, DATABASE_FILE + suffix), { force: true });
}

/** Takes the folder for this process until the returned file is closed. The system frees it if the process dies. */
export function lockFolder(folder: string): Deno.FsFile {
  const lock = Deno.openSync(join(folder, LOCK_FILE), { write: true, create: true });
  if (lock.tryLockSync(true)) return lock;
  lock.close();
  throw new StudioError("conflict", `${folder} is open in another Second Unit process. Stop that one first.`);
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
