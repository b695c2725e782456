import { join } from "node:path";

const PARTIAL = /^\..+\.[0-9a-f]{8}\.partial$/;

/** The hidden name that an export has until it is complete, and that anything else it puts beside itself has. */
export function partialName(name: string): string {
  return `.${name}.${crypto.randomUUID().slice(0, 8)}.partial`;
}

/** Removes what exports left when their process was killed, once it has lain untouched for `idleMs`. */
export function removePartials(folder: string, idleMs = 0): void {
  for (const { name } of Deno.readDirSync(folder)) {
    if (!PARTIAL.test(name)) continue;
    const path = join(folder, name);
    try {
      const idle = Date.now() - (Deno.lstatSync(path).mtime?.getTime() ?? Infinity);
      if (idleMs === 0 || idle >= idleMs) Deno.removeSync(path, { recursive: true });
    } catch {
      // Another program holds it, or it is somebody else's. It does no harm where it is.
    }
  }
}
