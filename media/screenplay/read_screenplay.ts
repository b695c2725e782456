import { basename } from "node:path";
import { giveWay } from "../give_way.ts";
import { MediaError } from "../media_error.ts";
import { userFileSize } from "../user_file.ts";
import { readFountain } from "./fountain.ts";
import type { Manuscript } from "./paragraph.ts";
import { assembleScreenplay, type Screenplay } from "./screenplay.ts";

export type ScreenplayFormat = "fountain" | "fdx" | "osf";

/** The largest script, packed or unpacked. A feature is about 1 MB as FDX. */
const MAX_SCRIPT_BYTES = 20_000_000;

/** Each takes far more memory once read than it does in the file. A feature has 8,000 lines, or 30,000 tags. */
const MAX_LINES_OR_TAGS = 500_000;

const EXPORT_IT = "Export the script as Fountain (.fountain), Final Draft (.fdx) or Fade In (.fadein, .osf).";
const OTHER_FORMATS: readonly (readonly [signature: string, name: string])[] = [
  ["%PDF-", "a PDF"],
  ["\xD0\xCF\x11\xE0", "a Word document"],
  ["{\\rtf", "a rich text (RTF) document"],
];

/** Reads a screenplay file, telling its format by its content. */
export async function readScreenplay(
  path: string,
  options: { signal?: AbortSignal } = {},
): Promise<Screenplay & { format: ScreenplayFormat }> {
  const size = await userFileSize(path);
  if (size > MAX_SCRIPT_BYTES) throw tooLarge(`${basename(path)} is ${Math.ceil(size / 1e5) / 10} MB`);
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
  if (other) throw new MediaError("bad_input", `${name} is ${other[1]}, which cannot be imported. ${EXPORT_IT}`);

  const text = decode(start.startsWith("PK\x03\x04") ? await unpackDocument(bytes, name) : bytes, name);
  const isXml = /^\s*<[?!A-Za-z]/.test(text);
  refuseTooMany(isXml ? "XML tags" : "lines", text.matchAll(isXml ? /</g : /\r\n?|\n/g), name);
  const [format, manuscript] = isXml
    ? await readXml(text.trimStart(), name)
    : ["fountain" as const, readFountain(text)];
  await giveWay(options.signal);

  const screenplay = assembleScreenplay(manuscript);
  if (screenplay.speeches === 0 && screenplay.scenes.every((scene) => scene.heading === "")) {
    throw new MediaError(
      "bad_input",
      `${name} has no Scene headings and no speeches, so it is not read as a screenplay. A heading looks like ` +
        `"INT. KITCHEN - DAY" (in Fountain, a full stop before any line makes it one), and a speech is a name in ` +
        `capitals with the words on the next line. ${EXPORT_IT}`,
    );
  }
  return { ...screenplay, format };
}

async function readXml(xml: string, name: string): Promise<[ScreenplayFormat, Manuscript]> {
  const notAScreenplay = (what: string): MediaError =>
    new MediaError("bad_input", `${name} is ${what}, not a screenplay. ${EXPORT_IT}`);
  if (/^<(?:!doctype )?html/i.test(xml)) throw notAScreenplay("a web page");

  const { child, parseRoot } = await import("./xml.ts");
  const root = parseRoot(xml, name);
  await giveWay();
  if (root.name === "FinalDraft") return ["fdx", (await import("./fdx.ts")).readFdx(root)];
  if (root.name === "document" && child(root, "paragraphs")) return ["osf", (await import("./osf.ts")).readOsf(root)];
  throw notAScreenplay(`XML with the root <${root.name.slice(0, 40)}>`);
}

function decode(bytes: Uint8Array, name: string): string {
  const refusal = (cause: string): MediaError =>
    new MediaError(
      "bad_input",
      `${name} ${cause}. If it is a script in another encoding (UTF-16, Windows-1252), save it as UTF-8. ${EXPORT_IT}`,
    );
  const nul = bytes.indexOf(0);
  if (nul >= 0) throw refusal(`is not UTF-8 text: it has a NUL character at byte ${nul}`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal("is not UTF-8 text");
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
  let holds = "a zip archive with no Fade In document in it";
  const unzip = new Unzip((file) => {
    if (file.name.startsWith("word/")) holds = "a Word document";
    if (file.name !== "document.xml") return;
    holds = "a damaged Fade In file";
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
  if (size > MAX_SCRIPT_BYTES) throw tooLarge(`${name} unpacks to more than ${MAX_SCRIPT_BYTES / 1e6} MB`);
  if (!complete) throw new MediaError("bad_input", `${name} is ${holds}, which cannot be imported. ${EXPORT_IT}`);
  return await new Blob(chunks as Uint8Array<ArrayBuffer>[]).bytes();
}

function refuseTooMany(what: string, found: IteratorObject<unknown>, name: string): void {
  if (found.drop(MAX_LINES_OR_TAGS).next().done) return;
  throw new MediaError(
    "bad_input",
    `${name} has more ${what} than the limit of ${MAX_LINES_OR_TAGS.toLocaleString("en")}. Import each part into a ` +
      "Project of its own.",
  );
}

function tooLarge(found: string): MediaError {
  const limit = `the limit for a script is ${MAX_SCRIPT_BYTES / 1e6} MB`;
  return new MediaError("bad_input", `${found} and ${limit}. Export it without pictures, or as Fountain.`);
}
