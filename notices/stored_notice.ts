import { Notice, type ShownNotice } from "./notice.ts";
import type { ReadyCall } from "./fix.ts";

/**
 * A notice of something that happened, such as a Job's failure, as a record keeps it. It holds both wordings, so it
 * reads the same whatever becomes of its code and facts. Rules never compare wordings: they go by `code`.
 */
export interface StoredNotice extends ShownNotice {
  readonly message: string;
  readonly fix?: ReadyCall;
}

export function storeNotice({ code, message, text, fix, remedy }: Notice): StoredNotice {
  return { code, message, text, ...fix && { fix }, ...remedy && { remedy } };
}

export function readNotice({ code, message, text, fix, remedy }: StoredNotice): Notice {
  return new Notice(code, undefined, () => ({ agent: message, window: text, fix, remedy }));
}
