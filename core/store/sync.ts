/** Puts a file's bytes on the disk before anything else runs. */
export function syncNow(path: string): void {
  using file = Deno.openSync(path, { write: true });
  try {
    file.syncSync();
  } catch (error) {
    unlessUnsupported(error);
  }
}

export async function syncFolder(path: string): Promise<void> {
  // Windows cannot sync a folder, and journals the rename itself.
  if (Deno.build.os !== "windows") await syncToDisk(path, { read: true });
}

export async function syncToDisk(path: string, options: Deno.OpenOptions): Promise<void> {
  using file = await Deno.open(path, options);
  await file.sync().catch(unlessUnsupported);
}

/** For a failed sync. Some network shares refuse to sync a folder, or to do macOS's full sync of a file. */
export function unlessUnsupported(error: unknown): void {
  if (!/not supported|invalid argument|inappropriate ioctl/i.test((error as Error).message)) throw error;
}
