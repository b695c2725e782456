/** Prints a screenplay as screenwriting programs do, and writes the pages as a PDF or as text. */
import { Buffer } from "node:buffer";
import { zlibSync } from "fflate";
import type { Styled } from "./formats.ts";

/** Text at a column and a line of the page, in the characters and lines of 12-point Courier. */
export type Mark = { text: string; column: number; line: number; slant?: boolean; size?: number; font?: string };

export interface Layout {
  /** The column of each style. */
  columns?: Partial<typeof COLUMNS>;
  /** A shooting script's header, watermark, numbers in both margins, stars and `(CONTINUED)`. */
  shooting?: boolean;
  linesAPage?: number;
}

const COLUMNS = {
  "Scene Heading": 15,
  Action: 15,
  Shot: 15,
  Character: 37,
  Parenthetical: 31,
  Dialogue: 25,
  Transition: 62,
};
const WIDTHS: Record<string, number> = { Parenthetical: 22, Dialogue: 35 };
const TOP = 6;

function wrapped(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
}

export function printed(script: readonly Styled[], { columns, shooting, linesAPage = 54 }: Layout = {}): Mark[][] {
  const at: Record<string, number> = { ...COLUMNS, ...columns };
  const pages: Mark[][] = [[]];
  let [line, cue] = [TOP - 1, ""];
  const put = (text: string, column: number, row = line) => pages.at(-1)!.push({ text, column, line: row });
  const turn = () => {
    if (shooting) put("(CONTINUED)", 64, TOP + linesAPage + 2);
    pages.push([]);
    if (shooting) put("CONTINUED: (2)", at.Action, TOP - 2);
    line = TOP;
  };
  for (let index = 0; index < script.length; index++) {
    const [style, text, extra] = script[index];
    const inSpeech = style === "Dialogue" || style === "Parenthetical";
    const rows = wrapped(style === "Parenthetical" ? `(${text})` : text, WIDTHS[style] ?? 60);
    if (!inSpeech && ++line + Math.max(rows.length, 3) > TOP + linesAPage) turn();
    if (style === "Character" && script[index + 2]?.[2]?.dual) {
      const heights = [0, 1].map((side) => {
        const words = wrapped(script[index + 1 + 2 * side][1], 28);
        put(script[index + 2 * side][1], at.Action + 10 + 31 * side);
        words.forEach((row, down) => put(row, at.Action + 31 * side, line + 1 + down));
        return words.length;
      });
      line += 1 + Math.max(...heights);
      index += 3;
      continue;
    }
    if (style === "Character") cue = text.replace(" (CONT'D)", "");
    if (extra?.number) { for (const column of [at.Action - 7, at.Action + 61]) put(extra.number, column); }
    for (const row of rows) {
      if (style === "Dialogue" && line >= TOP + linesAPage) {
        put("(MORE)", at.Character);
        turn();
        put(`${cue} (CONT'D)`, at.Character, line++);
      }
      if (shooting && index % 3 === 0) put("*", 81);
      put(row, extra?.centred ? at.Action + 30 - row.length / 2 : at[style], line++);
    }
  }
  pages.forEach((page, index) => {
    page.push({ text: `${index + 1}.`, column: 73, line: 2 });
    if (!shooting) return;
    page.push({ text: `THE FERRY - ${index % 4 ? "Blue" : "Pink"} Rev. 3/4/25`, column: 15, line: 2 });
    page.push({ text: "PROPERTY OF THE STUDIO", column: 20, line: 40, slant: true, size: 40 });
    page.push({ text: "COPY 17", column: 30, line: 12, size: 48 });
  });
  return pages;
}

export function titlePage(title: string, author: string): Mark[] {
  return [title, "Written by", author].map((text, at) => ({ text, column: 42 - text.length / 2, line: 20 + 2 * at }));
}

export function asTypescript(pages: readonly Mark[][]): string {
  return pages.map((page) => {
    const lines: string[] = [];
    for (const { text, column, line } of page.filter(({ size }) => !size).sort((a, b) => a.column - b.column)) {
      lines[line] = (lines[line] ?? "").padEnd(column - 8) + text;
    }
    return Array.from(lines, (line) => line ?? "").join("\n");
  }).join("\n\f");
}

const WIN_ANSI: Record<string, string> = { "—": "\x97", "’": "\x92" };

export function asPdf(pages: readonly Mark[][]): Uint8Array {
  return pdfOf(pages.map((page) =>
    zlibSync(Buffer.from(
      page.map(({ text, column, line, slant, size = 12 }) =>
        `BT /F ${size} Tf ${slant ? "0.7 0.7 -0.7 0.7" : "1 0 0 1"} ${(column * 7.2).toFixed(1)} ${
          780 - line * 12
        } Tm ` +
        `(${text.replace(/[()\\]/g, "\\$&").replace(/[—’]/g, (mark) => WIN_ANSI[mark])}) Tj ET`
      ).join("\n"),
      "latin1",
    ))
  ));
}

/** A PDF whose pages have these deflated contents. */
export function pdfOf(contents: readonly Uint8Array[], { filters = 1, trailer = "" } = {}): Uint8Array {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${contents.length}/Kids[${contents.map((_, at) => `${4 + 2 * at} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
    ...contents.flatMap((content, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * at} 0 R>>`,
      `<</Length ${content.length}/Filter[${"/FlateDecode".repeat(filters)}]>>\nstream\n` +
      `${Buffer.from(content).toString("latin1")}\nendstream`,
    ]),
  ];
  let file = "%PDF-1.4\n";
  const places = objects.map((object, at) => {
    const place = `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return place;
  });
  file += `xref\n0 ${places.length + 1}\n0000000000 65535 f \n${places.join("")}` +
    `trailer\n<</Size ${places.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return new Uint8Array(Buffer.from(file, "latin1"));
}
