import { titleAndCredit } from "./fountain_markup.ts";
import { type Manuscript, type Paragraph, type ParagraphType, tidy } from "./paragraph.ts";
import { refusal, screenplayNotices } from "./screenplay_notices.ts";

/** A line's first character says what joins it to the next. A full stop ends the paragraph. */
const JOINS: Readonly<Record<string, string>> = { ">": " ", "+": " ", "&": "", "|": "\n", ".": "" };
/** Its second says what it is. Act breaks and notes are not story. */
const TYPES: Readonly<Record<string, ParagraphType | null>> = {
  "\\": "heading",
  ".": "action",
  "_": "cue",
  ":": "dialogue",
  "(": "parenthetical",
  "/": "transition",
  "=": "shot",
  "@": null,
  "%": null,
};

/** Reads a Trelby file: settings between `#Begin-` and `#End-` lines, other `#` lines, and the script. */
export function readTrelby(source: string, name: string): Manuscript {
  const paragraphs: Paragraph[] = [];
  const titlePage: string[] = [];
  let [inSettings, text] = [false, ""];
  for (const [index, line] of source.split(/\r\n?|\n/).entries()) {
    if (line.startsWith("#")) {
      inSettings = line.startsWith("#Begin-");
      if (line.startsWith("#Title-String ")) titlePage.push(line.split(",").slice(6).join(","));
    } else if (!inSettings && line.trim() !== "") {
      const [join, type] = [JOINS[line[0]], TYPES[line[1]]];
      if (join === undefined || type === undefined) {
        throw refusal(screenplayNotices.script_damaged({ name, format: "Trelby file", line: index + 1 }));
      }
      text += line.slice(2) + join;
      if (line[0] !== ".") continue;
      if (type) paragraphs.push({ type, text });
      text = "";
    }
  }
  if (inSettings || text !== "") throw refusal(screenplayNotices.script_damaged({ name, format: "Trelby file" }));
  const page = titlePage.flatMap((lines) => lines.split("\\n")).map(tidy).filter((line) => line !== "");
  return { ...titleAndCredit(page), paragraphs, warnings: [] };
}
