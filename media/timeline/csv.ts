export type Row = Readonly<Record<string, string | number | undefined>>;

/**
 * A table for a spreadsheet. Text that would be taken for a formula gets a leading apostrophe, and the byte-order mark
 * makes Excel read UTF-8.
 */
export async function writeCsv(columns: readonly string[], rows: readonly Row[]): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  return stringify([...rows], {
    columns: [...columns],
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    // Some locales split cells at a semicolon or tab, which would put what follows it at the start of a cell.
    quoted_match: /[;\t\r\n]/,
    cast: { string: (text) => text.trimStart() },
  });
}
