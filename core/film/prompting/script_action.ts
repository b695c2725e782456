import type { Film } from "../../model/film.ts";
import type { CharacterId, LineId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import { namesOf } from "../entities/names.ts";
import { nameIndex, type Naming, namingsIn } from "../entities/namings.ts";
import { storySentences } from "./apparatus.ts";
import { capitalised, properName, uncapitalised } from "./capitals.ts";
import { bedsIn, isOnlySound, soundsIn, withoutOverheard } from "./sounds.ts";

/** One sentence of action, in plain prose. */
export interface ActionSentence {
  readonly text: string;
  /** Where it names a Character, surname and all. "A driver" may be anyone, and is left out. */
  readonly people: readonly Naming<CharacterId>[];
  readonly isOnlySound: boolean;
  readonly sounds: readonly string[];
  /** The sounds that go on, such as rain. */
  readonly beds: readonly string[];
  /** A crowd that it brings into the Scene. */
  readonly crowd?: string;
}

const AFTER_DETERMINER =
  /\b(?:an?|the|another|two|three|several|some)(?: (?!\p{L}+s\b|and\b|as\b|of\b|to\b|with\b|at\b|on\b|in\b|for\b|from\b|by\b)\p{Ll}[\p{L}-]+){0,2} $/iu;
/** Up to two more names, unless they read as a verb: ADA SCREAMS. */
const SURNAME =
  /^(?: (?!\p{Lu}+(?:[^S\s]S|ING|ED)\b(?!,| ?\()|(?:AND|IS|AT|IN|ON|TO|AS|WITH|THE)\b)\p{Lu}[\p{Lu}-]+\b(?!['’]\p{Lu}{2})){1,2}(?=[,.'’]| ?\(| \p{Ll}|$)/u;
const FORENAME = /(?<!\b(?:[Aa]n?|[Tt]he|A|THE) )\b(?!(?:AND|THE|AS|ON|AT|TO|WITH)\b)\p{Lu}{2,}\.? $/u;
/** Someone who never speaks is known to be a person by how they are brought in: "REGINA LAMPERT, a lovely girl". */
const INTRODUCED =
  /(?<!\b(?:[Aa]n?|[Tt]he|[Hh]is|[Hh]er|THE) (?:\S+ )?)\b\p{Lu}{2,}(?: \p{Lu}{2,}){1,2}(?=, (?:an?|aged|his|her)\b)/gu;
const CROWD =
  /\b(?:an?|the) (?:[\p{L}-]+ )?(?:crowd|throng|mob)(?: of (?:[\p{L}\d-]+ ){0,3}?(?:people|men|women|children|\p{L}+[^s\s]s)\b)?|\b(?:dozens|hundreds|thousands|scores|rows) of (?:[\p{L}-]+ )?(?:people|men|women|children|passengers|guests|soldiers|students|fans|workers|spectators)\b/iu;

const DENIED = /,? (?:but |and )?(?:there is |there's )?no (?:sign|trace|answer|word|sight) (?:of|from) $/i;
export const OWNS = /^['’]s?(?= )/;

const characterNames = memoized((film) =>
  nameIndex(film.characters.all().flatMap((each) => namesOf(each).map((name) => ({ id: each.id, name }))))
);

/** An action Line as a model should read it: without the script's apparatus, and with its sounds picked out. */
export const scriptAction: (film: Film, id: LineId) => readonly ActionSentence[] = memoized((film, id: LineId) =>
  storySentences(film.lines.require(id).text).map((sentence) => readSentence(film, sentence)).filter(saysMoreThanNames)
);

/** "Ada and Ben." is what is left of "CLOSE ON ADA AND BEN". */
function saysMoreThanNames({ text, people }: ActionSentence): boolean {
  const rest = people.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
  return /[\p{L}\p{N}]/u.test(rest.replace(/\band\b/g, ""));
}

export function readSentence(film: Film, written: string): ActionSentence {
  const whole = capitalised(plainProse(film, written));
  const seen = withoutOverheard(whole);
  const text = seen ? capitalised(seen) : whole;
  const people = peopleIn(film, text);
  return {
    text,
    people,
    isOnlySound: !seen || isOnlySound(text),
    sounds: soundsIn(unnamed(whole, text === whole ? people : peopleIn(film, whole), [])),
    beds: bedsIn(whole),
    crowd: CROWD.exec(text)?.[0].replace(/^the\b/i, "a").replace(/^./, (letter) => letter.toLowerCase()),
  };
}

/** Names get one capital, and everything else none. */
export function plainProse(film: Film, written: string): string {
  let [text, read] = ["", 0];
  const rest = (end?: number): string => uncapitalised(written.slice(read, end).replace(INTRODUCED, properName));
  for (const naming of namingsIn(written, characterNames(film))) {
    const before = written.slice(read, naming.start);
    const isRole = AFTER_DETERMINER.test(written.slice(0, naming.start)) && !/\b(?:young|old)(?:er)? $/.test(before);
    if (naming.start < read || isRole) continue;
    const isShouted = !/\p{Ll}/u.test(written.slice(naming.start, naming.end));
    const isInProse = isShouted && /\p{Ll}/u.test(written);
    const start = naming.start -
      (isInProse && !/\p{Lu}{2} \S+ $/u.test(before) && FORENAME.exec(before)?.[0].length || 0);
    const end = naming.end + (isInProse && SURNAME.exec(written.slice(naming.end))?.[0].length || 0);
    text += rest(start) + written.slice(start, end).replace(/\S+/g, properName);
    read = end;
  }
  return (text + rest()).replace(/(?<=\p{Ll}['’])S\b/gu, "s");
}

export function peopleIn(film: Film, text: string): Naming<CharacterId>[] {
  const people: Naming<CharacterId>[] = [];
  for (const naming of namingsIn(text, characterNames(film))) {
    if (naming.start < (people.at(-1)?.end ?? 0) || AFTER_DETERMINER.test(text.slice(0, naming.start))) continue;
    // The words of a sign or a letter show nobody.
    if (text.slice(0, naming.start).split(/["“”]/).length % 2 === 0) continue;
    const surname = /^(?: \p{Lu}\p{Ll}+)+/u.exec(text.slice(naming.end))?.[0] ?? "";
    people.push({ ...naming, end: naming.end + surname.length });
  }
  return people;
}

/** The text with no name in it of anyone who is out of frame. */
export function unnamed(text: string, people: ActionSentence["people"], inFrame: readonly CharacterId[]): string {
  const stranger = inFrame.length > 0 ? "someone off screen" : "someone";
  return people.filter(({ id }) => !inFrame.includes(id)).reduceRight((text, { start, end }) => {
    const [before, after] = [text.slice(0, start), text.slice(end)];
    if (DENIED.test(` ${before}`)) return ` ${before}`.replace(DENIED, "").trimStart() + after;
    return OWNS.test(after) ? `${before}the${after.replace(OWNS, "")}` : before + stranger + after;
  }, text).replace(
    new RegExp(`${stranger}(?:(?:,| and|, and) ${stranger})+`, "g"),
    stranger.replace("someone", "others"),
  );
}
