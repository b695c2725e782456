import { existsSync } from "node:fs";
import { mkdir, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { moveFile } from "../../media/move_file.ts";
import { StudioError } from "../model/studio_error.ts";
import { partialName, removePartials } from "../store/partial_exports.ts";

/** Another studio may be exporting to the same folder, but not for this long. */
const ABANDONED_MS = 24 * 3_600_000;

/** Left free, so that an export never takes the room that an arriving Take needs. */
const RESERVE_BYTES = 256e6;

/** The nearest folder that exists, at or above `folder`. */
export function existingFolder(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : existingFolder(dirname(folder));
}

/** @param advice What the caller could ask for instead. */
export async function requireRoom(folder: string, bytes: number, advice: string): Promise<void> {
  const { bavail, bsize } = await statfs(existingFolder(folder));
  const free = bavail * bsize;
  if (bytes + RESERVE_BYTES <= free) return;
  throw new StudioError(
    "refused",
    `This needs about ${gigabytes(bytes + RESERVE_BYTES)} on the disk that holds ${folder}, and ${gigabytes(free)} ` +
      `is free. Nothing was written. Free some space, or ${advice}.`,
  );
}

/**
 * Makes a file or folder under a hidden name and renames it when it is complete, so that it appears whole or not at
 * all. On failure it removes what it made, and nothing else.
 */
export async function appearWhole(folder: string, name: string, write: (path: string) => Promise<void>): Promise<void> {
  const existing = existingFolder(folder);
  const partial = join(folder, partialName(name));
  const whole = join(folder, name);
  try {
    await mkdir(folder, { recursive: true });
    removePartials(folder, ABANDONED_MS);
    await write(partial);
    if (existsSync(whole)) throw new StudioError("conflict", `${whole} appeared during the export. Export again.`);
    await moveFile(partial, whole);
  } catch (error) {
    await Deno.remove(partial, { recursive: true }).catch(() => {});
    // Not recursive, so a folder that has gained someone else's file stays.
    for (let made = folder; made !== existing; made = dirname(made)) await Deno.remove(made).catch(() => {});
    throw error;
  }
}

/** Refuses a destination that is a file, or that this user may not write to, before any work is spent on it. */
export async function requireWritable(folder: string): Promise<void> {
  const existing = existingFolder(folder);
  if (!(await Deno.stat(existing)).isDirectory) {
    throw new StudioError("invalid_input", `${existing} is a file. Give a folder to export into.`);
  }
  try {
    const probe = join(existing, partialName("probe"));
    await Deno.writeFile(probe, new Uint8Array(), { createNew: true });
    await Deno.remove(probe);
  } catch (error) {
    const cause = error instanceof Deno.errors.PermissionDenied ? "permission is denied" : (error as Error).message;
    throw new StudioError("refused", `${existing} cannot be written to: ${cause}. Give another folder.`);
  }
}

function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}
