import type { Options } from "csv-stringify/sync";
import { inSlices, type Steps } from "../steps.ts";

const ROWS_A_BATCH = 200;

export type Row = Readonly<Record<string, string | number | undefined>>;

/**
 * A table for a spreadsheet. Text that would be taken for a formula gets a leading apostrophe, and the byte-order mark
 * makes Excel read UTF-8.
 */
export async function writeCsv(columns: readonly string[], rows: readonly Row[]): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  const options: Options = {
    columns: [...columns],
    escape_formulas: true,
    record_delimiter: "windows",
    // Some locales split cells at a semicolon or tab, which would put what follows it at the start of a cell.
    quoted_match: /[;\t\r\n]/,
    cast: { string: (text) => text.trimStart() },
  };
  function* batches(): Steps<string> {
    let text = stringify([], { ...options, header: true, bom: true });
    for (let from = 0; from < rows.length; from += ROWS_A_BATCH) {
      yield;
      text += stringify(rows.slice(from, from + ROWS_A_BATCH), options);
    }
    return text;
  }
  return await inSlices(batches());
}
