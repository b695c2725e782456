import { type Buffer, isUtf8 } from "node:buffer";
import { basename } from "node:path";
import { giveWay, inSlices } from "../steps.ts";
import { userFileSize } from "../user_file.ts";
import { MAX_SCRIPT_BYTES, refuseTooMany } from "./limits.ts";
import type { Manuscript } from "./paragraph.ts";
import type { Screenplay } from "./screenplay.ts";
import { type OtherFormat, refusal, screenplayNotices } from "./screenplay_notices.ts";
import type { TextEncoding } from "./text_encodings.ts";
import type { XmlElement } from "./xml.ts";

/** `fountain` stands for plain text too. */
export type ScreenplayFormat = "fountain" | "markdown" | "fdx" | "osf" | "pdf" | "docx" | "highland" | "trelby";

export interface ReadOptions {
  /** Of a text file that does not say what its own is. The default is UTF-8. */
  encoding?: TextEncoding;
  signal?: AbortSignal;
}

type Read = readonly [ScreenplayFormat, Manuscript];

const OTHER_FORMATS: readonly (readonly [signature: string, format: OtherFormat])[] = [
  ["\xD0\xCF\x11\xE0", "word"],
  ["{\\rtf", "rtf"],
];

/** Reads a screenplay file, telling its format by its content. */
export async function readScreenplay(
  path: string,
  options: ReadOptions = {},
): Promise<Screenplay & { format: ScreenplayFormat }> {
  const [name, bytes] = [basename(path), await userFileSize(path)];
  if (bytes > MAX_SCRIPT_BYTES) {
    throw refusal(screenplayNotices.script_too_large({ name, bytes, limit: MAX_SCRIPT_BYTES }));
  }
  return await parseScreenplay(await Deno.readFile(path, { signal: options.signal }), name, options);
}

/**
 * Reads a screenplay from its bytes, letting other work run between stages. Each reader is loaded when a file first
 * needs it. `name` is how errors refer to the file.
 */
export async function parseScreenplay(
  bytes: Uint8Array,
  name: string,
  options: ReadOptions = {},
): Promise<Screenplay & { format: ScreenplayFormat }> {
  const [format, manuscript] = await readManuscript(bytes, name, options);
  await giveWay(options.signal);

  const [{ assembleScreenplay }, { doubtsAbout, isStory }] = [
    await import("./screenplay.ts"),
    await import("./doubts.ts"),
  ];
  const screenplay = assembleScreenplay(manuscript);
  if (!isStory(screenplay)) throw refusal(screenplayNotices.script_has_no_story({ name }));
  return { ...screenplay, format, warnings: [...doubtsAbout(screenplay), ...screenplay.warnings] };
}

async function readManuscript(bytes: Uint8Array, name: string, options: ReadOptions): Promise<Read> {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (other) throw refusal(screenplayNotices.script_format({ name, format: other[1] }));
  if (start.includes("%PDF-")) return ["pdf", await (await import("./pdf.ts")).readPdf(bytes, name, options)];
  if (!start.startsWith("PK\x03\x04")) return await readText(await decode(bytes, name, options), name);

  const { format, document, styles } = (await import("./archive.ts")).unpack(bytes, name);
  const text = await decode(document, name);
  if (format !== "docx") return [format, (await readText(text, name))[1]];
  const roots = [await xmlRoot(text, name), styles && await xmlRoot(await decode(styles, name), name)] as const;
  return [format, (await import("./docx.ts")).readDocx(...roots)];
}

async function readText(text: string, name: string): Promise<Read> {
  if (/^\s*<(?!!--|center|div|p[ >])[?!A-Za-z]/.test(text)) return await readXml(text, name);
  refuseTooMany("lines", text, name);
  if (/^\s*#Version \d+\s+(?:#[A-Z]|[>+&|.][\\._:(/=@%])/.test(text)) {
    return ["trelby", (await import("./trelby.ts")).readTrelby(text, name)];
  }
  const manuscript = await inSlices((await import("./typed/read_typed.ts")).readTyped(text));
  return [manuscript.isMarkdown ? "markdown" : "fountain", manuscript];
}

async function readXml(xml: string, name: string): Promise<Read> {
  if (/^\s*<(?:!doctype )?html/i.test(xml)) throw refusal(screenplayNotices.script_is_web_page({ name }));
  const [root, { child }] = [await xmlRoot(xml, name), await import("./xml.ts")];
  if (root.name === "FinalDraft") return ["fdx", (await import("./fdx.ts")).readFdx(root)];
  if (root.name === "document" && child(root, "paragraphs")) return ["osf", (await import("./osf.ts")).readOsf(root)];
  throw refusal(screenplayNotices.script_is_other_xml({ name, root: root.name }));
}

async function xmlRoot(xml: string, name: string): Promise<XmlElement> {
  refuseTooMany("XML tags", xml, name);
  const root = (await import("./xml.ts")).parseRoot(xml.trimStart(), name);
  await giveWay();
  return root;
}

/** The library goes by a byte-order mark or an XML declaration. Nothing is guessed, since a guess can spoil names unseen. */
async function decode(bytes: Uint8Array, name: string, { encoding }: ReadOptions = {}): Promise<string> {
  const { decodeBuffer } = await import("encoding-sniffer");
  const text = decodeBuffer(bytes as Buffer, { userEncoding: encoding, defaultEncoding: "utf-8" });
  // A script that once passed through the wrong encoding may hold the replacement character as one of its own.
  const unread = text.includes("\uFFFD") && !isUtf8(bytes);
  if (unread || text.includes("\0")) {
    throw refusal(screenplayNotices.script_not_utf8({ name, encoding, isBinary: text.includes("\0") }));
  }
  return text;
}
