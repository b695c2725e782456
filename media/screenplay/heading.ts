import { isOmission } from "./directions.ts";
import { anyOf, halfWidth } from "./languages/mod.ts";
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
  /** What it tells the camera: `HELICOPTER SHOT`, `CLOSEUP - BAG ON CHAIR`. */
  readonly camera?: string;
}

const EITHER = anyOf("interior", "exterior");
const BOTH = `${EITHER}\\.? ?[/\\\\+-] ?${EITHER}|I\\.?/E|E\\.?/I|[内內]外景?`;
const PREFIX = new RegExp(
  `^(?:(?<both>${BOTH})|(?<interior>${anyOf("interior")})|${anyOf("exterior")})` +
    `(?:[.:]|(?<=\\.)|(?= )|$)[ .:–—-]*`,
  "iu",
);

const TIME_OF_DAY = anyOf("day", "night", "dawn", "dusk");
const ANY_TIME = `(?:${anyOf("beforeTime")} ){0,3}${anyOf("day", "night", "dawn", "dusk", "sameTime")}`;
const PLAIN_TIME = new RegExp(`^${ANY_TIME}(?: \\d+)?$`, "u");
const PLAIN_TIME_OF_DAY = new RegExp(`^${TIME_OF_DAY}$`, "u");
/** English times close their part of a heading: "CHRISTMAS DAY" is a time and "DAY ROOM" is a place. */
const ENDS_IN_TIME = new RegExp(
  "(?:^|[ /-])(?:DAY|(?:MID|TO)?NIGHT|DAWN|DUSK|MORNING|(?:AFTER)?NOON|EVENING|SUN(?:RISE|SET|UP|DOWN)|MIDDAY|" +
    "DAYBREAK|NIGHTFALL|TWILIGHT|(?:DAY|NIGHT) ?TIME|HOURS?|O'CLOCK|\\d\\d?(?:[:.]\\d\\d)? ?[AP]\\.?M\\.?|\\d\\d?:\\d\\d|" +
    `${anyOf("sameTime")})(?: \\d+)?$|^(?:SAME (?:TIME|MOMENT)|LATER\\b|CONTINUOUS\\b|DAY FOR)`,
  "u",
);
const TIME_AFTER_STOP = new RegExp(`(?:(?<!\\b(?:MID|PRE|APRÈS))-|[,./] ?)(?=${ANY_TIME}$)`, "u");
const TIME_BEFORE_STOP = new RegExp(`^(${TIME_OF_DAY})[.,/] ?(?=\\p{L})`, "u");
const TIME_AFTER_SPACE = / (?=(?:DAY|NIGHT|DAWN|DUSK|JOUR|NUIT|NACHT|NOCHE|GIORNO|NOTTE|ДЕНЬ|НОЧЬ)$)/;
const WEEKDAY_TIME =
  /(?<!THE|NEXT|LAST|THAT|LATE|EARLY|FOLLOWING) (?=(?:MON|TUES|WEDNES|THURS|FRI|SATUR|SUN)DAY (?:DAY|NIGHT|MORNING|AFTERNOON|EVENING)$)/;
const DASH = / ?(?:-{2,}|[–—―−|]+) ?| -|- /;
const BRACKETS = /[([]([^()[\]]*)[)\]]/g;

/** Says how or when a Scene is shot, and is neither its place nor its time of day. */
const REMARK = new RegExp(
  "^(?:MOVING|DRIVING|PARKED|TRAVELL?ING|PROCESS|STOCK|MOS|INTERCUT|MONTAGE|" +
    "FLASH ?(?:BACK|FORWARD)|DREAM(?: SEQUENCE)?|FANTASY|SLOW MOTION|B&W|(?:BACK TO |THE )?(?:PRESENT|PAST)(?: DAY)?|" +
    `(?:1[0-9]|2[01])\\d\\d'?S?|.* AGO|${anyOf("scene")} ?\\d+[A-Z]?)$`,
  "u",
);
/** An OVERHEAD BIN and a TRACKING STATION are places, so a single word must be all of its part. */
const CAMERA = new RegExp(
  `^(?:${anyOf("camera")}(?:$|:| (?:ON|OF|VIEW)\\b|(?<=[ -]\\S+|CLOSEUP) )|(?:CLOSE|WIDE|TIGHT)$)|` +
    "\\b(?:SHOTS?|ANGLES?)(?:$| (?:ON|OF) )|\\bP\\.?O\\.?V\\b|\\bPOINT OF VIEW\\b",
  "u",
);

const GAP = "[ .,/:–—-]+";
const SETTING = `(?<setting>${BOTH}|${EITHER})`;
const WHEN = `(?<time>${ANY_TIME})`;
/** `QUAI - EXT/JOUR`, `码头 日 外` and `日 外 码头`. Beside a time, the word is surely a setting wherever it stands. */
const OTHER_ORDERS = [
  `^(?<place>.+?)${GAP}${SETTING}${GAP}${WHEN}\\.?$`,
  `^(?<place>.+?)${GAP}${WHEN}${GAP}${SETTING}\\.?$`,
  `^${WHEN}${GAP}${SETTING}${GAP}(?<place>.+)$`,
].map((order) => new RegExp(order, "u"));
const HAS_SETTING = new RegExp(`${GAP}${SETTING}`, "u");
const HAN = /\p{sc=Han}/u;
const HAN_PAIR = /(?<=^| )(?:([日夜晨昏])([内內外])|([内內外])([日夜晨昏]))(?= |$)/u;
const LONGEST_HEADING = 200;

/** Whether untyped text reads as a Scene heading, as "Interior designers arrive" and "Est-ce toi?" do not. */
export function opensLikeHeading(text: string): boolean {
  if (text.length > LONGEST_HEADING) return false;
  if (HAN.test(text) && !/^[A-Z]/i.test(text)) return !/[。！？]/.test(text) && namesPlace(inUsualOrder(text));
  const match = PREFIX.exec(text);
  if (!match) return HAS_SETTING.test(text) && isCapitals(text.slice(-8)) && namesPlace(inUsualOrder(text));
  if (match[0].length === text.length) return false;
  if (match.groups?.both || /^(?:INT|EXT)\b/i.test(text)) return true;
  return isCapitals(text) || (/\./.test(match[0]) && DASH.test(text));
}

function namesPlace(heading: string): boolean {
  return (PREFIX.exec(heading)?.[0].length ?? heading.length) < heading.length;
}

const NUMBER = "[A-Z]{0,2}\\d{1,4}(?:[-.]\\d{1,3})?[A-Z]{0,2}";
/** A shooting script prints its numbers in the margins: `12A  INT. SHED - NIGHT  12A`. */
const MARGIN_NUMBER = new RegExp(`^(${NUMBER})(?:[.):–—-]? (?:[–—-] )?|[.、](?=\\p{L}))(.+?)(?: \\1\\.?)?$`, "u");
const OMITTED_RANGE = /(?<=^\w{1,6}) (?:THRU|TO|AND|&|-) \d\w{0,5}\.? (?=OMIT)/;
const SPELLED = "ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE".split(" ");
const SCENE_LABEL = new RegExp(
  `^(?:${anyOf("scene")} ?[#:]? ?(${NUMBER}|${SPELLED.join("|")}|[一二三四五六七八九十]{1,3})|` +
    `第 ?(\\d{1,4}|[一二三四五六七八九十]{1,3}) ?[场場])(?:$|[ .:、)|–—-]+(.*))`,
  "iu",
);

export interface Numbered {
  readonly number: string;
  /** What follows the number. */
  readonly text: string;
}

/** `SCENE 4`, `Scene Four: The Pier` or `第4场`. */
export function sceneLabel(line: string): Numbered | undefined {
  const match = SCENE_LABEL.exec(halfWidth(line));
  if (!match) return undefined;
  const typed = (match[1] ?? match[2]).toUpperCase();
  return { number: String(SPELLED.indexOf(typed) + 1 || hanNumber(typed) || typed), text: match[3] ?? "" };
}

function hanNumber(typed: string): number {
  const digit = (character: string): number => character ? "一二三四五六七八九".indexOf(character) + 1 : 0;
  const [tens, units] = typed.split("十");
  return units === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(units);
}

/** A heading or `OMITTED` with its number before it: `12A INT. SHED - DAY 12A`, `SCENE 3: EXT. PIER - DAY`. */
export function numberedHeading(line: string): Numbered | undefined {
  const margin = MARGIN_NUMBER.exec(HAN.test(line) ? halfWidth(line) : line.replace(OMITTED_RANGE, " "));
  const numbered = sceneLabel(line) ?? (margin && { number: margin[1], text: margin[2] });
  return numbered && (opensLikeHeading(numbered.text) || isOmission(numbered.text)) ? numbered : undefined;
}

/** Splits a heading as a reader would: `INT./EXT. ADA'S CAR - MOVING - NIGHT (1974)` is ADA'S CAR at NIGHT. */
export function splitHeading(heading: string): HeadingParts {
  const capitals = inUsualOrder(heading);
  const prefix = PREFIX.exec(capitals);
  const body = capitals.slice(prefix?.[0].length);
  const bracketed = [...body.matchAll(BRACKETS)].map((match) => match[1].trim());
  const parts = partsOf(body.replace(BRACKETS, " ").replace(/ OVER \S+ SHOULDER\b/, ""));
  const camera = [...takeCamera(parts, prefix !== null), ...bracketed.filter((part) => CAMERA.test(part))];
  const { place, slug } = placeAndTime(parts, prefix !== null);
  return {
    setting: prefix ? settingOf(prefix) : undefined,
    place,
    slug: slug ?? bracketed.find(isTime),
    camera: camera.join(" - ") || undefined,
  };
}

/** In capitals, with the setting first. Chinese parts are set off by spaces or commas, which become dashes. */
function inUsualOrder(heading: string): string {
  let text = heading.toUpperCase().replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
  const isHan = HAN.test(text);
  if (isHan) {
    text = halfWidth(text).replace(/[,、:【】]|[()](?=[日夜内內外]|$)/g, " ").replace(/ +/g, " ").trim()
      .replace(HAN_PAIR, "$1$4 $2$3");
    if (text.includes("(") && !text.includes(")")) text += ")";
  }
  const parts = PREFIX.test(text) ? undefined : OTHER_ORDERS.map((order) => order.exec(text)).find(Boolean)?.groups;
  if (parts) text = `${parts.setting} ${parts.place} - ${parts.time}`;
  return isHan ? text.replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, " - ") : text;
}

function partsOf(body: string): string[] {
  return body.replace(TIME_BEFORE_STOP, "$1 - ").split(DASH)
    .flatMap((part) => trimPart(part).split(TIME_AFTER_STOP).flatMap((each) => each.split(WEEKDAY_TIME)))
    .map(trimPart)
    .filter((part) => part !== "");
}

function trimPart(part: string): string {
  const words = part.replace(/ +/g, " ").replace(/^[ ,/]+|[ ,:/-]+$/g, "");
  return /\.\p{L}\.$/u.test(words) ? words : words.replace(/\.+$/, ""); // WASHINGTON D.C. keeps its stop
}

/** Takes the camera's parts out. What follows them is what the camera looks at, unless no place has been named yet. */
function takeCamera(parts: string[], hasSetting: boolean): string[] {
  const at = parts.findIndex((part) => CAMERA.test(part));
  if (at < 0) return [];
  if (at === 0) return !hasSetting || parts.slice(1).some(isPlace) ? parts.splice(0, 1) : [];
  const end = parts.findIndex((part, index) => index > at && !isPlace(part));
  return parts.splice(at, (end < 0 ? parts.length : end) - at);
}

function placeAndTime(parts: readonly string[], hasSetting: boolean): Pick<HeadingParts, "place" | "slug"> {
  const [first, ...rest] = parts;
  if (hasSetting && parts.length === 1) return undashed(first);
  if (parts.length > 1 && PLAIN_TIME.test(first) && !rest.some(isTime)) {
    return { place: rest.filter(isPlace), slug: first }; // EXT. JOUR - QUAI
  }
  // After INT. or EXT. the first part is the place, even when it is called 1984 or THE HAPPY HOUR.
  const [named, open] = hasSetting ? [parts.slice(0, 1), rest] : [[], parts];
  // In CLUB - LADIES NIGHT - DAY, only the last is a time.
  const plainAt = open.findIndex((part) => PLAIN_TIME_OF_DAY.test(part));
  const timeAt = open.findIndex((part, index) =>
    isTime(part) && (index >= plainAt || !/^\D+ (?:DAY|NIGHT)$/.test(part) || PLAIN_TIME.test(part))
  );
  const before = timeAt < 0 ? open : open.slice(0, timeAt);
  return { place: [...named, ...before.filter((part) => !REMARK.test(part))], slug: open[timeAt] };
}

/** The only part after INT. or EXT. may end in a time word: `KITCHEN NIGHT`, or a place such as `THE HAPPY HOUR`. */
function undashed(part: string): Pick<HeadingParts, "place" | "slug"> {
  if (PLAIN_TIME.test(part)) return { place: [], slug: part };
  const [place, slug] = part.split(TIME_AFTER_SPACE);
  return { place: [place], slug };
}

function isTime(part: string): boolean {
  return (PLAIN_TIME.test(part) || ENDS_IN_TIME.test(part)) && !REMARK.test(part);
}

function isPlace(part: string): boolean {
  return !REMARK.test(part) && !isTime(part);
}

function settingOf(prefix: RegExpExecArray): Setting {
  if (prefix.groups?.both) return "both";
  return prefix.groups?.interior ? "interior" : "exterior";
}
