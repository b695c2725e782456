import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";

/** A page's text is in a deflated stream whose dictionary says nothing else. */
const PAGE_STREAM =
  /obj\s*<<(?:\s*\/Length\s+\d+(?:\s+\d+\s+R)?|\s*\/Filter\s*(\[\s*\/FlateDecode\s*\]|\/FlateDecode)){2}\s*>>\s*stream\r?\n/g;
const LARGEST_CHECKED = 20_000_000;

/**
 * Whether a PDF was cut short, or a page's text fails its checksum. The library checks neither: it reads what it can,
 * and a script would lose lines without a word.
 */
export function isDamaged(pdf: Uint8Array): boolean {
  const text = Buffer.from(pdf.buffer, pdf.byteOffset, pdf.length).toString("latin1");
  if (text.lastIndexOf("%%EOF") <= text.lastIndexOf("endobj")) return true;
  if (text.includes("/Encrypt")) return false;
  return text.matchAll(PAGE_STREAM).some(({ 0: opening, index }) => {
    const start = index + opening.length;
    const end = text.indexOf("endstream", start);
    try {
      if (end < 0 || end - start > 2) inflateSync(pdf.subarray(start, end), { maxOutputLength: LARGEST_CHECKED });
      return false;
    } catch (error) {
      return !(error instanceof RangeError);
    }
  });
}
