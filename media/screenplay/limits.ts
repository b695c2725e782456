import { refusal, screenplayNotices } from "./screenplay_notices.ts";

/** The largest script, packed or unpacked. A feature is about 1 MB as FDX. */
export const MAX_SCRIPT_BYTES = 20_000_000;

/** Each takes far more memory once read than it does in the file. A feature has 8,000 lines, or 30,000 tags. */
const MAX_LINES_OR_TAGS = 500_000;

export function refuseTooMany(of: "lines" | "XML tags", text: string, name: string): void {
  if (text.matchAll(of === "lines" ? /\r\n?|[\n\f\u2028\u2029]/g : /</g).drop(MAX_LINES_OR_TAGS).next().done) return;
  throw refusal(screenplayNotices.script_too_long({ name, of, limit: MAX_LINES_OR_TAGS }));
}
