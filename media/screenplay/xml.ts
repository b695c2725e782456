import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { refusal, screenplayNotices } from "./screenplay_notices.ts";

export type { XmlElement };

/** The root element of a screenplay's XML. `name` is how errors refer to the file. */
export function parseRoot(xml: string, name: string): XmlElement {
  if (xml.includes("<!ENTITY")) throw refusal(screenplayNotices.script_declares_entities({ name }));
  try {
    return parseXml(xml).root!;
  } catch (error) {
    const cause = error instanceof RangeError ? "it is nested too deeply" : (error as Error).message.split("\n")[0];
    throw refusal(screenplayNotices.script_damaged_xml({ name, cause }));
  }
}

/** Versions of a format write one name as `scene_number` or `sceneNumber`; this is the form they share. */
function foldName(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

/** Direct children only: a document keeps paragraphs that are not the script deeper down. `name` is folded. */
export function children(parent: XmlElement | undefined, name: string): XmlElement[] {
  return elementsOf(parent).filter((element) => foldName(element.name) === name);
}

export function elementsOf(parent: XmlElement | undefined): XmlElement[] {
  return (parent?.children ?? []).filter((node) => node instanceof XmlElement);
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return children(parent, name)[0];
}

/** The value of the first attribute that has one of these folded names. */
export function attribute(element: XmlElement | undefined, ...names: string[]): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(([name]) => names.includes(foldName(name)))?.[1];
}

/** A paragraph's runs, joined untrimmed: a run can be half a word or a single space. */
export function runText(paragraph: XmlElement): string {
  return children(paragraph, "text").map((run) => run.text).join("");
}
