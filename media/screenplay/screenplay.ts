/** A screenplay as Scenes and their elements, the same whichever format it was saved in. */
import type { Notice } from "../../notices/notice.ts";
import { readCue } from "./cue.ts";
import { isCameraSlug, isMore, isOmission, isPageFurniture, isTransition } from "./directions.ts";
import { numberedHeading, opensLikeHeading, splitHeading } from "./heading.ts";
import { isCapitals, type Manuscript, type Paragraph, tidy } from "./paragraph.ts";
import { screenplayNotices } from "./screenplay_notices.ts";
import { isTitleLabel } from "./titles.ts";

export interface Screenplay {
  readonly title?: string;
  readonly author?: string;
  readonly scenes: readonly ScreenplayScene[];
  /** The number of character cues in the file. */
  readonly speeches: number;
  readonly warnings: readonly Notice[];
}

export interface ScreenplayScene {
  /** In capitals. Empty for what comes before the first heading. */
  readonly heading: string;
  readonly number?: string;
  readonly omitted: boolean;
  /** A transition that stands alone above the first heading. */
  readonly opensWith?: string;
  readonly elements: ScreenplayElement[];
}

export type ScreenplayElement = Direction | Speech;

export interface Direction {
  readonly kind: "action" | "title_card" | "shot" | "transition";
  readonly text: string;
}

export interface Speech {
  readonly kind: "speech";
  readonly cue: string;
  readonly extension?: string;
  /** Spoken at the same time as the speech before it. */
  readonly dual: boolean;
  /** Its cue was typed as a title's label, `SUPER:`, which with words on the next line has the shape of a speech. */
  readonly labelled?: boolean;
  /** A new passage starts at each parenthetical. Only the last can be without words. */
  readonly passages: { parenthetical?: string; text: string }[];
}

const OMITTED_SUFFIX = /[-–—(] ?(?:OMITTED|DELETED)\)?$|^(?:OMITTED|DELETED) ?[-–—:(]/;
/** Typed on the line of the words, where it would be read aloud with them. */
const INLINE_PARENTHETICAL = /^(?:\((\p{Ll}[^()]{0,80})\) |（([^（）]{1,40})） ?)(?=\S)/u;
const LONGEST_HEADING = 300;

/** Groups a reader's paragraphs into Scenes and speeches, dropping what belongs only to the printed page. */
export function assembleScreenplay(manuscript: Manuscript): Screenplay {
  const scenes: ScreenplayScene[] = [{ heading: "", omitted: false, elements: [] }];
  let speeches = 0;
  let omissions = 0;
  let brokenByPage = false;

  for (const paragraph of withBareHeadings([...tidyParagraphs(manuscript.paragraphs)])) {
    const { type, text } = paragraph;
    const { elements } = scenes[scenes.length - 1];
    const last = elements.at(-1);
    if (type !== "heading" && isPageFurniture(text) && (type !== "parenthetical" || isMore(text))) {
      brokenByPage = true;
      continue;
    }
    if (isHeading(paragraph)) {
      scenes.push(sceneUnder(paragraph));
    } else if (type === "cue") {
      speeches++;
      const { name, extension, continued } = readCue(text);
      const resumes = brokenByPage && continued && last?.kind === "speech" && last.cue === name;
      const marks = { dual: !!paragraph.dual, ...isTitleLabel(text) && { labelled: true } };
      if (!resumes) elements.push({ kind: "speech", cue: name, extension, ...marks, passages: [] });
    } else if ((type === "dialogue" || type === "parenthetical") && last?.kind === "speech") {
      addToSpeech(last, paragraph);
    } else if (isCapitals(text) && isOmission(text)) {
      omissions++;
    } else if (type === "action" && last?.kind === "action" && breaksMidSentence(last.text, text)) {
      elements[elements.length - 1] = { kind: "action", text: `${last.text} ${text}` };
    } else if (type !== "general" || scenes.length > 1 || isTransition(text)) {
      elements.push(directionOf(paragraph));
    }
    brokenByPage = false;
  }

  const warnings = [...manuscript.warnings];
  if (omissions > 0) warnings.push(screenplayNotices.script_bare_omissions({ count: omissions }));
  return { title: manuscript.title, author: manuscript.author, scenes: withoutBareOpening(scenes), speeches, warnings };
}

/** What comes before the first heading is a Scene only if something happens in it. */
function withoutBareOpening([opening, ...scenes]: readonly ScreenplayScene[]): ScreenplayScene[] {
  if (opening.elements.some(({ kind }) => kind === "action" || kind === "speech")) return [opening, ...scenes];
  const transition = opening.elements.findLast((element): element is Direction => element.kind === "transition");
  return transition && scenes.length > 0 ? scenes.with(0, { ...scenes[0], opensWith: transition.text }) : scenes;
}

function* tidyParagraphs(paragraphs: readonly Paragraph[]): Generator<Paragraph> {
  for (const paragraph of paragraphs) {
    const text = tidy(paragraph.text) || (paragraph.omitted ? "OMITTED" : "");
    if (text === "") continue;
    const inline = paragraph.type === "dialogue" ? INLINE_PARENTHETICAL.exec(text) : null;
    if (inline) {
      yield { type: "parenthetical", text: `(${inline[1] ?? inline[2]})` };
      yield { type: "dialogue", text: text.slice(inline[0].length) };
      continue;
    }
    // Only some formats store a parenthetical's brackets.
    const needsBrackets = paragraph.type === "parenthetical" && !/^\(.*\)$/.test(text);
    yield { ...paragraph, text: needsBrackets ? `(${text.replace(/^（(.*)）$/, "$1")})` : text };
  }
}

/** Where nothing else is a heading, `KITCHEN - NIGHT` is one. Among real headings it is a slug within a Scene. */
function withBareHeadings(paragraphs: readonly Paragraph[]): readonly Paragraph[] {
  if (paragraphs.some(isHeading)) return paragraphs;
  return paragraphs.map((paragraph) => {
    if (paragraph.type !== "action" || paragraph.text.length > 80 || !isCapitals(paragraph.text)) return paragraph;
    const { place, slug } = splitHeading(paragraph.text);
    return place.length > 0 && slug ? { ...paragraph, type: "heading" } : paragraph;
  });
}

/** A heading typed as action is still a heading, and a page of prose styled as a heading is not one. */
function isHeading({ type, text }: Paragraph): boolean {
  if (type === "heading") return text.length <= LONGEST_HEADING;
  if (type !== "action" && type !== "general" && type !== "shot") return false;
  return opensLikeHeading(text) && isCapitals(text);
}

/** A script copied from paper has a blank line wherever a page ended. */
function breaksMidSentence(paragraph: string, next: string): boolean {
  return /[\p{Ll},]$/u.test(paragraph.slice(-2)) && /^\p{Ll}/u.test(next) && paragraph.length < 2000;
}

function sceneUnder({ text, number, omitted }: Paragraph): ScreenplayScene {
  const typed = numberedHeading(text);
  const heading = (typed?.text ?? text).toUpperCase();
  return {
    heading,
    number: tidy(number || (typed?.number ?? "")).toUpperCase().replace(/\.$/, "") || undefined,
    omitted: omitted === true || isOmission(heading) || OMITTED_SUFFIX.test(heading),
    elements: [],
  };
}

function addToSpeech({ passages }: Speech, { type, text }: Paragraph): void {
  const last = passages.at(-1);
  if (type === "dialogue") {
    if (last) last.text = last.text === "" ? text : `${last.text} ${text}`;
    else passages.push({ text });
    return;
  }
  const parenthetical = text.slice(1, -1).trim();
  if (parenthetical === "" || /^(?:cont['’]?d|continued|continuing)$/i.test(parenthetical)) return;
  if (last?.text === "") last.parenthetical += `; ${parenthetical}`;
  else passages.push({ parenthetical, text: "" });
}

function directionOf({ type, text }: Paragraph): Direction {
  if (type === "shot") return { kind: "shot", text: text.toUpperCase() };
  if (type === "transition" || isTransition(text)) return { kind: "transition", text: text.toUpperCase() };
  if (isCameraSlug(text)) return { kind: "shot", text: text.toUpperCase() };
  if (type === "centred" && /^\(.*\)$/.test(text)) return { kind: "transition", text }; // (MAIN TITLES) is not shown
  return { kind: type === "centred" ? "title_card" : "action", text };
}
