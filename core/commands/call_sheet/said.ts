import type { Remedy } from "../../../notices/fix.ts";
import type { Words } from "../../../notices/notice.ts";

/** One fact for both readers, and what each should do about it. */
export function said(
  fact: string,
  { agent, window, remedy }: { agent: string; window: string; remedy?: Remedy },
): Words {
  return { agent: `${fact} ${agent}`.trim(), window: `${fact} ${window}`.trim(), remedy };
}
