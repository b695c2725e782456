// A screenplay talks to its crew as well as telling the story. A model would draw those words, or obey them in the
// middle of a Shot, so they are taken out. The patterns are English; titles are known in several languages.

import { partedAtTitles, writtenTitle } from "../../../media/screenplay/titles.ts";
import { endsSentence, wordsOf } from "../script/words.ts";

type Rewrite = readonly [pattern: RegExp, replacement: string];

const GAP = "[\\s:.,–—-]*";
const ASIDE = "FLASH ?(?:BACK|FORWARD)S?|DREAM|FANTASY";
const SEQUENCE =
  `(?:${ASIDE}|MONTAGE|INTER-?CUT(?:TING|S)?|SERIES OF (?:\\w+ )?(?:SHOTS|CUTS|IMAGES)|QUICK (?:CUTS|SHOTS)|SPLIT SCREEN)`;
const KIND =
  "(?:ANOTHER|NEW|SAME|VERY|EXTREME|BIG|CLOSER?|TIGHT(?:ER)?|MED(?:IUM|\\.)?|WIDER?|LONG|FULL|HIGH|LOW|REVERSE|" +
  "TWO|THREE|GROUP|MASTER|VARIOUS|FLASH|OVERHEAD|AERIAL|ESTABLISHING|TRAVELL?ING|TRACKING|MOVING|CRANE|REACTION)";
const VIEW = "(?:P\\.?O\\.?V\\b\\.?|POINT[ -]OF[ -]VIEW|ANGLE)";
const MOVE = "(?:PAN|TILT|ZOOM|TRACK|DOLL[YI]|CRAN|PULL|PUSH|WIDEN)(?:E|E?S|N?ING)?";
const WAY =
  "(?:\\w+ly|farther|further|back|in|out|up|down|away|around|over|across|along|past|left|right|closer|forward)";
const REVEALS =
  "(?:(?:to|and) (?:show|reveal|include|discover|pick up|feature|find|see|frame)s?|revealing|discovering|showing|finding)";
const CAMERA_VERB =
  "(?:whip[ -]?)?(?:pan(?:n(?=ing))?|tilt|zoom|track|doll(?:y|ie)|cran|pull|push|widen|mov|follow|lead|stay|remain|hold|go|rush|sweep|whirl|spin|ris|travel|circl|swing|drift|glid)(?:e?s|e|ing)?";
/** A camera that someone is holding belongs to the story. */
const CAMERA_MOVES =
  "\\b(?:(?:the )?(?<!\\b(?:an?|his|her|video|tv|security|at the|to the|at|to|from|into the|past) )camera|we)" +
  `(?: \\w+ly| now| then| starts? to| begins? to){0,2} ${CAMERA_VERB}\\b`;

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
    `(?:From )?(?:\\S+ ){0,4}${VIEW}\\W*$|From .{1,40}['’][sS]? (?:angle|point of view)\\W*$|(?:PRODUCTION )?NOTE:|` +
    "\\P{Ll}{1,80} --? (?:DAY|NIGHT|DAWN|DUSK|MORNING|EVENING|LATER|CONTINUOUS)\\W*$|\\P{Ll}{1,80} MONTAGE\\W*$)",
  "u",
);
const SCORE =
  /^\W*(?:(?:THE |TITLE |THEME )?(?:MUSIC|SCORE|SONG|SOUNDTRACK)(?: (?:CUE|IN|UP|OUT|OVER))?(?: ?[:–—-]|\W*$)|CUE (?:MUSIC|SONG)|Music(?: cue)?:|(?:(?:THE|The|TITLE|THEME) )?(?:MUSIC|[Mm]usic|SCORE|THEME) (?:SWELLS|BEGINS|RISES|BUILDS|FADES|swells|begins|rises|builds|fades|continues|comes up|crescendos|kicks in))/;
const MORE_OF_THE_SCORE =
  /^(?:It|This|The (?:music|song|cue|track|theme))\b.*\b(?:carries|continues|plays|swells|fades|builds|runs|bleeds|under|over)\b/i;

const anyCase = (pattern: string): RegExp => new RegExp(pattern, "giu");

const TRANSITIONS: readonly Rewrite[] = [
  [
    anyCase(
      `^\\W*(?:(?:and|then),? )?(?:we )?(?:(?:smash|match|jump|hard|quick|time|slow(?:ly)?|cross) )?(?:cut|dissolve|wipe)(?: back)? to\\b(?: black| white)?`,
    ),
    "",
  ],
  [anyCase(`(?:[,;]| --)? ?\\b(?:(?:and|as|then) )?we (?:\\w+ )?(?:cut|dissolve|fade|intercut)\\b.*`), ""],
  [
    /(?:[,;]| --)? ?\b(?:(?:SMASH|MATCH|JUMP|HARD) CUT(?: TO)?|(?:CUT|DISSOLVE) TO(?: BLACK)?(?= ?[:.–—-]|$)|FADE (?:IN|OUT|UP|TO)(?: ON| BLACK| WHITE)?)(?: ?[:–—-]+)?/g,
    "",
  ],
  [
    new RegExp(
      `^\\W*(?:(?:BEGIN|START|QUICK|AN?) )?(?:${SEQUENCE}|(?:Montage|Flashback)(?= ?[:–—-]))(?: SEQUENCE| TO| OF| of)?\\b(?:[^\\p{Ll}]*(?::|--| [-–—]) )?${GAP}`,
      "u",
    ),
    "",
  ],
];

/** Where the camera is. What it is pointed at stays. */
const POSITIONS: readonly Rewrite[] = [
  [
    new RegExp(
      `^(?:From |FROM )?(?:[\\p{Lu}][\\p{L}.'’-]* (?:and )?){0,3}${VIEW}(?! (?:ON|on|to|TO)\\b)(?: (?:OF|of|as)\\b)?${GAP}`,
      "u",
    ),
    "",
  ],
  [
    anyCase(
      `^\\W*(?:(?:then|now|(?:we|camera)(?:['’]re| are| is| go| move)?|in|from),? )?(?:an? )?(?:` +
        `(?:${KIND}[ -]){0,3}(?:shots?|angle|close[ -]?ups?|[emx]?\\.?c\\.?u\\b\\.?|insert)(?= ?(?:--|[:,–—-]| (?:on|of|as|to include)\\b|\\W*$))(?<!^(?:an?|another|two|three) shots?(?=,| as)|^(?:an?|another) shot|(?:two|three) shots)|` +
        `(?:(?:very|extreme) )?(?:closer?|tight(?:er)?|wider?)(?= on\\b| ?(?:--|[:–—]| -))|close-?up\\b|favou?ring|including)` +
        `${GAP}(?:(?:on|of|as|to include)\\b${GAP})?`,
    ),
    "",
  ],
  [
    new RegExp(
      `^\\W*(?:(?:${KIND}[ -]){1,3}(?<!^(?:TWO|THREE|ANOTHER) )SHOT|CLOSE[ -]?UP|E?CU|INSERT|ESTABLISHING|BACK (?:ON|TO)|ON(?= \\p{Lu}{2}))\\b${GAP}`,
      "u",
    ),
    "",
  ],
  [
    /^\W*(?:DISCOVER|REACTION|(?:PUSH|PULL|SWOOP|CRANE)(?: \p{Lu}+){0,3}|HIGH AND WIDE):\s*|^REACTION,? (?=\p{Lu}+:)/u,
    "",
  ],
  [/^(?:(?:His|Her|Their|HIS|HER|An?|\S+['’][sS]) )(?:\w+ )?(?:POV|P\.O\.V\.?) (?:of|OF) /, ""],
  [anyCase(`,? in an? (?:${KIND} ){1,3}shot\\b`), ""],
  [
    anyCase(
      `(?<=\\b(?:into|out of|enters|leaves|exits) )(?:the |an? )?(?:${KIND} ){0,2}(?:shot|frame)\\b(?! of| glass)`,
    ),
    "the frame",
  ],
];

/** How the camera moves. What it comes to stays. */
const MOVES: readonly Rewrite[] = [
  [anyCase(`(?:\\b(?:as|and|then|now),? )?${CAMERA_MOVES}[^.;]*?\\b(?:${REVEALS}|shot of)\\b,? ?(?=\\S)`), ""],
  [anyCase(`^(?:(?:as|then|now),? )?${CAMERA_MOVES}(?: ${WAY})*(?: with)? (?:him|her|them|it) as\\b`), ""],
  [
    anyCase(
      `^(?:(?:as|then|now),? )?${CAMERA_MOVES}(?: ${WAY})*(?: (?:with )?(?:him|her|them|it)\\b(?=\\W*$|,| to\\b| --))?(?: (?:to|on|at|for|with|as|from|through|into))?\\b,?`,
    ),
    "",
  ],
  [anyCase(`, ${CAMERA_MOVES}(?: ${WAY})* (?:to|on)\\b`), ","],
  [anyCase(`(?:,| --)?(?: and| as)? ${CAMERA_MOVES}(?:(?! -- )[^.;,])*(?:, \\w+ing [^.;,]*)?`), ""],
  [
    new RegExp(
      `^(?:WHIP |Whip )?(?:${MOVE}(?= \\p{Lu}{2}|\\W*$)|(?<= )(?:pan|PAN))(?: (?i:${WAY}))*(?: (?i:to|on|with))?\\b`,
      "u",
    ),
    "",
  ],
  [/\b(at|to|from|towards?|into|past|facing|faces) (?:the )?camera\b/gi, "$1 the camera"],
];

/** The reader is "we". */
const AUDIENCE: readonly Rewrite[] = [
  [
    anyCase(
      "(^|[,;] |-- |\\b(?:and|as|now|then|when) )we (?:can |now |then |also |just )*" +
        "(?:see|notice|find|discover|glimpse|watch|are looking at|catch a (?:\\w+ )?glimpse of|reveal)(?: that| as)? ",
    ),
    "$1",
  ],
  [/\bwe (?:can |now |also )?see (?!that\b|him\b|her\b|them\b)/gi, "there is "],
  [/(?:,| --)? (?:and|as) we\W*$| \(and we\)|^reveal(?:ing|s)?\b:? /gi, ""],
];

/** Mends what the cuts above leave behind. */
const LOOSE_ENDS: readonly Rewrite[] = [
  [/^[\s,;:–—-]+|^\.{2,} ?| (?= )/g, ""],
  [/(?<=^(?:Then |Now )?)him (?=\p{Ll}+ing\b)/u, "he is "],
  [/(?<=^(?:Then |Now )?)them (?=\p{Ll}+ing\b)/u, "they are "],
  // "As she climbs out." hangs from a slug that is not sent.
  [/^As (?!if\b|though\b|\w+ as\b)(?!.*, (?:he|she|they|it|his|her|the|an?|\p{Lu}\S*) )/u, ""],
  [/^(?:(?:a|another|long) )?beat\.?$/i, "A pause."],
  [
    /(?<=(?:^|\b(?:after|for|him|her|them) )(?:a|another) (?:(?:long|short|brief|awkward|tense) )?)beat\b(?![- ](?:up|cop|of the))/gi,
    "moment",
  ],
  [/(?:[\s,;:–—-]|\band\b){1,8}(?=[.!?]?$)/, ""],
];

const IN_A_SENTENCE = [...TRANSITIONS, ...POSITIONS, ...MOVES, ...AUDIENCE, ...LOOSE_ENDS];

/** What is left when a camera move had nothing to show. */
const SCRAP =
  /^\W*(?:(?:him|her|them|it|then|now|and|as|with|to|back|why|the|an?|shot|screen|frame|montage|flashback)\b\W*)*$/i;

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
