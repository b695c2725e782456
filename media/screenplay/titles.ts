/** Finds the words that a script wants shown on screen, and the transitions that are more than a cut. */

import { transitionInEnglish } from "./directions.ts";

/** A super lies over the picture. A card is shown alone, on black. */
export type TitleKind = "super" | "card";

export interface WrittenTitle {
  readonly kind: TitleKind;
  readonly text: string;
}

export type WrittenTransition = "dissolve" | "fade_in" | "fade_out";

const CARD_LABELS = "TITLE CARDS?|INTERTITLE|TITLES?|CARD|ZWISCHENTITEL|CARTON|INTERTÍTULO|CARTELLO|ИНТЕРТИТР|黑屏字幕";
const SUPER_LABELS =
  "SUPER(?:IMPOSED?|IMPOSITION)?(?: (?:IN/OUT|TITLE|TEXT))?|TITLES? OVER|CHYRON|CAPTION|LOWER THIRD|" +
  "ON[- ]?SCREEN TEXT|TEXT ON SCREEN|EINBLENDUNG|INCRUSTATION|SURIMPRESSION|SOBREIMPRESO|RÓTULO|SOVRIMPRESSIONE|ТИТРЫ?|字幕";
const LABEL = `(?:(?<super>${SUPER_LABELS})|${CARD_LABELS})`;
const LABEL_ALONE = new RegExp(`^${LABEL} ?[:：]$`);
const LABELLED = new RegExp(`^${LABEL}(?: ?[:：]| [-–—]+ ) ?(?<words>.+)$`, "s");
/** Typed in small letters, "Title: …" is as likely to be part of the action. */
const TYPED_SMALL = /^(?:Super(?:impose)?|Title card|Chyron)(?=:)/i;
const WITHIN_ACTION = new RegExp(`(?<=[.!?。！？] ?)${LABEL} ?[:：] ?(?:"[^"]+"|“[^”]+”|.+$)`, "s");
const QUOTED = /^(?:"([^"]*)"|“([^”]*)”|„([^“]*)“|«([^»]*)»|「([^」]*)」|'(.*)')\.?$/s;
const OPENS_QUOTED = new RegExp(`^${LABEL} ?[:：] ?(?:"[^"]+"|“[^”]+”)\\.?(?= \\p{Lu})`, "u");
const THE_END = /^(?:THE END|FIN|FINE|ENDE|КОНЕЦ|剧终|全剧终)\.?$/;

const TRANSITIONS: readonly (readonly [WrittenTransition, RegExp])[] = [
  ["fade_in", /\bFADES? (?:BACK )?(?:IN|UP|FROM)\b/],
  ["fade_out", /\bFADES? OUT\b|\b(?:FADES?|DISSOLVES?) TO (?:BLACK|WHITE)/],
  ["dissolve", /DISSOLVE|\bCROSS[ -]?FADE|\bFADES? TO\b/],
];

/** `SUPER: "Stavanger, 1998"`, `TITLE CARD: For E.V.`, `THE END` */
export function writtenTitle(paragraph: string): WrittenTitle | undefined {
  if (THE_END.test(paragraph)) return { kind: "card", text: paragraph.replace(/\.$/, "") };
  const parts = LABELLED.exec(paragraph.replace(TYPED_SMALL, (label) => label.toUpperCase()))?.groups;
  if (!parts) return undefined;
  const text = QUOTED.exec(parts.words)?.slice(1).join("") ?? parts.words;
  return text.trim() === "" ? undefined : { kind: parts.super ? "super" : "card", text: text.trim() };
}

/** `SUPER:` with its words in the paragraph below. */
export function isTitleLabel(text: string): boolean {
  return LABEL_ALONE.test(text);
}

/** A paragraph of action in parts, so that any title in it is a part of its own. */
export function partedAtTitles(paragraph: string): string[] {
  const found = OPENS_QUOTED.exec(paragraph) ?? WITHIN_ACTION.exec(paragraph);
  if (!found) return [paragraph];
  const [before, after] = [paragraph.slice(0, found.index), paragraph.slice(found.index + found[0].length)];
  return [before.trim(), found[0], ...partedAtTitles(after.replace(/^[.\s]+/, ""))].filter((part) => part !== "");
}

/** Nothing for `CUT TO:` and its like. */
export function writtenTransition(text: string): WrittenTransition | undefined {
  return TRANSITIONS.find(([, pattern]) => pattern.test(transitionInEnglish(text)))?.[0];
}
