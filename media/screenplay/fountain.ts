import type { Steps } from "../steps.ts";
import { looksLikeCue, readsAsSentence } from "./cue.ts";
import { isCameraSlug, isOmission, isTransition } from "./directions.ts";
import { plainText, readTitlePage } from "./fountain_markup.ts";
import { numberedHeading, opensLikeHeading } from "./heading.ts";
import { isCapitals, type Manuscript, type Paragraph, tidy } from "./paragraph.ts";

const SECTION_OR_SYNOPSIS = /^\s*[#=]/;
const SCENE_NUMBER = /#([\p{L}\p{N}.-]{1,12})#$/u;
const RULE = /^([-*_])(?: ?\1){2,}$/;
/** Before the first heading a name in capitals may be a title, but not with one of these marks. */
const VOICE_CUE = /\((?:V\.?O|O\.?S)\.?\)/i;

/** Reads lines of Fountain that have lost their notes and boneyards. */
export function* readFountain(lines: readonly string[]): Steps<Omit<Manuscript, "warnings">> {
  yield;
  const firstHeading = lines.findIndex((line) => headingOn(line) !== undefined);
  const firstVoice = lines.findIndex((line) => VOICE_CUE.test(line));
  const start = Math.min(...[firstHeading, firstVoice, lines.length].filter((index) => index >= 0));
  const { title, author, end } = readTitlePage(lines.slice(0, start));
  const blocks = blocksOf(lines.slice(end));
  yield;
  const shouted = actionInCapitals(blocks);
  const read: Paragraph[][] = [];
  for (const block of blocks) {
    yield;
    read.push(shouted.has(block) ? readAction(block) : readBlock(block));
  }
  return { title, author, paragraphs: read.flat() };
}

/** `THE DOOR BURSTS OPEN.` over more action has a speech's shape. A name that speaks again, or is directed, is a name. */
function actionInCapitals(blocks: readonly string[][]): Set<string[]> {
  const speeches = blocks.filter((block) => isSpeech(block));
  const byName = Map.groupBy(speeches, ([cue]) => cue.split("(")[0].replace(/[^\p{L}\p{N}]/gu, ""));
  const once = [...byName.values()].filter((same) => same.length === 1).flat();
  return new Set(once.filter(([cue, below]) => readsAsSentence(tidy(plainText(cue))) && !/^\s*[(（]/.test(below)));
}

/** Runs of lines between blank lines. A heading always stands alone, since writers forget the blank lines round it. */
function blocksOf(lines: readonly string[]): string[][] {
  const blocks: string[][] = [[]];
  lines.forEach((line, index) => {
    const block = blocks[blocks.length - 1];
    const text = line.trim();
    if (text === "" || /^={3,}$/.test(text)) {
      if (!keepsSpeechOpen(line, block, lines[index + 1], lines[index + 2])) blocks.push([]);
    } else if ((SECTION_OR_SYNOPSIS.test(text) || isRule(text)) && !isSpeech([...block.slice(0, 1), text])) {
      blocks.push([]);
    } else if (awaitsHeading(block) ? headingOn(text) : /^(?:INT|EXT)[./]/.test(text) && isCapitals(text)) {
      blocks.push([line], []);
    } else {
      block.push(line);
    }
  });
  return blocks.filter((block) => block.length > 0);
}

function awaitsHeading(block: readonly string[]): boolean {
  return block.length === 0 ||
    (block.length === 1 && (isTransition(block[0].trim()) || /^\s*>|\bTO:\s*$/.test(block[0])));
}

function isRule(text: string): boolean {
  return text.length <= 200 && RULE.test(text);
}

/** A line of two spaces continues a speech, unless what follows shows that the spaces were an accident. */
function keepsSpeechOpen(line: string, block: readonly string[], next = "", afterNext = ""): boolean {
  if (line !== "  " || !isSpeech(block) || /^\s*(?:$|[>!#=])/.test(next)) return false;
  return !headingOn(next) && !isTransition(tidy(next)) && !(afterNext.trim() !== "" && isSpeech([next, afterNext]));
}

function readBlock(block: readonly string[]): Paragraph[] {
  const heading = block.length === 1 ? headingOn(block[0]) : undefined;
  if (heading) return [heading];
  return isSpeech(block) ? readSpeech(block) : readAction(block);
}

export function headingOn(line: string): Paragraph | undefined {
  if (line.length > 300) return undefined;
  const typed = tidy(plainText(line));
  const forced = /^\.[\p{L}\p{N}]/u.test(typed) && !/^\.\d+ ?(?:\p{Ll}|$)/u.test(typed); // ".45 in hand" is action
  const numbered = SCENE_NUMBER.exec(typed);
  const text = typed.slice(forced ? 1 : 0, numbered?.index).trim();
  const margin = numberedHeading(text);
  if (margin) return { type: "heading", text: margin.text, number: numbered?.[1] ?? margin.number };
  const isHeading = forced || opensLikeHeading(text) || (numbered !== null && isOmission(text));
  return isHeading ? { type: "heading", text, number: numbered?.[1] } : undefined;
}

function isSpeech(block: readonly string[]): boolean {
  if (block.length < 2) return false;
  const cue = tidy(plainText(block[0]));
  return cue.startsWith("@") ? cue.length > 1 : looksLikeCue(cue);
}

function readSpeech([cueLine, ...lines]: readonly string[]): Paragraph[] {
  const cue = tidy(plainText(cueLine));
  const speech: Paragraph[] = [{ type: "cue", text: cue.replace(/^@|\^$/g, ""), dual: cue.endsWith("^") }];
  const body = lines.map((line) => plainText(line.trimStart().replace(/^~/, ""))).join("\n");
  // A parenthetical has its lines to itself, and may be wrapped over several.
  body.split(/^[(（]([^()（）]*)[)）][ \t]*$/m).forEach((text, index) => {
    speech.push({ type: index % 2 === 1 ? "parenthetical" : "dialogue", text });
  });
  return speech;
}

function readAction(block: readonly string[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const [index, line] of block.entries()) {
    // Capitals that a hard wrap left at the end of a sentence are not a direction.
    const standsApart = index === 0 || (index === block.length - 1 && /\p{P}\s*$/u.test(block[index - 1].slice(-9)));
    const next = readActionLine(plainText(line.trimStart()), standsApart);
    const last = paragraphs.at(-1);
    if (last?.type === next.type && (next.type === "action" || next.type === "centred")) {
      paragraphs[paragraphs.length - 1] = { type: last.type, text: `${last.text}\n${next.text}` };
    } else {
      paragraphs.push(next);
    }
  }
  // Plain text has no mark for centring: it is a lone line pushed far to the right.
  const [only] = paragraphs;
  const pushedRight = block.length === 1 && /^ {20}/.test(block[0]) && isCapitals(block[0]);
  return pushedRight && only.type === "action" ? [{ ...only, type: "centred" }] : paragraphs;
}

function readActionLine(line: string, standsApart: boolean): Paragraph {
  const text = line.trim();
  const centred = /^!?>(.*)<$/.exec(text);
  if (centred) return { type: "centred", text: centred[1] };
  if (text.startsWith(">")) return { type: "transition", text: text.slice(1) };
  if (/^[!~]/.test(text)) return { type: "action", text: line.slice(1) };
  if (standsApart && isTransition(text)) return { type: "transition", text };
  if (standsApart && isCameraSlug(text)) return { type: "shot", text };
  return { type: "action", text: line };
}
