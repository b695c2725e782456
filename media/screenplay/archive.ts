/** Fade In, Highland and Word all save a zip with the script inside. */
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { Unzip, UnzipInflate } from "fflate";
import { MAX_SCRIPT_BYTES } from "./limits.ts";
import { refusal, screenplayNotices } from "./screenplay_notices.ts";

export interface Unpacked {
  readonly format: keyof typeof DOCUMENTS;
  readonly document: Uint8Array;
  /** A Word document's styles. */
  readonly styles?: Uint8Array;
}

const DOCUMENTS = {
  osf: { path: /^document\.xml$/, called: "Fade In file" },
  docx: { path: /^word\/document\d?\.xml$/, called: "Word document" },
  highland: { path: /^(?:[^/]+\.textbundle\/)?text\.(?:fountain|md|markdown|txt)$/, called: "Highland file" },
};
const STYLES = "word/styles.xml";

/** Small enough that even the most compressed chunk unpacks to less than the limit. */
const ZIP_CHUNK = 16_384;

/** Bytes are counted as they come, since a zip's stated sizes can be false. */
export function unpack(zip: Uint8Array, name: string): Unpacked {
  const formats = Object.keys(DOCUMENTS) as Unpacked["format"][];
  const whole = new Map<string, Uint8Array>();
  let found: { format: Unpacked["format"]; path: string } | undefined;
  let [size, unfinished] = [0, 0];
  const unzip = new Unzip((file) => {
    const format = found ? undefined : formats.find((each) => DOCUMENTS[each].path.test(file.name));
    if (format) found = { format, path: file.name };
    else if (file.name !== STYLES) return;
    const chunks: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      chunks.push(chunk);
      size += chunk.length;
      if (!final || size > MAX_SCRIPT_BYTES) return;
      whole.set(file.name, Buffer.concat(chunks));
      unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let at = 0; at < zip.length && size <= MAX_SCRIPT_BYTES; at += ZIP_CHUNK) {
    try {
      unzip.push(zip.subarray(at, at + ZIP_CHUNK), at + ZIP_CHUNK >= zip.length);
    } catch {
      break; // what was found says how far the archive could be read
    }
  }
  if (size > MAX_SCRIPT_BYTES) throw refusal(screenplayNotices.script_too_large({ name, limit: MAX_SCRIPT_BYTES }));
  if (!found) throw refusal(screenplayNotices.script_format({ name, format: "zip" }));
  if (unfinished > 0 || !whole.values().every((file) => hasChecksumOf(zip, file))) {
    throw refusal(screenplayNotices.script_damaged({ name, format: DOCUMENTS[found.format].called }));
  }
  return { format: found.format, document: whole.get(found.path)!, styles: whole.get(STYLES) };
}

/** The library neither checks a file's checksum nor gives it. Four given bytes are all but never there by chance. */
function hasChecksumOf(zip: Uint8Array, file: Uint8Array): boolean {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(file));
  return Buffer.from(zip.buffer, zip.byteOffset, zip.length).includes(checksum);
}
