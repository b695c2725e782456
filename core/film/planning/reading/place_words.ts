/** Reads the words with which a script leaves a Scene's own place: intercuts, montages, flashbacks. */
import { splitHeading } from "../../../../media/screenplay/heading.ts";
import { isCapitals } from "../../../../media/screenplay/paragraph.ts";
import type { Setting } from "../../../model/reference_set.ts";
import { BODY, OUTDOORS, PERSON, PLACE, THING } from "./nouns.ts";

/** An `aside` is a flashback, a dream or the like. `back` ends any of the others. */
export type Sequence = "intercut" | "montage" | "aside" | "back";

export interface WrittenPlace {
  readonly name: string;
  readonly setting?: Setting;
  /** Its time words, such as NIGHT. */
  readonly time?: string;
}

const ASIDE = "FLASH ?(?:BACK|FORWARD)S?|DREAM|FANTASY|MEMORY|VISION";
const MONTAGE = "MONTAGE|SERIES OF (?:\\w+ )?(?:SHOTS|CUTS|IMAGES|SCENES)|QUICK (?:CUTS|SHOTS)";
const SEQUENCES: readonly (readonly [Sequence, RegExp])[] = [
  [
    "back",
    new RegExp(
      `^\\W*(?:END(?: OF)?(?: THE)? (?:${ASIDE}|${MONTAGE}|SERIES|INTER-?CUT)|(?:${ASIDE}|${MONTAGE})(?: SEQUENCE)? ENDS|` +
        "(?:BACK|RETURN) TO (?:THE )?(?:SCENE|PRESENT|REALITY)|RESUME(?: SCENE)?\\W*$|PRESENT DAY\\W*$)",
    ),
  ],
  ["intercut", /\bINTER-?CUT(?:TING)?\b(?!.*\bSHOTS\b)|^Intercut\b/],
  ["montage", new RegExp(`\\b(?:${MONTAGE})\\b`)],
  ["aside", new RegExp(`^\\W*(?:(?:BEGIN|START|QUICK) )?(?:${ASIDE})(?: SEQUENCE| TO)?(?: ?[:.(–—-]|$)`)],
];
const SEQUENCE_WORDS = new RegExp(
  `^\\W*(?:(?:BEGIN|START|QUICK|AN?) )?(?:${ASIDE}|${MONTAGE}|INTER-?CUT(?:TING)?)(?: (?:SEQUENCE|TO|WITH|BETWEEN))?\\W*`,
);

const BULLET = /^(?:--?|[–—•*]|\(?(?:[A-Za-z]|\d{1,2})\)|(?:[A-Z]|\d{1,2})\.(?= ))\s*/;
const HEADING = /\b(?:INT|EXT)(?:\.|\/|(?= ))\P{Ll}*?(?=$|[\s.:,–—-]+(?:A |\p{Lu}\.? ?)?\p{Lu}?['’]?\p{Ll})/u;
const LABEL =
  /^(?:(?:IN|AT|ON|INSIDE|OUTSIDE) )?(?:THE |AN? )?(?<name>[\p{Lu}\d'’ ]{3,40}?)(?: ?(?::|--|[–—])| - |\.?$)/u;
const SUBHEADING = /^(?:THE |AN? )?(?<name>[\p{Lu}'’ ]{3,40}) --? (?<time>DAY|NIGHT|DAWN|DUSK|MORNING|EVENING)$/u;
const IN_A_PLACE = new RegExp(
  `\\b(?:in|at|on|inside|through|along|down) (?:the|an?|his|her|their) (?:[\\w-]+ ){0,2}?(?<name>${PLACE})\\b`,
  "i",
);
const IS_PLACE = new RegExp(`\\b(?:${PLACE}|room|house|hall|booth|car|desk|\\w+['’]s \\w+)$`, "i");
const IS_NO_PLACE = new RegExp(`\\b(?:${BODY}|${THING}|${PERSON}|POV)$`, "i");
const IS_OUTDOORS = new RegExp(`\\b${OUTDOORS}$`, "i");

export function sequenceIn(text: string): Sequence | undefined {
  return SEQUENCES.find(([, pattern]) => pattern.test(text))?.[0];
}

/** Whether a text opens as one item of a list does: with a dash, "B)" or "3." */
export function isListed(text: string): boolean {
  return BULLET.test(text);
}

/** A Scene heading that stands inside a Line: "-- EXT. QUAY - Passengers turn." */
export function headingIn(text: string): WrittenPlace | undefined {
  const isTimedItem = isListed(text) && isCapitals(text) && splitHeading(text).slug !== undefined;
  const written = HEADING.exec(text)?.[0] ?? (isTimedItem ? text.replace(BULLET, "") : undefined);
  if (!written) return undefined;
  // What follows the place may open with a name in capitals.
  const heading = isCapitals(text)
    ? written
    : written.replace(/(?<=\w{3}.*)(?:--| [-–—] |:|(?<=\w{4})\. )(?!.*(?:DAY|NIGHT|DAWN|DUSK)).*/, "");
  const { place, setting, slug } = splitHeading(heading);
  if (place.length === 0) return undefined;
  return { name: place.join(" - "), setting: setting === "both" ? "exterior" : setting, time: slug };
}

/** A heading that lacks its INT. or EXT.: "CELLAR STAIRS - NIGHT". */
export function subheadingIn(text: string, isPlace: (name: string) => boolean): WrittenPlace | undefined {
  const { name, time } = SUBHEADING.exec(text)?.groups ?? {};
  if (!name || sequenceIn(text) || IS_NO_PLACE.test(name) || !isPlace(name)) return undefined;
  return { name, time, setting: IS_OUTDOORS.test(name) ? "exterior" : undefined };
}

/** Where an item of a montage, or a flashback, says that it is: "KITCHEN - Ada cooks", "Ada runs in the park". */
export function placeIn(text: string, isKnown: (name: string) => boolean): WrittenPlace | undefined {
  const rest = text.replace(BULLET, "").replace(SEQUENCE_WORDS, "");
  const label = LABEL.exec(rest)?.groups?.name.trim();
  const isPlace = label !== undefined && (isKnown(label) || (IS_PLACE.test(label) && !IS_NO_PLACE.test(label)));
  const name = isPlace ? label : IN_A_PLACE.exec(rest)?.groups?.name.toUpperCase();
  if (!name) return undefined;
  const time = isPlace && isCapitals(rest) ? splitHeading(rest).slug : undefined;
  return { name, setting: isKnown(name) ? undefined : IS_OUTDOORS.test(name) ? "exterior" : "interior", time };
}

/** What a slug such as "BACK IN THE KITCHEN --" names. */
export function bareLabel(text: string): string {
  return text.replace(/^(?:BACK )?(?:(?:IN|AT|TO|INSIDE) )?(?:THE )?|[\s:.,–—-]+$/g, "");
}

/** The places, or people, that an intercut lists: "INTERCUT - PHONE BOOTH / HOSPITAL ROOM". */
export function intercutBetween(text: string): string[] {
  return text.replace(SEQUENCE_WORDS, "").split(/ ?\/ ?| AND | & /).map((part) =>
    part.replace(/^(?:INT|EXT)\.? |\W+$/g, "")
  );
}
