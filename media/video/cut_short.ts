import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { MediaError } from "../media_error.ts";

/** How ffmpeg's readers of MP4 and Matroska say that a file ends in the middle. */
const ENDS_EARLY = /corrupt input packet|partial file|ended prematurely|Truncating packet/i;

/** Whether a clip's file ends before its own index says that it does. Such a file still plays, as far as it goes. */
export async function isCutShort(path: string, { signal }: { signal?: AbortSignal } = {}): Promise<boolean> {
  try {
    const copy = ["-xerror", "-i", fileArgument(path), "-map", "0", "-c", "copy", "-f", "null", "-"];
    return ENDS_EARLY.test((await ffmpeg(copy, { signal })).stderr);
  } catch (error) {
    if (!(error instanceof MediaError) || error.fault !== "failed") throw error;
    return ENDS_EARLY.test(error.message);
  }
}
