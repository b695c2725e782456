import { strToU8, zipSync } from "fflate";
import { asFountain, type Styled } from "./formats.ts";

const bracketed = ([style, text]: Styled): string => style === "Parenthetical" ? `(${text})` : text;
const inSpeech = (style?: string): boolean => style === "Dialogue" || style === "Parenthetical";

/** Neither Trelby nor a Word template has Scene numbers, dual dialogue or centred text. */
export const PLAIN: readonly Styled[] = [
  ["Transition", "FADE IN:"],
  ["Scene Heading", "INT. TICKET OFFICE - NIGHT"],
  ["Action", "A narrow room with one lamp, where Renée counts the day's coins & counts them again, very slowly."],
  ["Character", "RENÉE"],
  ["Parenthetical", "under her breath, not looking up"],
  ["Dialogue", "We are two short again, and it’s late — far too late to ask anyone about it."],
  ["Character", "OSKAR (O.S.)"],
  ["Dialogue", "NO."],
  ["Parenthetical", "beat"],
  ["Dialogue", "Count them once more."],
  ["Transition", "CUT TO:"],
  ["Scene Heading", "EXT. PIER - DAY"],
  ["Action", "Oskar ties a rope."],
  ["Character", "OSKAR"],
  ["Dialogue", "The tide is turning."],
  ["Character", "RENÉE"],
  ["Dialogue", "Then we go."],
];

export function asTrelby(script: readonly Styled[]): string {
  const marks: Record<string, string> = {
    "Scene Heading": "\\",
    Action: ".",
    Character: "_",
    Dialogue: ":",
    Parenthetical: "(",
    Transition: "/",
  };
  const lines = script.flatMap((paragraph) => {
    const text = inSpeech(paragraph[0]) || paragraph[0] === "Action"
      ? bracketed(paragraph)
      : paragraph[1].toLowerCase();
    return text.match(/\S.{0,34}(?= |$)/g)!.map((row, at, rows) =>
      `${at < rows.length - 1 ? ">" : "."}${marks[paragraph[0]]}${row}`
    );
  });
  return "\uFEFF#Version 3\n#Begin-Config \nFontSize:12\nINT. SETTINGS - DAY\n#End-Config \n#Title-Page \n" +
    "#Title-String 0.0,80.0,32,cb,Times,,THE FERRY\n#Title-String 0.0,100.0,12,c,Courier,,by\\n\\nAda Byron\n" +
    `#Start-Script \n.@act one\n${lines.join("\n")}\n.%a note\n`;
}

export function asHighland(script: readonly Styled[]): Uint8Array {
  return zipSync({
    "__MACOSX/ferry.textbundle/._text.md": new Uint8Array(8),
    "ferry.textbundle/bin/text.md": strToU8("INT. THE BIN - DAY"),
    "ferry.textbundle/text.md": strToU8(asFountain(script)),
  });
}

export type WordLayout = "styles" | "indents" | "tabs" | "centred" | "plain";

export function asDocx(script: readonly Styled[], layout: WordLayout): Uint8Array {
  const twips: Record<string, number> = { Character: 3100, Parenthetical: 2200, Dialogue: 1440, Transition: 6400 };
  const paragraphs = script.map((paragraph, at) => {
    const [style] = paragraph;
    const properties = {
      styles: `<w:pStyle w:val="s${style.replace(" ", "")}"/>`,
      indents: `<w:ind w:left="${twips[style] ?? 0}"/>`,
      centred: twips[style] && style !== "Transition" ? '<w:jc w:val="center"/>' : "",
    }[layout as string] ?? "";
    const tabs = layout === "tabs" ? "<w:tab/>".repeat(Math.round((twips[style] ?? 0) / 720)) : "";
    const runs = bracketed(paragraph).split(/( )/).map((run) =>
      `<w:r><w:t xml:space="preserve">${run.replace("&", "&amp;")}</w:t></w:r>`
    );
    const tracked = `<w:del><w:r><w:delText>gone</w:delText></w:r></w:del><w:ins>${runs.pop()}</w:ins>`;
    const blank = (layout === "tabs" || layout === "centred") && !inSpeech(script[at + 1]?.[0]) ? "<w:p/>" : "";
    return `<w:p><w:pPr><w:tabs><w:tab w:pos="720"/></w:tabs>${properties}</w:pPr><w:r>${tabs}</w:r>${
      runs.join("")
    }${tracked}</w:p>${blank}`;
  });
  const styles = [...new Set(script.map(([style]) => style))].map((name) =>
    `<w:style w:styleId="s${name.replace(" ", "")}"><w:name w:val="${name}"/></w:style>`
  );
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  return zipSync({
    "word/document.xml": strToU8(`<w:document ${namespace}><w:body>${paragraphs.join("")}</w:body></w:document>`),
    "word/styles.xml": strToU8(`<w:styles ${namespace}>${styles.join("")}</w:styles>`),
  });
}

/** @param speech How a cue and the lines of its speech are put. */
export function asMarkdown(
  script: readonly Styled[],
  heading: string,
  speech: (cue: string, lines: string[]) => string,
): string {
  return script.flatMap(([style, text], at) => {
    if (style === "Scene Heading") return ["---", heading.replace("…", text)];
    if (style !== "Character") return inSpeech(style) ? [] : [style === "Action" ? `*${text}*` : `**${text}**`];
    const length = [...script.slice(at + 1), ["End"]].findIndex(([next]) => !inSpeech(next));
    return [speech(text, script.slice(at + 1, at + 1 + length).map(bracketed))];
  }).join("\n\n");
}
