const LONGEST_STEM = 40;

/** ASCII with no spaces, which every editor on every system reads the same way. */
export function fileStem(text: string): string {
  return text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").replace(/[^A-Za-z0-9-]+/g, "_")
    .slice(0, LONGEST_STEM).replace(/^[-_]+|[-_]+$/g, "");
}
