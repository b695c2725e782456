import { unlessUnsupported } from "./media_store.ts";

/** Puts a file's bytes on the disk before anything else runs. */
export function syncNow(path: string): void {
  using file = Deno.openSync(path, { write: true });
  try {
    file.syncSync();
  } catch (error) {
    unlessUnsupported(error);
  }
}
