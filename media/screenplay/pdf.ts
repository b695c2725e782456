import { atOnce } from "../steps.ts";
import { titleAndCredit } from "./fountain_markup.ts";
import { type Manuscript, tidy } from "./paragraph.ts";
import { PDF_LIMITS, pdfText } from "./pdf_text.ts";
import { measureIndents } from "./printed/indents.ts";
import { type Page, rowsOfPages } from "./printed/pages.ts";
import { readRows } from "./printed/read_rows.ts";
import { isTight } from "./printed/rows.ts";
import { refusal, screenplayNotices } from "./screenplay_notices.ts";
import { readTyped } from "./typed/read_typed.ts";

/** Fewer letters than this are a page number or a scanner's stamp. */
const FEWEST_LETTERS = 12;

/** Reads a PDF that has a text layer. `name` is how errors refer to it. */
export async function readPdf(bytes: Uint8Array, name: string, options: { signal?: AbortSignal }): Promise<Manuscript> {
  const text = await pdfText(bytes, options);
  if ("past" in text) {
    throw refusal(screenplayNotices.script_pdf_limit({ name, of: text.past, limit: PDF_LIMITS[text.past] }));
  }
  if ("fault" in text) {
    throw refusal(
      text.fault === "password"
        ? screenplayNotices.script_locked({ name })
        : screenplayNotices.script_damaged({ name, format: "PDF" }),
    );
  }
  return readPages(text.pages, name);
}

export function readPages(pages: readonly Page[], name: string): Manuscript {
  const isBlank = (page: Page): boolean => page.reduce((sum, { text }) => sum + text.length, 0) < FEWEST_LETTERS;
  // A cover may be a picture, and a last page empty.
  const blank = pages.flatMap((page, at) => isBlank(page) && at > 0 && at < pages.length - 1 ? [at + 1] : []);
  if (pages.every(isBlank) || blank.length > pages.length / 2) {
    throw refusal(screenplayNotices.script_is_scan({ name }));
  }

  const { titlePage, rows } = rowsOfPages(withMacLetters(pages));
  const indents = measureIndents(rows);
  const manuscript = indents
    ? readRows(rows, indents)
    : atOnce(readTyped(rows.map((row) => isTight(row) ? row.text : `\n${row.text}`).join("\n")));
  return {
    ...manuscript,
    ...titlePage.length > 0 &&
      titleAndCredit(
        titlePage.map(({ text }) => tidy(text).replace(/^["“](.*)["”]$/, "$1")).filter((text) => text.length > 1),
      ),
    warnings: [
      ...blank.length > 0 ? [screenplayNotices.script_pages_without_text({ pages: blank })] : [],
      ...manuscript.warnings,
    ],
  };
}

/** Older Macs wrote PDFs whose fonts do not say what their letters are, so that `don’t` comes out as `donÕt`. */
function withMacLetters(pages: readonly Page[]): readonly Page[] {
  if (!pages.some((page) => page.some(({ text }) => /\p{Ll}Õ(?:s|t|ll|re)\b|CONTÕD/u.test(text)))) return pages;
  const mac = new TextDecoder("macintosh");
  const mend = (text: string): string =>
    text.replace(/[\x80-\xFF]/g, (letter) => mac.decode(Uint8Array.of(letter.charCodeAt(0))));
  return pages.map((page) => page.map((scrap) => ({ ...scrap, text: mend(scrap.text) })));
}
