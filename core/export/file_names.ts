import { existsSync } from "node:fs";
import { basename, join } from "node:path";

/** Where exports go, inside the Project, unless another folder is given. */
export const EXPORTS_FOLDER = "exports";

/** Names given out by this process, so that two exports in one second differ even in different folders. */
const given = new Set<string>();

/**
 * A name for an export that nothing in `folder` has: `Title_20260131-174502`. It is also the timeline's name, and
 * Resolve's scripted import silently does nothing when that is taken.
 */
export function newExportName(folder: string, stem: string, extension = ""): string {
  const now = Temporal.Now.plainDateTimeISO().toString({ smallestUnit: "second" });
  const base = `${stem}_${now.replace(/[-:]/g, "").replace("T", "-")}`;
  let name = base;
  for (let count = 2; given.has(name) || existsSync(join(folder, name + extension)); count++) name = `${base}_${count}`;
  given.add(name);
  return name;
}

/** When the export at this path was named, on this machine's clock; undefined if its name is not an export's. */
export function timeInName(path: string): string | undefined {
  const parts = basename(path).match(/^[\w-]+_(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)(?:_\d+)?(?:\.mp4)?$/);
  if (!parts) return undefined;
  const [year, month, day, hour, minute, second] = parts.slice(1).map(Number);
  return new Date(year, month - 1, day, hour, minute, second).toISOString();
}
