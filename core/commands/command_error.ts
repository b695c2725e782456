import { diskFault } from "../../media/disk_fault.ts";
import { MediaError } from "../../media/media_error.ts";
import { type ErrorKind, StudioError } from "../model/studio_error.ts";
import { RenderError } from "../render/renderer.ts";
import { studioNotices } from "../studio/studio_notices.ts";
import { callNotices } from "./call_notices.ts";

/** The system's refusals that a person can mend, by error code, each with its fix. */
const SYSTEM_FIXES: Readonly<Record<string, string>> = {
  EPERM: "Permission was denied. Check that the folder can be read and written",
  EBUSY: "Another program is using the file. Close it",
  ENOTDIR: "Part of the path is a file, not a folder. Check the path",
  EISDIR: "The path is a folder, not a file. Check the path",
  EEXIST: "Something is already at that path, and nothing is ever overwritten. Choose another",
  ENAMETOOLONG: "The path is too long. Choose a shorter one",
};

/** Any failure as one that a caller can be told of. Only a fault in the studio itself is `internal`, and goes to `log`. */
export function toStudioError(error: unknown, log?: (message: string) => void): StudioError {
  if (error instanceof StudioError) return error;
  const { message = String(error), code = "", name, stack } = Object(error) as Partial<Error> & { code?: string };
  if (error instanceof MediaError) {
    return new StudioError(error.fault === "bad_input" ? "invalid_input" : "refused", error.notice);
  }
  if (error instanceof RenderError) {
    return new StudioError(error.fault === "offline" ? "offline" : "refused", error.notice);
  }
  if (name === "AbortError") return new StudioError("refused", callNotices.call_cancelled());
  if (code === "ENOENT") return new StudioError("refused", studioNotices.file_missing({ cause: message }));
  const fix = SYSTEM_FIXES[code] ?? diskFault(message);
  if (fix) return new StudioError("refused", studioNotices.system_refusal({ fix, cause: message }));
  log?.(stack ?? message);
  return new StudioError("internal", studioNotices.internal({ cause: message, logged: log !== undefined }));
}

export interface ErrorView {
  kind: ErrorKind;
  message: string;
  valid?: readonly string[];
}

export function errorView({ kind, message, valid }: StudioError): ErrorView {
  return { kind, message, ...(valid && { valid }) };
}
