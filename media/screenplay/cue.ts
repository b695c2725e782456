import { isCameraSlug, isTransition } from "./directions.ts";
import { oneOf } from "./languages/mod.ts";
import { isCapitals } from "./paragraph.ts";

/** A character cue taken apart. */
export interface Cue {
  /** In capitals. A joint cue (`ADA AND BEN`) is still one name here. */
  readonly name: string;
  /** `V.O.`, `O.S.` and the like, without `CONT'D`. */
  readonly extension?: string;
  /** Whether the cue was marked `(CONT'D)`. */
  readonly continued: boolean;
}

const isContinued = oneOf("continued");
const isVoiceOver = oneOf("voiceOver");
const isOffScreen = oneOf("offScreen");
const LONGEST_CUE = 60;
const BARE_EXTENSION = /(?: (V\.O\.?|O\.S\.?|O\.C\.?|CONT['’]D)|(?<=\p{sc=Han}) ?(V\.?O\.?|O\.?S\.?))$/iu;

/** Reads `Ada (v.o.) (cont'd)` as ADA with the extension `V.O.` */
export function readCue(text: string): Cue {
  const bracketed = text.replace(BARE_EXTENSION, " ($1$2)");
  const marks = [...bracketed.matchAll(/[(（]([^()（）]*)[)）]?/g)]
    .flatMap((match) => match[1].split(/[,;，；]|\/(?=..)| (?=CONT['’]D)/i))
    .map((mark) => mark.trim())
    .filter((mark) => mark !== "");
  const extensions = marks.filter((mark) => !isContinued(mark)).map((mark) => standardSpelling(mark) ?? mark);
  const name = bracketed.replace(/[(（][^()（）]*[)）]?/g, " ").replace(/ +/g, " ").trim().replace(/ ?[:：]$/, "");
  return {
    name: (name || text).toUpperCase().replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"'),
    extension: extensions.join(", ") || undefined,
    continued: extensions.length < marks.length,
  };
}

/** Whether the words in a pair of brackets belong to the cue, as `V.O.` does, or direct the actor, as `softly` does. */
export function isExtension(mark: string): boolean {
  return isContinued(mark) || standardSpelling(mark) !== undefined;
}

/** Whether a line could be a cue: a short name in capitals that is no direction. */
export function looksLikeCue(line: string): boolean {
  const name = line.split(/[(（]/)[0].trim();
  if (name.length > LONGEST_CUE || /^[!>~]/.test(name)) return false;
  if (/^[^()]*\([^()]*\) \p{Ll}+ \p{Ll}+ \S/u.test(line)) return false; // ADA (30) shuts the door
  // The small letters of McCOY and DiMAGGIO do not stop a reader from seeing a cue.
  if (!isCapitals(name.replace(/\b(?:Ma?c|D[ei]|L[ae])(?=\p{Lu}{2})/gu, ""))) return false;
  if (/^(?:WRITTEN|DIRECTED|SCREENPLAY|STORY) BY:?$/.test(name)) return false;
  return !isTransition(line) && !isCameraSlug(line) && !/^(?:SUPER|TITLE|CARD|SUPERIMPOSE|CHYRON)\b.*:/.test(line);
}

/** `BANG!`, `THE DOOR BURSTS OPEN.` and `WE MOVE INSIDE`, but not `MARTIN KING JR.` or `HE WHO WAITS`. */
export function readsAsSentence(line: string): boolean {
  if (/^@|[(（^]/.test(line)) return false;
  return /!$|^WE \S+ \S/.test(line) || (line.split(" ").length >= 3 && /\p{L}{4}(?:\.+|…|,)$/u.test(line));
}

function standardSpelling(mark: string): string | undefined {
  if (/^V[./]? ?O\.?$/i.test(mark) || isVoiceOver(mark)) return "V.O.";
  if (/^O[./]? ?S\.?$/i.test(mark) || isOffScreen(mark)) return "O.S.";
  return /^(?:O[./]? ?C\.?|OFF[ -]?CAMERA)$/i.test(mark) ? "O.C." : undefined;
}
