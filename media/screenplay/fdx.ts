import { titleAndCredit } from "./fountain_markup.ts";
import { type Manuscript, type Paragraph, type ParagraphType, tidy } from "./paragraph.ts";
import { screenplayNotices } from "./screenplay_notices.ts";
import { attribute, child, children, runText, type XmlElement } from "./xml.ts";

const TYPES = new Map<string, ParagraphType>([
  ["scene heading", "heading"],
  ["action", "action"],
  ["character", "cue"],
  ["parenthetical", "parenthetical"],
  ["dialogue", "dialogue"],
  ["lyrics", "dialogue"],
  ["singing", "dialogue"],
  ["transition", "transition"],
  ["shot", "shot"],
  ["general", "general"],
]);
const NOT_STORY =
  /^(?:outline|summary|note|script note|cast list|new act|end of act|act break|teaser|cold opening|sequence|show\/ep)/;

/** Reads a Final Draft document. */
export function readFdx(root: XmlElement): Manuscript {
  const unknownTypes = new Set<string>();
  const paragraphs = children(child(root, "content"), "paragraph").flatMap((paragraph) => {
    const dual = child(paragraph, "dualdialogue");
    if (!dual) return readParagraph(paragraph, unknownTypes);
    const both = children(dual, "paragraph").flatMap((inner) => readParagraph(inner, unknownTypes));
    const firstCue = both.findIndex(({ type }) => type === "cue");
    return both.map((inner, index) => inner.type === "cue" && index > firstCue ? { ...inner, dual: true } : inner);
  });
  const titlePage = children(child(child(root, "titlepage"), "content"), "paragraph").map(runText).map(tidy);
  return {
    ...titleAndCredit(titlePage.filter((line) => line !== "")),
    paragraphs,
    warnings: [...unknownTypes].map((type) => screenplayNotices.script_unknown_type({ type })),
  };
}

function readParagraph(paragraph: XmlElement, unknownTypes: Set<string>): Paragraph[] {
  const typeName = attribute(paragraph, "type") || "General";
  if (NOT_STORY.test(typeName.toLowerCase())) return [];
  const text = runText(paragraph);
  const known = TYPES.get(typeName.toLowerCase());
  if (!known && text.trim() !== "") unknownTypes.add(typeName);

  const type = known ?? "general";
  if (type === "heading") {
    const omitted = child(paragraph, "omittedscene") !== undefined;
    return [{ type, text, number: attribute(paragraph, "number"), omitted }];
  }
  const centred = (type === "action" || type === "general") && attribute(paragraph, "alignment") === "Center";
  return [{ type: centred ? "centred" : type, text }];
}
