import { createHash } from "node:crypto";

/** A name for some text, safe in a path: the start of its SHA-256. */
export function shortDigest(text: string, length = 24): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}
