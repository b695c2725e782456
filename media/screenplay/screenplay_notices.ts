import { defineNotices } from "../../notices/notice.ts";

const EXPORT_IT = "Export the script as Fountain (.fountain), Final Draft (.fdx) or Fade In (.fadein, .osf).";

/** `name` is the file's own, without its folder. */
interface Named {
  name: string;
}

const OTHER_FORMATS = {
  pdf: "a PDF",
  word: "a Word document",
  rtf: "a rich text (RTF) document",
  zip: "a zip archive with no Fade In document in it",
  damaged_fade_in: "a damaged Fade In file",
};

export type OtherFormat = keyof typeof OTHER_FORMATS;

export const screenplayNotices = defineNotices({
  script_format: ({ name, format }: Named & { format: OtherFormat }) => ({
    both: `${name} is ${OTHER_FORMATS[format]}, which cannot be imported. ${EXPORT_IT}`,
  }),
  script_is_web_page: ({ name }: Named) => ({ both: `${name} is a web page, not a screenplay. ${EXPORT_IT}` }),
  script_is_other_xml: ({ name, root }: Named & { root: string }) => ({
    both: `${name} is XML with the root <${root.slice(0, 40)}>, not a screenplay. ${EXPORT_IT}`,
  }),
  script_has_no_story: ({ name }: Named) => ({
    both: `${name} has no Scene headings and no speeches, so it is not read as a screenplay. A heading looks like ` +
      `"INT. KITCHEN - DAY" (in Fountain, a full stop before any line makes it one), and a speech is a name in ` +
      `capitals with the words on the next line. ${EXPORT_IT}`,
  }),
  script_not_utf8: ({ name, nulAt }: Named & { nulAt?: number }) => {
    const fix = `If it is a script in another encoding (UTF-16, Windows-1252), save it as UTF-8. ${EXPORT_IT}`;
    const cause = nulAt === undefined ? "" : `: it has a NUL character at byte ${nulAt}`;
    return { agent: `${name} is not UTF-8 text${cause}. ${fix}`, window: `${name} is not UTF-8 text. ${fix}` };
  },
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
  script_stranded_cue: ({ cue }: { cue: string }) => ({
    both: `No speeches were found. If "${cue}" is a cue, put its words on the very next line and import again.`,
  }),
});
