import { titleAndCredit } from "./fountain_markup.ts";
import { creditedName, type Manuscript, type Paragraph, type ParagraphType, tidy } from "./paragraph.ts";
import { screenplayNotices } from "./screenplay_notices.ts";
import { attribute, child, children, runText, type XmlElement } from "./xml.ts";

/** The built-in styles, in the order of their index. */
const BUILT_IN: readonly (readonly [name: string, type: ParagraphType])[] = [
  ["normal text", "general"],
  ["scene heading", "heading"],
  ["action", "action"],
  ["character", "cue"],
  ["parenthetical", "parenthetical"],
  ["dialogue", "dialogue"],
  ["transition", "transition"],
  ["shot", "shot"],
];
/** Version 1.2 keeps emphasis in the text, as tags that are not XML. */
const VERSION_12_TAG = /<\/?(?:b|i|u|s|strike|font|size|bgcolor|color|rev)(?:="[^"<>]*")?>/g;

type Styles = ReadonlyMap<string, XmlElement>;

/** Reads an Open Screenplay Format document, which is also what a `.fadein` file holds. Any version is tried. */
export function readOsf(root: XmlElement): Manuscript {
  const definitions = children(child(root, "styles"), "style");
  const styles: Styles = new Map(definitions.map((style) => [attribute(style, "name") ?? "", style]));
  const omittedText = [child(root, "settings"), ...definitions].map((at) => attribute(at, "omittedtext")).find(Boolean);
  const hasTags = attribute(root, "version") === "12";
  const unknownStyles = new Set<string>();
  let awaitsPartner = false;

  const paragraphs = children(child(root, "paragraphs"), "para").map((para): Paragraph => {
    const text = hasTags ? runText(para).replace(VERSION_12_TAG, "") : runText(para);
    const style = child(para, "style");
    const type = typeOf(style, styles);
    if (!type && text.trim() !== "") unknownStyles.add(baseName(style) ?? "");

    if (type === "cue") {
      // The flag is on the first of the two speakers.
      const dual = awaitsPartner;
      awaitsPartner = !dual && /^(?:1|true)$/.test(attribute(style, "dualdialogue") ?? "");
      return { type, text, dual };
    }
    if (type !== "dialogue" && type !== "parenthetical" && text.trim() !== "") awaitsPartner = false;
    if (type !== "heading") return { type: type ?? "general", text };
    const omitted = tidy(text).toUpperCase() === omittedText?.toUpperCase();
    return { type, text, number: attribute(para, "scenenumber", "number"), omitted };
  });
  return {
    ...readTitle(root),
    paragraphs,
    warnings: [...unknownStyles].map((style) => screenplayNotices.script_unknown_style({ style })),
  };
}

/** Walks up to the first built-in style. Going further would make everything Normal Text, which they all derive from. */
function typeOf(own: XmlElement | undefined, styles: Styles): ParagraphType | undefined {
  let name = baseName(own) ?? attribute(own, "name");
  if (name === undefined) return "general";
  let align = attribute(own, "align");
  for (let depth = 0; name !== undefined && depth <= styles.size; depth++) {
    const style = styles.get(name);
    align ??= attribute(style, "align");
    const type = builtInType(name, style);
    if (type) return align === "center" && (type === "action" || type === "general") ? "centred" : type;
    name = baseName(style);
  }
  return undefined;
}

/** The index comes first, because names are translated. */
function builtInType(name: string, style: XmlElement | undefined): ParagraphType | undefined {
  const index = Number.parseInt(attribute(style, "builtinindex") ?? "");
  return (BUILT_IN[index] ?? BUILT_IN.find(([builtIn]) => builtIn === name.toLowerCase()))?.[1];
}

function baseName(style: XmlElement | undefined): string | undefined {
  return attribute(style, "basestyle", "basestylename");
}

function readTitle(root: XmlElement): { title?: string; author?: string } {
  const page = children(child(root, "titlepage"), "para");
  const bookmarked = (name: string): string | undefined =>
    page.filter((para) => attribute(para, "bookmark") === name).map(runText)[0];
  const byEye = titleAndCredit(page.map(runText).map(tidy).filter((line) => line !== ""));
  const info = child(root, "info");
  return {
    title: tidy(bookmarked("Title") ?? attribute(info, "title") ?? "") || byEye.title,
    author: creditedName(bookmarked("Author") ?? attribute(info, "writtenby")) ?? byEye.author,
  };
}
