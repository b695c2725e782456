/** The encodings that a text file can be said to be in, each with the writing that it is used for. */
export const TEXT_ENCODINGS = {
  "windows-1252": "Western European (Windows)",
  "macintosh": "Western European (older Macs)",
  "windows-1250": "Central European (Windows)",
  "windows-1251": "Cyrillic (Windows)",
  "gb18030": "Simplified Chinese",
  "big5": "Traditional Chinese",
  "utf-16le": "UTF-16 with no byte-order mark",
} as const;

export type TextEncoding = keyof typeof TEXT_ENCODINGS;
