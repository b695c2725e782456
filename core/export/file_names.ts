import { existsSync } from "node:fs";
import { join } from "node:path";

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
