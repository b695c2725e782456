import { setTimeout as pause } from "node:timers/promises";

/** Windows refuses to rename what another program has open, and a virus scanner opens every new file for a moment. */
const PAUSES_MS = Deno.build.os === "windows" ? [10, 30, 100, 300, 1000, 3000] : [];

const HELD_OPEN = ["EACCES", "EBUSY", "EPERM"];

/** Renames a file or folder, waiting a few seconds on Windows for another program to let go of it. */
export function moveFile(from: string, to: string): Promise<void> {
  return retryWhileHeld(() => Deno.rename(from, to), PAUSES_MS);
}

export async function retryWhileHeld(action: () => Promise<void>, pausesMs: readonly number[]): Promise<void> {
  for (const milliseconds of pausesMs) {
    try {
      return await action();
    } catch (error) {
      if (!HELD_OPEN.includes((error as { code?: string }).code ?? "")) throw error;
      await pause(milliseconds);
    }
  }
  await action();
}
