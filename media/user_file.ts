import { MediaError } from "./media_error.ts";
import { mediaNotices } from "./media_notices.ts";

/** The size of a file someone supplied, refusing one that is missing, empty, or a folder, device or pipe. */
export async function userFileSize(path: string): Promise<number> {
  const info = await Deno.stat(path).catch((error: unknown) => {
    const missing = error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory;
    const cause = (error as Error).message;
    throw new MediaError(
      "bad_input",
      missing ? mediaNotices.file_missing({ path }) : mediaNotices.file_unreadable({ path, cause }),
    );
  });
  if (info.isDirectory) throw new MediaError("bad_input", mediaNotices.file_is_folder({ path }));
  if (!info.isFile) throw new MediaError("bad_input", mediaNotices.file_not_regular({ path }));
  if (info.size === 0) throw new MediaError("bad_input", mediaNotices.file_empty({ path }));
  return info.size;
}
