import type { Notice } from "../../notices/notice.ts";

export type ErrorKind =
  | "no_project"
  | "not_found"
  | "invalid_input"
  | "conflict"
  | "refused"
  | "forbidden_path"
  | "offline"
  | "internal";

/** A failure the caller can act on. Its message stands alone: it names the cause and the fix. */
export class StudioError extends Error {
  override readonly name = "StudioError";

  /** @param valid The values that would have been accepted, or the nearest ones. */
  constructor(readonly kind: ErrorKind, readonly notice: Notice, readonly valid?: readonly string[]) {
    super(notice.message);
  }
}
