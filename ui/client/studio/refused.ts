import type { ErrorKind } from "../../../core/model/studio_error.ts";
import type { ShownNotice } from "../../../notices/notice.ts";

/** A command's refusal, in the window's words. */
export class Refused extends Error {
  override readonly name = "Refused";

  constructor(readonly kind: ErrorKind, readonly notice: ShownNotice) {
    super(notice.text);
  }
}

/** What to show for anything thrown. The window's own checks throw a plain `Error`. */
export function noticeOf(error: unknown): ShownNotice {
  return error instanceof Refused ? error.notice : { code: "window", text: (error as Error).message };
}
