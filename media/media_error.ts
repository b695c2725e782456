import { asNotice, type Notice } from "../notices/notice.ts";

/** Whose fault it is: the file's, the machine's (no ffmpeg, no room), or a tool's that should have worked. */
export type MediaFault = "bad_input" | "missing_tool" | "disk" | "failed";

/** A failure to read or make media, worded for the person who supplied the file. */
export class MediaError extends Error {
  override readonly name = "MediaError";
  readonly notice: Notice;

  constructor(readonly fault: MediaFault, notice: Notice | string, options?: ErrorOptions) {
    super(asNotice(notice).message, options);
    this.notice = asNotice(notice);
  }
}
