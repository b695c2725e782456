/** A Word document's paragraphs, with as much of their formatting as says what they are. */
import { attribute, child, children, elementsOf, type XmlElement } from "./xml.ts";

export interface WordParagraph {
  /** With its tabs and line breaks. */
  readonly text: string;
  /** The name of its style, then of those that it is based on. */
  readonly styles: readonly string[];
  /** Of its first line, in tenths of an inch, which is the width of a typewriter's character. */
  readonly indent: number;
  readonly align?: string;
  /** It stands in the second cell of a table's row. */
  readonly beside: boolean;
}

type Styles = ReadonlyMap<string, XmlElement>;

const TWIPS_A_CHARACTER = 144;
const DEEPEST = 20;
/** Tracked deletions, pictures and text boxes, and what describes a run and is not its text. */
const NOT_TEXT = new Set([
  "w:del",
  "w:moveFrom",
  "w:drawing",
  "w:pict",
  "mc:AlternateContent",
  "w:pPr",
  "w:rPr",
  "w:rt",
]);
const MARKS: Readonly<Record<string, string>> = {
  "w:tab": "\t",
  "w:br": "\n",
  "w:cr": "\n",
  "w:noBreakHyphen": "-",
};

export function wordParagraphs(document: XmlElement, stylesRoot: XmlElement | undefined): WordParagraph[] {
  const styles: Styles = new Map(
    children(stylesRoot, "w:style").map((style) => [attribute(style, "w:styleid") ?? "", style]),
  );
  const within = (parent: XmlElement | undefined, beside: boolean, depth: number): WordParagraph[] =>
    elementsOf(depth < DEEPEST ? parent : undefined).flatMap((element) => {
      if (element.name === "w:p") return [readParagraph(element, styles, beside)];
      if (element.name !== "w:tr") return NOT_TEXT.has(element.name) ? [] : within(element, beside, depth + 1);
      return children(element, "w:tc").flatMap((cell, at) => within(cell, at > 0, depth + 1));
    });
  return within(child(document, "w:body"), false, 0);
}

function readParagraph(paragraph: XmlElement, styles: Styles, beside: boolean): WordParagraph {
  const ids: string[] = [];
  let id = value(child(child(paragraph, "w:ppr"), "w:pstyle"));
  for (; id !== undefined && ids.length < DEEPEST; id = value(child(styles.get(id), "w:basedon"))) ids.push(id);
  const sources = [paragraph, ...ids.map((each) => styles.get(each))];
  const setting = (element: string, ...names: string[]): string | undefined =>
    sources.map((source) => attribute(child(child(source, "w:ppr"), element), ...names)).find(Boolean);
  const twips = (...names: string[]): number => Number(setting("w:ind", ...names)) || 0;
  const inCapitals = sources.map((source) => isOn(source, "w:caps")).find((on) => on !== undefined);
  return {
    text: textOf(paragraph, inCapitals === true, 0),
    styles: ids.map((each) => value(child(styles.get(each), "w:name")) ?? each),
    indent: (twips("w:left", "w:start") + twips("w:firstline") - twips("w:hanging")) / TWIPS_A_CHARACTER,
    align: setting("w:jc", "w:val"),
    beside,
  };
}

function textOf(parent: XmlElement, inCapitals: boolean, depth: number): string {
  if (depth > DEEPEST || isOn(parent, "w:vanish")) return "";
  const capitals = isOn(parent, "w:caps") ?? inCapitals;
  return elementsOf(parent).map((element) => {
    if (element.name === "w:t") return capitals ? element.text.toUpperCase() : element.text;
    return NOT_TEXT.has(element.name) ? "" : MARKS[element.name] ?? textOf(element, capitals, depth + 1);
  }).join("");
}

/** A run's or a style's switch. Nothing where it is not mentioned. */
function isOn(owner: XmlElement | undefined, name: string): boolean | undefined {
  const element = child(child(owner, "w:rpr"), name);
  return element && !/^(?:0|false|off)$/.test(value(element) ?? "");
}

function value(element: XmlElement | undefined): string | undefined {
  return attribute(element, "w:val");
}
