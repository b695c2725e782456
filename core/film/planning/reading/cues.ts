/** What a cue's own words tell of whom it stands for. Every cue makes a Character, though not every one is a person. */
import { TITLE } from "./nouns.ts";

const BODILESS = new RegExp(
  "\\b(?:VOICES?|VOICE-?(?:OVER|MAIL)|[VO]\\.[OSC]|NARRATOR|ANNOUNCER|NEWSCASTER|NEWSREADER|COMMENTATOR|DISPATCH(?:ER)?|CALLER|" +
    "RADIO|TV|TELEVISION|PHONE|LOUDSPEAKER|BULLHORN|INTERCOM|P\\.A|RECORDING|ANSWERING MACHINE)\\b",
  "i",
);
/** A chorus, or a word that was left on a line of its own. */
const NOBODY = new RegExp(
  "^(?:(?:THE )?(?:ALL|BOTH|CROWD|GROUP|TOGETHER|OTHERS?)|(?:EVERY|SOME)(?:ONE|BODY)|ANOTHER|" +
    "THE|AND|BUT|THEN|NOW|IN|IS|ON|AT|TO|BACK|LATER|BEAT|SILENCE|CLOSE|CONTINUED|MORE)\\W*\\d*$|^BACK (?:IN|TO|AT) |" +
    '\\b(?:SHOT|ANGLE|POV|CLOSE ON|CUT TO|INSERT|TITLES?|MONTAGE|FLASHBACK|INTERCUT)\\b|^[-.]|-$|^"[^"]*$|^[^(]*\\)$',
  "i",
);
const IS_TITLE = new RegExp(`^(?:${TITLE}|THE|CONT?'?D)$`);
const LONGEST_NAME = 5;

/** Whether a cue that speaks in this many Scenes is only heard, unless the action shows its speaker. */
export function isBodiless(cue: string, scenes: number): boolean {
  return BODILESS.test(cue) || isNobody(cue) || (scenes < 2 && isSentence(cue));
}

/** Whether the same words in the action name nobody, as "Everyone" does not name the cue EVERYONE. */
export function isNobody(cue: string): boolean {
  return NOBODY.test(cue);
}

/** The words of a cue that may be its owner's name: none in BEN'S MOTHER or MRS. HALE, and no title. */
export function ownWords(cue: string): string[] {
  if (/['’]S? |^MRS\b|\d/i.test(cue) || isBodiless(cue, 1)) return [];
  return cue.toUpperCase().split(/[\s."]+/).filter((word) => word && !IS_TITLE.test(word));
}

/** A line of action in capitals that was read as a cue. */
function isSentence(cue: string): boolean {
  const { length } = cue.split(" ");
  return length > LONGEST_NAME || /\p{L}{4}[.!]+$/u.test(cue) ||
    (length > 2 && /\S{3}[.!:]$|\b(?:IS|ARE|HE|SHE|WE|THEY)\b/.test(cue));
}
