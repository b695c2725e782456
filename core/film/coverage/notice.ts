import type { Notice as WordedNotice } from "../../../notices/notice.ts";

/** A reason that a Shot cannot be queued, or a warning about it. */
export interface Notice {
  /** Stays the same when the message is reworded. */
  readonly code: string;
  readonly message: string;
  readonly fix: Fix;
}

/** A call that puts it right. Text in ‹angle marks› is for the caller to supply. */
export interface Fix {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
}

export function plainNotice({ code, message, fix }: WordedNotice): Notice {
  return { code, message, fix: fix! };
}
