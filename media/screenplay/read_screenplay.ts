import { basename } from "node:path";
import type { Notice } from "../../notices/notice.ts";
import { giveWay } from "../give_way.ts";
import { MediaError } from "../media_error.ts";
import { userFileSize } from "../user_file.ts";
import { readFountain } from "./fountain.ts";
import type { Manuscript } from "./paragraph.ts";
import { assembleScreenplay, type Screenplay } from "./screenplay.ts";
import { type OtherFormat, screenplayNotices } from "./screenplay_notices.ts";

export type ScreenplayFormat = "fountain" | "fdx" | "osf";

/** The largest script, packed or unpacked. A feature is about 1 MB as FDX. */
const MAX_SCRIPT_BYTES = 20_000_000;

/** Each takes far more memory once read than it does in the file. A feature has 8,000 lines, or 30,000 tags. */
const MAX_LINES_OR_TAGS = 500_000;

const OTHER_FORMATS: readonly (readonly [signature: string, format: OtherFormat])[] = [
  ["%PDF-", "pdf"],
  ["\xD0\xCF\x11\xE0", "word"],
  ["{\\rtf", "rtf"],
];

/** Reads a screenplay file, telling its format by its content. */
export async function readScreenplay(
  path: string,
  options: { signal?: AbortSignal } = {},
): Promise<Screenplay & { format: ScreenplayFormat }> {
  const size = await userFileSize(path);
  if (size > MAX_SCRIPT_BYTES) throw tooLarge(basename(path), size);
  return await parseScreenplay(await Deno.readFile(path, options), basename(path), options);
}

/** Reads a screenplay from its bytes, letting other work run between stages. `name` is how errors refer to it. */
export async function parseScreenplay(
  bytes: Uint8Array,
  name: string,
  options: { signal?: AbortSignal } = {},
): Promise<Screenplay & { format: ScreenplayFormat }> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (other) throw refusal(screenplayNotices.script_format({ name, format: other[1] }));

  const text = decode(start.startsWith("PK\x03\x04") ? await unpackDocument(bytes, name) : bytes, name);
  const isXml = /^\s*<[?!A-Za-z]/.test(text);
  refuseTooMany(isXml ? "XML tags" : "lines", text.matchAll(isXml ? /</g : /\r\n?|\n/g), name);
  const [format, manuscript] = isXml
    ? await readXml(text.trimStart(), name)
    : ["fountain" as const, readFountain(text)];
  await giveWay(options.signal);

  const screenplay = assembleScreenplay(manuscript);
  if (screenplay.speeches === 0 && screenplay.scenes.every((scene) => scene.heading === "")) {
    throw refusal(screenplayNotices.script_has_no_story({ name }));
  }
  return { ...screenplay, format };
}

async function readXml(xml: string, name: string): Promise<[ScreenplayFormat, Manuscript]> {
  if (/^<(?:!doctype )?html/i.test(xml)) throw refusal(screenplayNotices.script_is_web_page({ name }));

  const { child, parseRoot } = await import("./xml.ts");
  const root = parseRoot(xml, name);
  await giveWay();
  if (root.name === "FinalDraft") return ["fdx", (await import("./fdx.ts")).readFdx(root)];
  if (root.name === "document" && child(root, "paragraphs")) return ["osf", (await import("./osf.ts")).readOsf(root)];
  throw refusal(screenplayNotices.script_is_other_xml({ name, root: root.name }));
}

function decode(bytes: Uint8Array, name: string): string {
  const nulAt = bytes.indexOf(0);
  if (nulAt >= 0) throw refusal(screenplayNotices.script_not_utf8({ name, nulAt }));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal(screenplayNotices.script_not_utf8({ name }));
  }
}

/** Small enough that even the most compressed chunk unpacks to less than the limit. */
const ZIP_CHUNK = 16_384;

/** The `document.xml` in a `.fadein`. Bytes are counted as they come, since a zip's stated sizes can be false. */
async function unpackDocument(zip: Uint8Array, name: string): Promise<Uint8Array> {
  const { Unzip, UnzipInflate } = await import("fflate");
  const chunks: Uint8Array[] = [];
  let size = 0;
  let complete = false;
  let holds: OtherFormat = "zip";
  const unzip = new Unzip((file) => {
    if (file.name.startsWith("word/")) holds = "word";
    if (file.name !== "document.xml") return;
    holds = "damaged_fade_in";
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      chunks.push(chunk);
      size += chunk.length;
      complete = final;
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let at = 0; at < zip.length && !complete && size <= MAX_SCRIPT_BYTES; at += ZIP_CHUNK) {
    try {
      unzip.push(zip.subarray(at, at + ZIP_CHUNK), at + ZIP_CHUNK >= zip.length);
    } catch {
      break; // `holds` says how far the archive could be read
    }
  }
  if (size > MAX_SCRIPT_BYTES) throw tooLarge(name);
  if (!complete) throw refusal(screenplayNotices.script_format({ name, format: holds }));
  return await new Blob(chunks as Uint8Array<ArrayBuffer>[]).bytes();
}

function refuseTooMany(of: "lines" | "XML tags", found: IteratorObject<unknown>, name: string): void {
  if (found.drop(MAX_LINES_OR_TAGS).next().done) return;
  throw refusal(screenplayNotices.script_too_long({ name, of, limit: MAX_LINES_OR_TAGS }));
}

function tooLarge(name: string, bytes?: number): MediaError {
  return refusal(screenplayNotices.script_too_large({ name, bytes, limit: MAX_SCRIPT_BYTES }));
}

function refusal(notice: Notice): MediaError {
  return new MediaError("bad_input", notice);
}
