import { existsSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname!, "..", "..", "..", "shared");

/** Other people's samples and recordings are kept beside the checkout. Tests that need them pass this as `ignore`. */
export const noShared = !existsSync(FOLDER);

export function sharedPath(...parts: string[]): string {
  return join(FOLDER, ...parts);
}
