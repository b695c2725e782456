import { strToU8, zipSync } from "fflate";

/** A paragraph by the name that Final Draft and Fade In give its style. */
export type Styled = readonly [style: string, text: string, extra?: { number?: string; dual?: true; centred?: true }];

/** One screenplay with a little of everything, to be saved in each format. `dual` marks the second speaker. */
export const EVERYTHING: readonly Styled[] = [
  ["Transition", "FADE IN:"],
  ["Scene Heading", "INT./EXT. ADA'S CAR - MOVING - NIGHT (1974)", { number: "1" }],
  ["Action", "Rain & headlights. <Nobody> speaks."],
  ["Character", "LÉA (V.O.)"],
  ["Parenthetical", "très bas"],
  ["Dialogue", "Où sommes-nous?"],
  ["Parenthetical", "beat"],
  ["Dialogue", "Ada?"],
  ["Character", "ADA"],
  ["Dialogue", "Left!"],
  ["Character", "BEN", { dual: true }],
  ["Dialogue", "Right!"],
  ["Transition", "CUT TO:"],
  ["Scene Heading", "OMITTED", { number: "2" }],
  ["Scene Heading", "ext. ditch — continuous", { number: "2A" }],
  ["Shot", "CLOSE ON A WHEEL"],
  ["Character", "ADA AND BEN (CONT'D)"],
  ["Dialogue", "Your fault."],
  ["Action", "THE END", { centred: true }],
];

const escape = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const bracketed = ([style, text]: Styled): string => style === "Parenthetical" ? `(${text})` : text;
/** Editors break a paragraph into runs wherever the spelling checker or the emphasis does. */
const runs = (text: string, tag: string): string =>
  text.split(/( )/).map((run) => `<${tag}>${escape(run)}</${tag}>`).join("\n");

export function asFountain(script: readonly Styled[]): string {
  return script.map((paragraph) => {
    const [style, text, extra] = paragraph;
    if (style === "Dialogue" || style === "Parenthetical") return `\n${bracketed(paragraph)}`;
    if (style === "Scene Heading") {
      return `\n\n${text === "OMITTED" ? "." : ""}${text}${extra?.number ? ` #${extra.number}#` : ""}`;
    }
    return extra?.centred ? `\n\n> ${text} <` : `\n\n${text}${extra?.dual ? " ^" : ""}`;
  }).join("");
}

export function asFdx(script: readonly Styled[]): string {
  const paragraphs = script.map((paragraph) => {
    const [style, , extra] = paragraph;
    const attributes = (extra?.number ? ` Number="${extra.number}"` : "") +
      (extra?.centred ? ' Alignment="Center"' : "");
    const note = "<ScriptNote><Paragraph><Text>INT. A NOTE - DAY</Text></Paragraph></ScriptNote>";
    return `<Paragraph Type="${style}"${attributes}>${note}${runs(bracketed(paragraph), "Text")}</Paragraph>`;
  });
  const dual = script.findIndex(([, , extra]) => extra?.dual);
  if (dual >= 0) {
    const both = paragraphs.slice(dual - 2, dual + 2).join("");
    paragraphs.splice(dual - 2, 4, `<Paragraph><DualDialogue>${both}</DualDialogue></Paragraph>`);
  }
  return `<?xml version="1.0" encoding="UTF-8"?>\n<FinalDraft Version="5"><Content>${paragraphs.join("\n")}` +
    `<Paragraph Type="Action"/><Paragraph Type="Outline 1"><Text>Act one</Text></Paragraph></Content></FinalDraft>`;
}

const OSF_NAMES = {
  12: { base: "basestylename", number: "scene_number", dual: "dualdialogue" },
  21: { base: "baseStyleName", number: "sceneNumber", dual: "dualDialogue" },
  40: { base: "basestyle", number: "number", dual: "dualdialogue" },
  99: { base: "basestyle", number: "number", dual: "dualdialogue" },
};

export function asOsf(script: readonly Styled[], version: keyof typeof OSF_NAMES = 40): string {
  const names = OSF_NAMES[version];
  const paragraphs = script.map(([style, text, extra], index) => {
    const flags = (script[index + 2]?.[2]?.dual ? ` ${names.dual}="1"` : "") +
      (extra?.centred ? ' align="center"' : "");
    const body = version === 12
      ? `<text>${escape(`<font="Courier"><b>${text}</b></font>`)}</text>`
      : runs(text, "text");
    const number = extra?.number ? ` ${names.number}="${extra.number}"` : "";
    return `<para${number} note="Check this"><style ${names.base}="${style}"${flags}/>${body}</para>`;
  });
  return `<document type="Open Screenplay Format document" version="${version}">` +
    `<paragraphs>${paragraphs.join("\n")}</paragraphs></document>`;
}

export function asFadeIn(script: readonly Styled[]): Uint8Array {
  return zipSync({ "cover.png": new Uint8Array(64), "document.xml": strToU8(asOsf(script)) });
}
