import type { Notice } from "../notices/notice.ts";

/** Whose fault it is: the file's, the machine's (no ffmpeg, no room), or a tool's that should have worked. */
export type MediaFault = "bad_input" | "missing_tool" | "disk" | "failed";

/** A failure to read or make media, worded for the person who supplied the file. */
export class MediaError extends Error {
  override readonly name = "MediaError";

  constructor(readonly fault: MediaFault, readonly notice: Notice, options?: ErrorOptions) {
    super(notice.message, options);
  }
}
