// A screenplay talks to its crew as well as telling the story. A model would draw those words, or obey them in the
// middle of a Shot, so they are taken out. The patterns are English; titles are known in several languages.

import { partedAtTitles, writtenTitle } from "../../../media/screenplay/titles.ts";
import { endsSentence, wordsOf } from "../script/words.ts";

type Rewrite = readonly [pattern: RegExp, replacement: string];

const GAP = "[\\s:.,–—-]*";
const ASIDE = "FLASH ?(?:BACK|FORWARD)S?|DREAM|FANTASY";
const SEQUENCE =
  `(?:${ASIDE}|MONTAGE|INTER-?CUT(?:TING)?|SERIES OF (?:\\w+ )?(?:SHOTS|CUTS|IMAGES)|QUICK (?:CUTS|SHOTS)|SPLIT SCREEN)`;
const KIND =
  "(?:ANOTHER|NEW|SAME|VERY|EXTREME|BIG|CLOSER?|TIGHT(?:ER)?|MED(?:IUM|\\.)?|WIDER?|LONG|FULL|HIGH|LOW|REVERSE|" +
  "TWO|THREE|GROUP|MASTER|VARIOUS|FLASH|OVERHEAD|AERIAL|ESTABLISHING|TRAVELL?ING|TRACKING|MOVING|CRANE|REACTION)";
const VIEW = "(?:P\\.?O\\.?V\\b\\.?|POINT[ -]OF[ -]VIEW|ANGLE)";
const MOVE = "(?:PAN|TILT|ZOOM|TRACK|DOLL[YI]|CRAN|PULL|PUSH|WIDEN)(?:E|E?S|N?ING)?";
const WAY = "(?:\\w+ly|back|in|out|up|down|away|around|over|across|along|past|left|right|closer|forward)";
const REVEALS =
  "(?:(?:to|and) (?:show|reveal|include|discover|pick up|feature|find|see|frame)s?|revealing|discovering|showing|finding)";

/** Notes that may stand anywhere, even across the end of a sentence. */
const NOTES: readonly Rewrite[] = [
  [/\s*\[\[?[^\]]*\]\]?/g, ""],
  [
    /\s*\((?:CONT['’]?D|CONTINUED|MORE|[VO]\.? ?[OSC]\.?|NOTE\b[^)]*|[^)]*\b(?:STOCK|S?FX|VFX|CGI|B&W|FLASHBACK)\b[^)]*)\)/g,
    "",
  ],
  [/\s*\((?:aged? |about |now |early |mid[- ]?|late )*\d{1,2}(?:['’]?s|-?ish|\s?-\s?\d\d| years old)?\)/gi, ""],
  [/\((?:aged? |early |mid[- ]?|late )*\d{1,2}(?:['’]?s)?[,;] ?([^)]*)\)/gi, "($1)"],
  [/(?<=\p{L}), (\d{1,2})(?: here| now)?,/gu, ", aged $1,"],
  [/\bf\.g\.(?= \p{Ll}|,)|\bf\.g\b|\bF\.G\.(?= \p{Ll}|,)|\bF\.G\b/gu, "foreground"],
  [/\bb\.g\.(?= \p{Ll}|,)|\bb\.g\b|\bB\.G\.(?= \p{Ll}|,)|\bB\.?G\b/gu, "background"],
  [/\b[oO]\.[sScC]\.(?= \p{Ll}|,)|\b[oO]\.[sS]\b/gu, "off screen"],
  [/\bp\.o\.v\b/g, "P.O.V"],
  [/\bMED\. /g, "MEDIUM "],
  [/^(?:--?|[–—•*]|\(?(?:[A-Za-z]|\d{1,2})\))\s+/, ""],
  // A heading inside the action: "EXT. QUAY - NIGHT - Passengers turn."
  [
    /\b(?:INT|EXT)(?:\.?\/(?:INT|EXT))?\.(?:[^\p{Ll}]*$|[^\p{Ll}]*(?:(?: -+|[–—:.]|--) |--)|[^\p{Ll}]*(?= \p{Lu}\p{Ll}))/gu,
    "",
  ],
];

/** A sentence that is all apparatus. */
const ONLY_APPARATUS = new RegExp(
  `^\\W*(?:(?:END(?: OF)?(?: THE)?|BEGIN|START) (?:${SEQUENCE}|INSERT|SERIES|SEQUENCE|TITLES|CREDITS|${VIEW})\\b|` +
    `(?:AN? )?${SEQUENCE}\\b\\P{Ll}*$|(?:Intercut|INTER-?CUT)\\b.*\\b(?:with|between|as needed|and)\\b|(?:BACK|RETURN) TO (?:THE )?(?:SCENE|PRESENT)|RESUME\\b\\P{Ll}*$|` +
    "(?:(?:MAIN|OPENING|END|CLOSING|ROLL) )?(?:TITLES|CREDITS)\\b|(?:DELETED|OMITTED|CONTINUED|THE END|BLACK(?:OUT)?|SLOW MOTION|FREEZE FRAME)\\W*$|" +
    `(?:From )?(?:\\S+ ){0,4}${VIEW}\\W*$|From .{1,40}['’][sS]? (?:angle|point of view)\\W*$|(?:PRODUCTION )?NOTE:)`,
  "u",
);
const SCORE =
  /^\W*(?:(?:THE |TITLE |THEME )?(?:MUSIC|SCORE|SONG|SOUNDTRACK)(?: (?:CUE|IN|UP|OUT|OVER))?(?: ?[:–—-]|\W*$)|CUE (?:MUSIC|SONG)|Music(?: cue)?:|(?:(?:THE|The|TITLE|THEME) )?(?:MUSIC|[Mm]usic|SCORE|THEME) (?:SWELLS|BEGINS|RISES|BUILDS|FADES|swells|begins|rises|builds|fades|continues|comes up|crescendos|kicks in))/;
const MORE_OF_THE_SCORE =
  /^(?:It|This|The (?:music|song|cue|track|theme))\b.*\b(?:carries|continues|plays|swells|fades|builds|runs|bleeds|under|over)\b/i;

const IN_A_SENTENCE: readonly Rewrite[] = [
  // Transitions.
  [
    /(?:(?:[,;]|--)? ?\b(?:and|as|then|AND|AS|THEN) )?(?:\b(?:[Ww]e|WE) )?\b(?:(?:SMASH|MATCH|JUMP|HARD|QUICK|TIME|SLOW(?:LY)?|CROSS) )?(?:(?:CUTS?|DISSOLVES?|WIPES?)(?: BACK)? TO(?: BLACK| WHITE)?(?= ?[:.–—-]|$)|(?<=^|[Ww]e |WE |SMASH |MATCH |JUMP )(?:CUT|DISSOLVE)(?: BACK)?(?: TO)?\b|FADE (?:IN|OUT|UP|TO)(?: ON| BLACK| WHITE)?)(?: ?[:–—-]+)?/g,
    "",
  ],
  [
    new RegExp(
      `^\\W*(?:(?:BEGIN|START|QUICK|AN?) )?${SEQUENCE}(?: SEQUENCE| TO| OF| of)?\\b(?:[^\\p{Ll}]*(?::|--| [-–—]) )?${GAP}`,
      "u",
    ),
    "",
  ],
  // Where the camera is. What it is pointed at stays.
  [
    new RegExp(
      `^(?:From |FROM )?(?:[\\p{Lu}][\\p{L}.'’-]* (?:and )?){0,3}${VIEW}(?! ON\\b)(?: (?:OF|of|as)\\b)?${GAP}`,
      "u",
    ),
    "",
  ],
  [
    new RegExp(
      `^\\W*(?:(?:Then|Now|We(?:'re| are| go| move)?|In),? )?(?:(?:AN?|An?|an?) )?(?:(?:${KIND}[ -]){0,3}(?:SHOTS?(?= ?(?:--|[:–—-]))|ANGLE|CLOSE[ -]?UPS?|[EMX]?\\.?C\\.?U\\b\\.?|INSERT)|` +
        `(?:${KIND}[ -]){1,3}(?:(?<!TWO |THREE |ANOTHER )SHOTS?|ON)|${KIND}(?= ?(?:--|[:–—-]))|BACK (?:ON|TO)|ON(?= \\p{Lu}{2})|FAVOU?RING|ESTABLISHING|` +
        `(?:Close|Closer|Tight|Wide|Angle) on|Close-?up|(?:Wide|Long|Close|Medium) shot|Including)\\b${GAP}(?:(?:ON|OF|on|of|as)\\b${GAP})?`,
      "u",
    ),
    "",
  ],
  [
    new RegExp(`\\b(?:the|a|THE|A) (?:${KIND} ){0,2}(?:SHOT|FRAME)\\b(?<=(?:into|out of|enters|leaves|exits) .*)`, "g"),
    "the frame",
  ],
  // How it moves. What it comes to stays.
  [
    new RegExp(
      `(?:(?:As |as |and |Then,? )?(?:[Tt]he |THE )?(?:glass and )?(?:CAMERA|[Cc]amera(?= ${MOVE.toLowerCase()}))|(?:^|\\b(?:[Ww]e|WE) )${MOVE}|\\b[Ww]e ${MOVE.toLowerCase()})\\b(?<!(?:at|to|from|toward|towards|into|past|facing|faces|the|a|his|her) (?:the )?CAMERA)[^.;]*?\\b(?:${REVEALS}|SHOT OF)\\b,? ?`,
      "g",
    ),
    "",
  ],
  [
    /(?:,| --| and| as)? ?(?:the )?CAMERA (?:\p{Lu}+ING|FOLLOWS|LEADS|\p{Lu}+S (?:\p{Lu}+ )?(?:WITH|with))\b[^.;,]*(?:, \p{Ll}+ing [^.;,]*)?/gu,
    "",
  ],
  [
    new RegExp(
      `(?:^|, )(?:As |Then |Now,? )?(?:[Tt]he |THE )?(?:CAMERA(?: \\p{Ll}+ly)?(?: \\p{Lu}{3,}| \\p{Ll}+s)|(?:(?:We|WE) )?${MOVE}(?= \\p{Lu}{2}|\\W*$))(?: (?i:${WAY}))*(?: (?i:to|on|at|for|with|as|from))?\\b,?`,
      "u",
    ),
    ", ",
  ],
  [/\b(at|to|from|towards?|into|past|facing|faces) (?:the |THE )?CAMERA\b/g, "$1 the camera"],
  // The audience.
  [
    /(^|[,;] |-- |\b(?:and|as|Now|Then|when) )(?:[Ww]e|WE) (?:can |now |then |also |just )*(?:SEE|FIND|REVEAL|see|notice|find|discover|glimpse|watch|follow|are looking at|catch a (?:\w+ )?glimpse of|reveal)(?: (?:that|as))? /g,
    "$1",
  ],
  [/^(?:REVEAL(?:ING|S)?|Reveal(?:ing)?)\b:? /, ""],
  [/^[\s,;:–—-]+|^\.{2,} ?/g, ""],
  [/^him (?=\p{Ll}+ing\b)/u, "He is "],
  [/^them (?=\p{Ll}+ing\b)/u, "They are "],
  // "As she climbs out." hangs from a slug that is not sent.
  [/^As (?!if\b|though\b|\w+ as\b)(?=[^,]*$)/, ""],
  [/^(?:(?:A|Another|Long) )?[Bb]eat\.?$|^BEAT\.?$/, "A pause."],
  [/(?:[\s,;:–—-]|\band\b)+(?=[.!?]?$)/, ""],
];

/** What is left when a camera move had nothing to show. */
const SCRAP = /^\W*(?:(?:him|her|them|it|then|now|and|as|with|to|back|the|an?|shot|screen|frame)\b\W*)*$/i;

export function sentencesOf(text: string): string[] {
  const sentences = [""];
  const words = wordsOf(text);
  words.forEach((word, index) => {
    sentences[sentences.length - 1] += word;
    if (endsSentence(word) && !/^\p{Ll}/u.test(words[index + 1] ?? "")) sentences.push("");
  });
  return sentences.map((sentence) => sentence.trim()).filter(Boolean);
}

/** The sentences of an action Line that tell the story. */
export function storySentences(action: string): string[] {
  const parts = partedAtTitles(action.replace(/\s+/g, " ").trim()).filter((part) => !writtenTitle(part));
  let isScore = false;
  return parts.flatMap((part) => sentencesOf(rewritten(part, NOTES))).flatMap((sentence) => {
    isScore = SCORE.test(sentence) || (isScore && MORE_OF_THE_SCORE.test(sentence));
    if (isScore || ONLY_APPARATUS.test(sentence)) return [];
    const told = rewritten(sentence, IN_A_SENTENCE).trim();
    return SCRAP.test(told) && !/[^\p{ASCII}\p{P}]/u.test(told) ? [] : [told];
  });
}

function rewritten(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), text);
}
