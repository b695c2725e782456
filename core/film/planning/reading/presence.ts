/** Whether a name in the action means that its owner is there. It reads English, and elsewhere trusts only an opening name. */
import { isCapitals } from "../../../../media/screenplay/paragraph.ts";
import type { CharacterId } from "../../../model/ids.ts";
import type { Naming } from "../../entities/namings.ts";
import { BODY, LIKENESS, SCREEN, WORN } from "./nouns.ts";

/**
 * Someone who `acts` does something, and someone who is `seen` has something done to them. Someone `near` is in the
 * picture if they are known to be in the room, as the owner of a hat is. An `owner` of anything else need not be, and
 * someone `elsewhere` is a memory or a picture. Someone `heard` is a voice, or a face on a screen.
 */
export type Presence = "acts" | "seen" | "near" | "unsure" | "owner" | "heard" | "elsewhere";

export interface Figure<Id> extends Naming<Id> {
  readonly presence: Presence;
  /** The sentence says that they are not to be seen, even if they were a moment ago. */
  readonly missing?: boolean;
}

export interface ReadSentence {
  readonly text: string;
  readonly figures: readonly Figure<CharacterId>[];
}

const words = (pattern: string): RegExp => new RegExp(pattern, "iu");
const FEW_WORDS = "(?:[\\p{L}'’.-]+,? ){0,3}";

const SURNAME = /^(?: (?!AND\b|OR\b)(?:\p{Lu}[\p{L}-]+|\p{Lu}\.))+/u;
/** After a name in ordinary letters, a word in capitals is stressed and no surname: "Ada STABS Ben". */
const STRESSED = / \p{Lu}{2}.*/u;
const NAMES_A_THING = words(
  "^ (?:house|home|residence|manor|mansion|estate|family|building|tower|street|avenue|road|park|square|hotel|" +
    "industries|enterprises|foundation|company|case|files?|trial|administration|campaign|car|farm|household|property|dolls?|masks?|costumes?)\\b",
);
const OWNS = /^(?:['’]s\b|['’](?=\s)|[的の])/i;
const OWN_BODY = words(`^\\S+ (?:[\\p{L}-]+,? ){0,2}${BODY}\\b(?! (?:door|yard|room|seat|porch|table|writing))`);
const OWN_CLOTHES = words(`^\\S+ (?:[\\p{L}-]+,? ){0,2}${WORN}\\b`);
const IS_SURELY_DOING = words("^['’]s (?:an?|the|been|got|right (?:in|on|at|behind|there))\\b");
const IS_DOING = words(
  "^['’]s (?:\\p{L}+(?:ing|[^e]ed) (?:an?|the|his|her|him|it|them|some\\p{L}+|at|to|in|into|on|up|down|out|off|for|with|by|" +
    "through|towards?|past|over|around|along|away|back|there)|being|among|standing|sitting|in|on|at|still|already|just|not|too|so|" +
    "behind|beside|about|now|(?:\\p{L}{3,}ed|asleep|awake|alone)(?= ?[,.!]| (?:at|by|with|to|in|on)\\b))\\b",
);

const DENIED = words(
  `(?:\\b(?:no|not|never|nor|neither|without|instead of|unlike)|n['’]t|\\bno (?:sign|trace|sight) of) ${FEW_WORDS}$`,
);
/** "Ada doesn't answer Ben" denies the answer, and not that Ben is there. */
const DENIED_DEED = words("(?:\\bnot|n['’]t) (?!(?:find|see|with|be|expect)\\p{L}* )(?:\\p{L}+ ){1,3}$");
const MISSING = words(
  "^(?:['’]s|,? (?:is|are|was|has|have|had))(?:(?: not|n['’]t| no longer)(?: \\p{L}+)? (?:here|there|home|in|around|present|arrived|come|back)\\b(?! \\p{L})|" +
    "(?: not|n['’]t| no longer) (?:with|among|anywhere|beside|in (?:the|his|her|sight|bed))\\b|" +
    "(?: now| long| already| still)? (?:gone(?! (?:back|over|to|white|pale|quiet|still|silent)\\b)|nowhere|missing|absent|vanished|disappeared|left\\b(?! \\p{L}{3})))",
);
const STAYS_AWAY = words(
  "^ (?:still )?(?:does not|doesn['’]t|never|fails to) (?:(?:re)?appear|emerge|arrive|come(?: out| back)?|return|show(?: up)?)s?(?= ?(?:[,.;!–—-]|$))",
);
const NO_SIGN = words("\\bno (?:sign|trace|sight) of $");
const ON_A_SCREEN = words(
  `^\\W*(?:on|in) (?:the |a )?(?:\\p{L}+ )?${SCREEN}(?!\\p{L})|\\b${SCREEN}(?:,? (?:\\p{L}+ )?(?:shows?|showing|displays?|fill(?:s|ed) with|on which)|:) ${FEW_WORDS}$`,
);
const COMES_ON_SCREEN = words(
  "^(?:['’]s? (?:\\p{L}+ )?face| and \\p{L}+|,)?(?: (?:appears?|is|are|comes|speaks|talks|responds)(?: (?:now|both|still|up|back|live|visible))*)?" +
    ` (?:(?:on|fills) (?:the |an? )?(?:\\p{L}+ ){0,2}${SCREEN}|via (?:\\S+ )?video)(?!\\p{L})`,
);
/** The "Tex" of "TEX" PENTHOLLOW is in quotes as a nickname, and not as something read or said. */
const NICKNAMED = /^["”] \p{Lu}{2}/u;
const DEPICTED = words(
  `\\b${LIKENESS}\\b(?:[^.;,]{0,20}\\b(?:of|from|by|for|to|about|shows?|showing|reads?|says)|:| --) ${FEW_WORDS}$|` +
    `^\\W*(?:on|in) (?:the |a )?(?:\\p{L}+ )?${LIKENESS}\\b`,
);
const CALLED = words(
  "\\b(?:(?:tele)?phon(?:es|ing)|dial(?:s|l?ing)|text(?:s|ing)|e-?mails|pages|rings|calls|calling|writ(?:es|ing) to|hears?|hearing|" +
    "(?:voice|sound|name|word|memory|memories|thought|news|mention|death|absence|loss)s? (?:of|from)|" +
    `(?:phone|line|call|radio)(?: \\p{L}+)? (?:with|to|from)|(?:phone|line|call)\\b[^.]{0,20}\\bit(?: is|['’]s)) (?:the )?(?:\\p{L}{2,3}\\. )?$`,
);
const HEARD = words(
  "^,? ?(?:\\((?:O\\.?S|V\\.?O|O\\.?C)|(?:is |can be )(?:heard|on the (?:other end|line))|(?:is )?(?:on|at) the other end|" +
    "(?:(?!(?:turn|switch|flip|click|look|glanc|star|point|notic|see|watch|some)\\p{L}* )\\p{L}+ ){0,2}" +
    "(?:off-?\\s?(?:screen|camera)|O\\.S\\.|on (?:the )?(?:t\\.?v|television|monitor|loudspeaker|intercom)\\b|" +
    "(?:over|via) (?:the )?speaker ?phone))",
);
const IN_MIND = words(
  "\\b(?:(?:think|dream|speak|talk|remind|ask|worr|learn|read)\\p{L}* (?:\\p{L}+ )?(?:of|about)|remember\\p{L}*|recall\\p{L}*|imagin\\p{L}+|" +
    "miss(?:es|ing)|mourn\\p{L}*|expect\\p{L}*|await\\p{L}*|mention\\p{L}*|resembl\\p{L}+|imitat\\p{L}+|" +
    "(?:wait|look|search|hunt|ask|call|meant|intended)\\p{L}* (?:\\p{L}+ ){0,2}for|(?:belong|refer|address)\\p{L}* to|" +
    "like|dear|(?:same|similar) (?:\\p{L}+ ){1,2}as|(?<!none other )than|about|named|called|marked|signed|labell?ed|(?:given|sent|left|written|owned|made|worn|used) (?:\\p{L}+ )?by) (?:the )?(?:\\p{L}{2,3}\\. )?$",
);
const SUPPOSED = words(
  "\\b(?:if|whether|unless|since|because|that|which|whom|where|what|how|why|knows?|knew|hopes?|wonders?|wishes|thinks?|believes?|realizes?) (?:the )?$",
);
const WHERE = words("\\b(?:where|(?:in|into|on|at|through|from) which) (?:the )?$");
const NOT_NOW = words(
  "^(?: and \\p{L}+(?= (?:had|were)\\b))? (?:had|was|were|would|will|might|must|should|could|used to|once(?! more| again)|did|gave|left|said|told|took|wrote|sent|made|died|wore|put|bought|brought|taught|knew|saw|\\p{L}{2,}[^e]ed (?:it|him|her|them|this))\\b",
);

const MODAL = /^ (?:could|would|will)\b(?! (?:have|be)\b)/;
const WE_SEE_THAT = words("\\b(?:sees?|notices?|finds?|reveal(?:s|ing)?) that $");
const BROUGHT_IN_AS = words("\\ban? (?:\\S+ ){1,5}(?:named|whose name is) $");
const COMES_INTO_SIGHT = words(
  "\\b(?:(?:we|to) (?:see|find|reveal)|(?:fade (?:up|in)|open) on|discovers?|P\\.?O\\.?V\\.? of|silhouettes? of) $",
);
const SOUGHT = words(
  "\\b(?:(?:hop|try|tri|expect|want|wait|desperate|unable|go|off)\\p{L}* to (?:see|find)|(?:about|knows?|idea|asks?|wonder(?:s|ing)?) where) $",
);
const WHO_DOES =
  /^,? who (?:\p{Ll}+ly |just |now |still )?(?!was|has|lives|works|owns|knows|is (?:not|in|at|on)\b)\p{Ll}+s\b/u;
const AIMS_FOR = words("\\b(?:head|reach|lung|div|go|mak|motion|gestur|signal|run|grab|straight)(?:e?s|ed|ing)? for $");

const BEFORE_NOW = words(
  "\\b(?:(?:s?he|they) (?:once )?(?:\\p{L}{2,}[^e]ed|stood|sat|met|saw|left)|had|was|were|ha(?:s|ve) been \\p{L}+ing|used to|would|will)\\b[^.,;:]*$",
);

const OPENS_CLAUSE = words(
  "(?:^[^\\p{L}\\p{N}]*|[,;:.!?(—–，。；] ?|-+ ?|\\b(?:as|while|and|then|when|but|until|before|now|suddenly|finally|only|even|both) )(?:(?:an?|the) )?(?:\\p{L}{2,4}\\. )?$",
);
const DOES =
  /^(?:,? ?\([^)]*\))?(?:,[^.]{0,80},)?(?: \p{L}+ly| just| now| still| then| also)? (?!as\b|his\b|this\b|towards\b|across\b|\p{L}*ness\b)(?:\p{Ll}+s|\p{Lu}{2,}S|are|can|\p{Ll}+n['’]t)\b/u;
const INTRODUCED = /^(?: ?\(|, )(?:aged? |early |mid[- ]?|late )?\d/i;
const DONE_TO = words(
  "(?:\\b(?:with|besides?|behind|at|to|towards?|past|near|opposite|over|on|onto|upon|into|around|against|between|after|under|" +
    "beneath|above|below|alongside|by|from|off|up|down|out|in|except(?: for)?|(?:front|ahead|top|side|back|hold|sight|view|shot|glimpse|faces?|figures?|form|bod(?:y|ies)|team|arms?|eyes|hands?) of|to \\p{L}+|(?:behind|beside|near|with|to) (?:him|her|them)|see|find|reveal|" +
    "follow|discover|watch|meet|join|greet|face|help|hold|grab|pull|push|leave|reach|hit|kiss|hug|is|are|it['’]s|other than)|\\p{L}{2}(?:s|ing)) " +
    "(?:(?:an?|the|his|her|their) (?:[\\p{L}-]+,? ){0,2})?(?:\\p{L}{2,4}\\. |(?:young|old|little) )?$",
);
const LISTED = /^(?:,|,? (?:and|&|or|nor)) (?:the )?(?:\p{L}{2,4}\. )?$/iu;

/** How each person or thing that a sentence names figures in it. */
export function figuresIn<Id>(sentence: string, namings: readonly Naming<Id>[]): Figure<Id>[] {
  const figures: Figure<Id>[] = [];
  for (const naming of namings) {
    const last = figures.at(-1);
    // The HALE of ADA HALE is her surname, whoever else is called that.
    if (last && naming.start < last.end) continue;
    // "The announcer, TEDDY, leans in" is one person.
    if (last && isApposition(sentence, last, naming)) figures.pop();
    // The last stop of "the X.O.'s door" belongs to the name.
    const end = naming.end + (/^\.['’]s/i.test(sentence.slice(naming.end)) ? 1 : surnameLength(sentence, naming));
    const [before, after] = [sentence.slice(0, naming.start), sentence.slice(end)];
    const own = NAMES_A_THING.test(sentence.slice(naming.end)) ? "elsewhere" : presenceOf(before, after);
    const joins = last && last.presence !== "near" && LISTED.test(sentence.slice(last.end, naming.start)) &&
      !OWNS.test(after) &&
      (last.presence === "acts" || !DOES.test(after));
    const presence = joins && own !== "elsewhere" && own !== "heard" ? last.presence : own;
    figures.push({ ...naming, end, presence, missing: presence === "elsewhere" && isMissing(before, after) });
  }
  return figures;
}

/** Whether a sentence puts someone in the picture outright. */
export function isShown({ presence }: Figure<CharacterId>): boolean {
  return presence === "acts" || presence === "seen";
}

function isApposition(sentence: string, role: Naming<unknown>, name: Naming<unknown>): boolean {
  return /^(?:, | \(| named )$/.test(sentence.slice(role.end, name.start)) &&
    /\b(?:an?|the) (?:\S+ )?$/i.test(sentence.slice(0, role.start)) &&
    /^(?: \p{Lu}+)*(?:\)|, \d| \(|, (?!and\b)\p{Ll}+s\b)/u.test(sentence.slice(name.end));
}

/** Capitals after a name in capitals may be its verb, as in "ADA SCREAMS". */
function surnameLength(sentence: string, { start, end }: Naming<unknown>): number {
  const surname = SURNAME.exec(sentence.slice(end))?.[0] ?? "";
  if (!isCapitals(sentence.slice(start, end))) return surname.replace(STRESSED, "").length;
  return isCapitals(surname) && !isCapitals(sentence) ? surname.length : 0;
}

function presenceOf(whole: string, after: string): Presence {
  if (/["“]$/.test(whole) && NICKNAMED.test(after)) return "acts";
  if (isQuoted(whole) || DEPICTED.test(whole) || isMissing(whole, after)) return "elsewhere";
  if (HEARD.test(after) || COMES_ON_SCREEN.test(after)) return "heard";
  if (ON_A_SCREEN.test(whole) && !isWatching(after)) return "heard";
  const before = whole.slice(-60);
  const opens = OPENS_CLAUSE.test(before);
  if (BROUGHT_IN_AS.test(before)) return "acts";
  if (!opens && DENIED_DEED.test(before) && !OWNS.test(after)) return "near";
  if (!opens && (DENIED.test(before) || CALLED.test(before) || IN_MIND.test(before))) return "elsewhere";
  if (OWNS.test(after)) {
    if (OWN_BODY.test(after)) return opens ? "acts" : "seen";
    if (IS_SURELY_DOING.test(after) || (opens && IS_DOING.test(after))) return "acts";
    return OWN_CLOTHES.test(after) ? "near" : "owner";
  }
  if (INTRODUCED.test(after) || WHO_DOES.test(after)) return "acts";
  if (whole.lastIndexOf("(") > whole.lastIndexOf(")") && !after.startsWith(")")) return "unsure";
  if (NOT_NOW.test(after)) return opens && MODAL.test(after) ? "near" : "unsure";
  if (SOUGHT.test(before)) return "unsure";
  if (WE_SEE_THAT.test(before) || COMES_INTO_SIGHT.test(before)) return "acts";
  if (after.startsWith(":") && isCapitals(whole)) return "acts";
  if (WHERE.test(before)) return /^ (?:\p{L}+ed|stood|sat|lay|fell)\b/u.test(after) ? "unsure" : "acts";
  if (SUPPOSED.test(before)) return DOES.test(after) ? "near" : "unsure";
  if (opens) return "acts";
  if (DONE_TO.test(before) || AIMS_FOR.test(before)) return BEFORE_NOW.test(before) ? "near" : "seen";
  return DOES.test(after) ? "acts" : /\bof (?:the )?(?:\p{L}{2,3}\. )?$/iu.test(before) ? "unsure" : "near";
}

/** Whether the words after a name make its owner the one who looks, and not the one on the screen. */
export function isWatching(deed: string): boolean {
  return /^(?: and \p{L}+)? (?:is |are |can )?(?:watch|see|stud[iy]|star[ei]|typ[ei]|scroll)/u.test(deed);
}

function isMissing(before: string, after: string): boolean {
  return MISSING.test(after) || STAYS_AWAY.test(after) || NO_SIGN.test(before.slice(-20));
}

/** Whether a quotation is open at the end of these words. Italics that start within a sentence are one too. */
export function isQuoted(before: string): boolean {
  return before.split('"').length % 2 === 0 || before.lastIndexOf("“") > before.lastIndexOf("”") ||
    before.lastIndexOf("<i>") > Math.max(0, before.lastIndexOf("</i>"));
}
