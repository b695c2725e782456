/** Tells the directions that writers type as action from the action itself. None of them takes screen time. */
import { anyOf, oneOf } from "./languages/mod.ts";
import { isCapitals } from "./paragraph.ts";

const CAMERA = new RegExp(
  "^(?:INSERT|INTERCUT|ANGLE|REVERSE|CLOSE(?:R|ST)?(?: ?-?UPS?| ON| -|:|$)|EXTREME (?:CLOSE|WIDE|LONG)|E?\\.?C\\.?U|" +
    "(?:WIDE|WIDER|TIGHT|TIGHTER)(?: ON| -|:|$)|ON (?:THE )?\\S+$|BACK (?:TO|ON)|OVER THE SHOULDER|OTS|AERIAL|" +
    "ESTABLISHING|SERIES OF|MONTAGE|(?:END|BEGIN) (?:OF )?(?:MONTAGE|FLASHBACK|INTERCUT|DREAM)|FLASHBACK|SPLIT SCREEN|" +
    "FAVOU?RING)(?:\\b|(?<=[-:]))" +
    "|^(?:(?:ANOTHER|NEW|VARIOUS|VERY|EXTREME|CLOSER?|MED\\.?|MEDIUM|LONG|WIDER?|FULL|TWO|THREE|GROUP|HIGH|LOW|MASTER|" +
    "TRACKING|TRAVELL?ING|MOVING|CRANE|DOLLY|OVERHEAD|REACTION|DUTCH|SIDE|TIGHT)[ -]){1,4}(?:SHOTS?|ANGLES?)\\b" +
    "|\\bP\\.?O\\.?V\\b|\\bPOINT OF VIEW\\b",
);
const TRANSITION = new RegExp(
  "\\bTO ?:$|^(?:(?:SLOW|QUICK|SMASH|HARD|MATCH|JUMP|TIME|CROSS)[ -]?)?(?:FADES?|CUTS?|DISSOLVES?|WIPE|IRIS)" +
    "(?: (?:IN|OUT|UP|BACK|TO|FROM|ON|BLACK|WHITE))*(?: \\(.*\\))?[.:]*$|^BLACK ?OUT[.:]?$",
);
const isListedTransition = oneOf("cut", "dissolve", "fadeIn", "fadeOut");
const IN_ENGLISH = [
  [oneOf("cut"), "CUT TO:"],
  [oneOf("dissolve"), "DISSOLVE TO:"],
  [oneOf("fadeIn"), "FADE IN:"],
  [oneOf("fadeOut"), "FADE OUT."],
] as const;
const MORE = new RegExp(`^\\(${anyOf("more")}\\)$`, "iu");
const CONTINUED =
  /^(?:[A-Z]?\d+[A-Z]{0,2}\.? )?(?:\((?:CONTINUED|CONT['’]D)\)|CONTINUED(?::|(?= [(\d]))(?: ?\(\d+\))?)(?: [A-Z]?\d+[A-Z]{0,2}\.?){0,2}$/i;
const OMISSION = new RegExp(`^\\(?(?:SCENES? )?${anyOf("omitted")}\\)?\\.?$`, "iu");
const LONGEST_DIRECTION = 100;

/** `CLOSE SHOT -- BODY`, `INSERT`, `REGGIE'S P.O.V.` */
export function isCameraSlug(text: string): boolean {
  return text.length <= LONGEST_DIRECTION && isCapitals(withoutBrackets(text)) && CAMERA.test(text);
}

/** `CUT TO:`, `FADE IN:`, `FADE TO BLACK.` */
export function isTransition(text: string): boolean {
  if (text.length > LONGEST_DIRECTION || /\p{Ll}/u.test(text)) return false;
  return TRANSITION.test(transitionInEnglish(text));
}

/** `FONDU AU NOIR.` as `FADE OUT.` Words that no language's table has come back as they are. */
export function transitionInEnglish(text: string): string {
  if (!isListedTransition(text)) return text;
  return IN_ENGLISH.find(([matches]) => matches(text))?.[1] ?? text;
}

/** `(MORE)` and `(CONTINUED)`, which belong to the printed page. */
export function isPageFurniture(text: string): boolean {
  return isMore(text) || CONTINUED.test(text);
}

export function isMore(text: string): boolean {
  return MORE.test(text);
}

/** `OMITTED` or `DELETED`, standing where a Scene used to be. */
export function isOmission(text: string): boolean {
  return OMISSION.test(text);
}

function withoutBrackets(text: string): string {
  return text.replace(/\([^()]*\)/g, "");
}
