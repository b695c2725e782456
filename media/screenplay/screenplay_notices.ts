import { defineNotices, type Notice } from "../../notices/notice.ts";
import { MediaError } from "../media_error.ts";
import type { PdfLimit } from "./pdf_text.ts";

const EXPORT_IT = "Export the script as Fountain (.fountain), Final Draft (.fdx), PDF or Word (.docx).";
const HEADING_SHAPE = 'A heading stands on a line of its own and looks like "INT. KITCHEN - DAY" or "SCENE 2".';
const SPEECH_SHAPE =
  "A speech is a name in capitals with the words on the next line, or a name, a colon and the words.";

/** `name` is the file's own, without its folder. */
interface Named {
  name: string;
}

const OTHER_FORMATS = {
  word: "an old Word document (.doc) or one with a password",
  rtf: "a rich text (RTF) document",
  zip: "a zip archive with no Fade In, Highland or Word document in it",
};

const PDF_EXCESS: Readonly<Record<PdfLimit, (limit: string) => string>> = {
  "pages": (limit) => `has more pages than the limit of ${limit}`,
  "pieces of text": (limit) => `has more pieces of text than the limit of ${limit}`,
  "megabytes": (limit) => `needs more memory to read than the limit of ${limit} MB`,
  "seconds": (limit) => `takes longer to read than the limit of ${limit} s`,
};

export type OtherFormat = keyof typeof OTHER_FORMATS;

export function refusal(notice: Notice): MediaError {
  return new MediaError("bad_input", notice);
}

function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}"`;
}

export const screenplayNotices = defineNotices({
  script_format: ({ name, format }: Named & { format: OtherFormat }) => ({
    both: `${name} is ${OTHER_FORMATS[format]}, which cannot be imported. ${EXPORT_IT}`,
  }),
  script_is_web_page: ({ name }: Named) => ({ both: `${name} is a web page, not a screenplay. ${EXPORT_IT}` }),
  script_is_other_xml: ({ name, root }: Named & { root: string }) => ({
    both: `${name} is XML with the root <${root.slice(0, 40)}>, not a screenplay. ${EXPORT_IT}`,
  }),
  script_has_no_story: ({ name }: Named) => ({
    both:
      `${name} has no Scene headings and no speeches to speak of, so it is not read as a screenplay. A heading looks like ` +
      `"INT. KITCHEN - DAY" (in Fountain, a full stop before any line makes it one), and a speech is a name in ` +
      `capitals with the words on the next line. ${EXPORT_IT}`,
  }),
  script_not_utf8: ({ name, encoding, isBinary }: Named & { encoding?: string; isBinary: boolean }) => {
    const fault = `${name} is not ${encoding ?? "UTF-8"} text${isBinary ? ": it has NUL characters" : ""}.`;
    const likeliest = isBinary ? "utf-16le" : "windows-1252";
    return {
      agent: `${fault} If it is a script in another encoding, name that in encoding (most likely "${likeliest}"), or ` +
        `save it as UTF-8. ${EXPORT_IT}`,
      window: `${fault} If it is a script, choose how its text was saved, or save it again as UTF-8.`,
    };
  },
  script_damaged: ({ name, format, line }: Named & { format: string; line?: number }) => ({
    both: `${name} is a damaged ${format}${
      line ? `: line ${line} cannot be read` : ""
    }. Save, export or download it again.`,
  }),
  script_locked: ({ name }: Named) => ({
    both: `${name} needs a password. Open it, and save or print a copy that has none.`,
  }),
  script_is_scan: ({ name }: Named) => ({
    both:
      `${name} holds pictures of pages and no text, as a scan does. Ask for the file that it was printed from, or ` +
      "give it a text layer with an OCR program such as Acrobat or OCRmyPDF, and import that.",
  }),
  script_pdf_limit: ({ name, of, limit }: Named & { of: PdfLimit; limit: number }) => ({
    both: `${name} ${PDF_EXCESS[of](limit.toLocaleString("en"))}. Export the script again, alone and without pictures.`,
  }),
  /** Without `bytes`, it is a zip that passed the limit while it was unpacked. */
  script_too_large: ({ name, bytes, limit }: Named & { bytes?: number; limit: number }) => ({
    both: `${name} ${bytes ? `is ${Math.ceil(bytes / 1e5) / 10}` : `unpacks to more than ${limit / 1e6}`} MB and the ` +
      `limit for a script is ${limit / 1e6} MB. Export it without pictures, or as Fountain.`,
  }),
  script_too_long: ({ name, of, limit }: Named & { of: "lines" | "XML tags"; limit: number }) => ({
    both: `${name} has more ${of} than the limit of ${limit.toLocaleString("en")}. Import each part into a ` +
      "Project of its own.",
  }),
  script_declares_entities: ({ name }: Named) => ({
    both: `${name} declares XML entities, and the limit is 0: they can expand without bound. Export the script again.`,
  }),
  script_damaged_xml: ({ name, cause }: Named & { cause: string }) => ({
    both: `${name} is damaged XML: ${cause}. Save or export the script again.`,
  }),

  script_note_unclosed: ({ opening, close }: { opening: string; close: string }) => ({
    both: `"${opening}" is never closed with ${close}, so it is read as part of the script.`,
  }),
  script_unknown_type: ({ type }: { type: string }) => ({
    both: `Paragraphs of the unknown type "${type}" are read as action.`,
  }),
  script_unknown_style: ({ style }: { style: string }) => ({
    both: `Paragraphs in the unknown style "${style}" are read as action.`,
  }),
  script_bare_omissions: ({ count }: { count: number }) => ({
    agent: `Left out ${count} × OMITTED or DELETED, which had no Scene number or heading.`,
    window: `OMITTED or DELETED with no Scene number or heading is left out (${count} in all).`,
  }),
  script_pages_without_text: ({ pages }: { pages: readonly number[] }) => ({
    both: `The PDF has no text on ${pages.length === 1 ? "page" : "pages"} ${pages.slice(0, 10).join(", ")}` +
      `${
        pages.length > 10 ? " and others" : ""
      }. If a page is a scan and not blank, its part of the script is missing.`,
  }),
  script_double_spaced: () => ({
    both:
      "This script has a blank line under its cues, so each name in capitals is given the one paragraph below it. " +
      "Check who speaks.",
  }),
  script_speeches_unmarked: () => ({
    both: "This document has no styles, indents or blank lines to show where a speech ends, so each cue is given the " +
      "one paragraph below it. Join a speech of several paragraphs into one, or the rest is read as action.",
  }),
  script_notes_left_out: ({ count, first }: { count: number; first: string }) => ({
    both: `What stands before the first Scene or after the end is taken for notes and left out: ${quoted(first)}` +
      `${count > 1 ? ` and ${count - 1} more` : ""}. To keep an opening, put FADE IN: above it.`,
  }),

  script_has_no_speeches: ({ count, like }: { count: number; like?: string }) => ({
    both: `No speeches were found in ${count} paragraphs${like ? `, and ${quoted(like)} is read as action` : ""}. ` +
      `That is right only for a silent film. ${SPEECH_SHAPE}`,
  }),
  script_cues_as_action: ({ count, first }: { count: number; first: string }) => ({
    both:
      `${count} paragraphs that open with a speaker's name, such as ${quoted(first)}, are read as action, because ` +
      "they are not laid out like the other speeches. If they are spoken, lay them out alike and import again.",
  }),
  script_one_huge_scene: ({ heading, count, like }: { heading: string; count: number; like?: string }) => ({
    both: `Most of the script, ${count} paragraphs and speeches, is read as one Scene` +
      `${heading ? ` under ${quoted(heading)}` : " with no heading"}. ` +
      `${like ? `${quoted(like)} is not read as a heading.` : "Its headings may not have been recognised."} ` +
      HEADING_SHAPE,
  }),
  script_headings_as_action: ({ count, first }: { count: number; first: string }) => ({
    both: `${count} paragraphs with INT or EXT in them, such as ${quoted(first)}, are read as action and start no ` +
      `Scene. ${HEADING_SHAPE}`,
  }),
  script_crowd: ({ count, names }: { count: number; names: readonly string[] }) => ({
    both: `${count} Characters speak only once, among them ${names.map(quoted).join(", ")}. A line in capitals with ` +
      "text directly under it is read as a cue. If these are not people, put a blank line under each and import again.",
  }),
  script_stranded_cue: ({ cue }: { cue: string }) => ({
    both: `No speeches were found. If "${cue}" is a cue, put its words on the very next line and import again.`,
  }),
});
