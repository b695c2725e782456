import { existsSync } from "node:fs";
import { mkdir, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { moveFile } from "../../media/move_file.ts";
import type { ExportKind } from "../model/export.ts";
import { StudioError } from "../model/studio_error.ts";
import { partialName, removePartials } from "../store/partial_exports.ts";
import { exportNotices } from "./export_notices.ts";

/** Another studio may be exporting to the same folder, but not for this long. */
const ABANDONED_MS = 24 * 3_600_000;

/** Left free, so that an export never takes the room that an arriving Take needs. */
const RESERVE_BYTES = 256e6;

/** The nearest folder that exists, at or above `folder`. */
export function existingFolder(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : existingFolder(dirname(folder));
}

export async function requireRoom(folder: string, bytes: number, kind: ExportKind): Promise<void> {
  const { bavail, bsize } = await statfs(existingFolder(folder));
  const [needed, free] = [bytes + RESERVE_BYTES, bavail * bsize];
  if (needed > free) throw new StudioError("refused", exportNotices.no_room_to_export({ folder, needed, free, kind }));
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
    if (existsSync(whole)) throw new StudioError("conflict", exportNotices.export_name_taken({ path: whole }));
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
    throw new StudioError("invalid_input", exportNotices.destination_is_file({ path: existing }));
  }
  try {
    const probe = join(existing, partialName("probe"));
    await Deno.writeFile(probe, new Uint8Array(), { createNew: true });
    await Deno.remove(probe);
  } catch (error) {
    throw new StudioError("refused", exportNotices.destination_unwritable({ folder: existing, error: error as Error }));
  }
}
