import { MediaError } from "./media_error.ts";

/** The size of a file someone supplied, refusing one that is missing, empty, or a folder, device or pipe. */
export async function userFileSize(path: string): Promise<number> {
  const info = await Deno.stat(path).catch((error: unknown) => {
    const missing = error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory;
    const cause = missing ? "does not exist. Check the path" : `cannot be read: ${(error as Error).message}`;
    throw new MediaError("bad_input", `${path} ${cause}.`);
  });
  if (info.isDirectory) throw new MediaError("bad_input", `${path} is a folder. Give the path of a file in it.`);
  if (!info.isFile) throw new MediaError("bad_input", `${path} is not a regular file. Save it as a file first.`);
  if (info.size === 0) throw new MediaError("bad_input", `${path} is empty. Save or copy it again.`);
  return info.size;
}
