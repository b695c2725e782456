import { type ErrorView, errorView, toStudioError } from "../../core/commands/command_error.ts";
import type { ShownNotice } from "../../notices/notice.ts";
import { show } from "../../notices/worded.ts";

export interface ErrorReply {
  error: ErrorView & { notice: ShownNotice };
}

export function errorReply(thrown: unknown, log: (message: string) => void): ErrorReply {
  const error = toStudioError(thrown, log);
  return { error: { ...errorView(error), notice: show(error.notice) } };
}
