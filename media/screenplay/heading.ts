import { isCapitals } from "./paragraph.ts";

/** Where a Scene plays. `both` is a heading such as `INT./EXT.` */
export type Setting = "interior" | "exterior" | "both";

/** A Scene heading taken apart, in capitals. */
export interface HeadingParts {
  readonly setting?: Setting;
  /** The place, largest first: `["HOTEL", "LOBBY"]`. Empty when the heading names none. */
  readonly place: readonly string[];
  /** The time words: `NIGHT`, `MOMENTS LATER`. */
  readonly slug?: string;
}

const INTERIOR = "INTERIOR|INTÉRIEUR|INTERIEUR|INTERNO|INNEN|INT|ИНТ|ІНТ|ΕΣΩΤ|İÇ";
const EXTERIOR = "EXTERIOR|EXTÉRIEUR|EXTERIEUR|ESTERNO|AUSSEN|AUẞEN|EXT|EST|НАТ|ЭКСТ|ЕКСТ|ΕΞΩΤ|DIŞ";
const EITHER = `${INTERIOR}|${EXTERIOR}`;
const PREFIX = new RegExp(
  `^(?:(?<both>(?:${EITHER})\\.? ?[/\\\\-] ?(?:${EITHER})|I\\.?/E|E\\.?/I)|(?<interior>${INTERIOR})|${EXTERIOR})` +
    `(?<stop>[.:]|(?= )|$)[ .:–—-]*`,
  "iu",
);

const TIMES_OF_DAY = "DAY|NIGHT|DAWN|DUSK|MORNING|AFTERNOON|EVENING|SUNRISE|SUNSET|CONTINUOUS|LATER|" +
  "JOUR|NUIT|DÍA|DIA|NOCHE|NOITE|TAG|NACHT|GIORNO|NOTTE|ДЕНЬ|НОЧЬ|УТРО|ВЕЧЕР";
const OTHER_TIMES = "DAYTIME|NIGHTTIME|DAYBREAK|NIGHTFALL|NOON|MIDDAY|MIDNIGHT|TWILIGHT|SUNUP|SUNDOWN|TONIGHT|HOURS?|" +
  "SAME|EARLIER|SIMULTANEOUS|CONT'D|CONTINUED|CONTINUING|O'CLOCK|\\d\\d?(?:[:.]\\d\\d)? ?[AP]\\.?M\\.?|\\d\\d?:\\d\\d|" +
  "MATIN|SOIR|AUBE|CRÉPUSCULE|MAÑANA|TARDE|AMANECER|ATARDECER|MORGEN|ABEND|MATTINA|SERA|ALBA|TRAMONTO|" +
  "РАССВЕТ|ЗАКАТ|СУМЕРКИ|ПОЗЖЕ|昼|夜|朝|夕方|日";
/** Time words close their part of a heading: "NEXT DAY" is a time and "DAY ROOM" is a place. */
const TIME = new RegExp(
  `(?:^|[ /-])(?:${TIMES_OF_DAY}|${OTHER_TIMES})(?: \\d+)?$|^(?:SAME (?:TIME|MOMENT)|LATER\\b|CONTINUOUS\\b|DAY FOR)`,
  "u",
);
const TIME_AFTER_STOP = new RegExp(
  `(?:(?<!\\b(?:MID|PRE))-|[,./] ?)(?=(?:(?:EARLY|LATE|NEXT|MOMENTS) )?(?:${TIMES_OF_DAY})$)`,
  "u",
);
const TIME_AFTER_SPACE = / (?=(?:DAY|NIGHT|DAWN|DUSK)$)/;
const DASH = / ?(?:-{2,}|[–—―−]) ?| -|- /;

/** Says how or when a Scene is shot, and is neither its place nor its time of day. */
const REMARK = new RegExp(
  "^(?:MOVING|DRIVING|PARKED|TRAVELL?ING|TRACKING|ESTABLISHING(?: SHOT)?|AERIAL|PROCESS|STOCK|MOS|INTERCUT|MONTAGE|" +
    "FLASH ?(?:BACK|FORWARD)|DREAM(?: SEQUENCE)?|FANTASY|SLOW MOTION|B&W|(?:BACK TO |THE )?(?:PRESENT|PAST)(?: DAY)?|" +
    "(?:1[0-9]|2[01])\\d\\d'?S?|.* (?:AGO|POV|P\\.O\\.V\\.?))$",
);

/** Whether untyped text reads as a Scene heading, as "Interior designers arrive" and "Est-ce toi?" do not. */
export function opensLikeHeading(text: string): boolean {
  const match = PREFIX.exec(text);
  if (!match || text.length > 200 || match[0].length === text.length) return false;
  if (match.groups?.both || /^(?:INT|EXT)\b/i.test(text)) return true;
  return isCapitals(text) || (match.groups?.stop === "." && DASH.test(text));
}

/** Splits a heading as a reader would: `INT./EXT. ADA'S CAR - MOVING - NIGHT (1974)` is ADA'S CAR at NIGHT. */
export function splitHeading(heading: string): HeadingParts {
  const capitals = heading.toUpperCase().replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
  const prefix = PREFIX.exec(capitals);
  const setting = prefix ? settingOf(prefix) : undefined;
  const body = capitals.slice(prefix?.[0].length);
  const bracketed = [...body.matchAll(BRACKETS)].map((match) => match[1].trim());
  const parts = partsOf(body.replace(BRACKETS, " ").replace(/ OVER \S+ SHOULDER\b/, ""));

  // After INT. or EXT. the first part is the place, even when it is called 1984 or THE HAPPY HOUR.
  const named = prefix && parts.length > 1 ? parts.splice(0, 1) : [];
  const timeAt = parts.findIndex(isTime);
  if (timeAt >= 0) {
    const [place, time] = timeAt === 0 && named.length === 0 && prefix ? undashed(parts[0]) : [[], parts[timeAt]];
    return { setting, place: [...named, ...parts.slice(0, timeAt).filter(isPlace), ...place], slug: time };
  }
  const place = [...named, ...parts.filter(isPlace)];
  return { setting, place: place.length === 0 && prefix ? parts : place, slug: bracketed.find(isTime) };
}

const BRACKETS = /[([]([^()[\]]*)[)\]]/g;

function partsOf(body: string): string[] {
  return body.split(DASH)
    .flatMap((part) => trimPart(part).split(TIME_AFTER_STOP))
    .map(trimPart)
    .filter((part) => part !== "");
}

function trimPart(part: string): string {
  const words = part.replace(/ +/g, " ").replace(/^[ ,]+|[ ,:-]+$/g, "");
  return /\.\p{L}\.$/u.test(words) ? words : words.replace(/\.+$/, ""); // WASHINGTON D.C. keeps its stop
}

/** The only part after INT. or EXT. ends in a time word: `KITCHEN NIGHT`, or a place such as `THE HAPPY HOUR`. */
function undashed(part: string): [place: string[], time: string | undefined] {
  if (new RegExp(`^(?:${TIMES_OF_DAY})$`, "u").test(part)) return [[], part];
  const [place, time] = part.split(TIME_AFTER_SPACE);
  return [[place], time];
}

function isTime(part: string): boolean {
  return TIME.test(part) && !REMARK.test(part);
}

function isPlace(part: string): boolean {
  return !REMARK.test(part);
}

function settingOf(prefix: RegExpExecArray): Setting {
  if (prefix.groups?.both) return "both";
  return prefix.groups?.interior ? "interior" : "exterior";
}
