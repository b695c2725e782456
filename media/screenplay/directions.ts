/** Tells the directions that writers type as action from the action itself. None of them takes screen time. */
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
const PAGE_FURNITURE = /^(?:\d+[A-Z]? )?(?:\((?:MORE|CONTINUED|CONT['’]D)\)|CONTINUED:(?: \(\d+\))?)(?: \d+[A-Z]?)?$/i;
const OMISSION = /^\(?(?:SCENES? )?(?:OMITTED|OMIT|DELETED)\)?\.?$/i;
const LONGEST_DIRECTION = 100;

/** `CLOSE SHOT -- BODY`, `INSERT`, `REGGIE'S P.O.V.` */
export function isCameraSlug(text: string): boolean {
  return text.length <= LONGEST_DIRECTION && isCapitals(withoutBrackets(text)) && CAMERA.test(text);
}

/** `CUT TO:`, `FADE IN:`, `FADE TO BLACK.` */
export function isTransition(text: string): boolean {
  return text.length <= LONGEST_DIRECTION && isCapitals(text) && TRANSITION.test(text);
}

/** `(MORE)` and `(CONTINUED)`, which belong to the printed page. */
export function isPageFurniture(text: string): boolean {
  return PAGE_FURNITURE.test(text);
}

/** `OMITTED` or `DELETED`, standing where a Scene used to be. */
export function isOmission(text: string): boolean {
  return OMISSION.test(text);
}

function withoutBrackets(text: string): string {
  return text.replace(/\([^()]*\)/g, "");
}
