import type { Identity } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import { appearances } from "../entities/appearances.ts";
import { effectiveIdentity } from "../entities/identity.ts";
import { namesOf } from "../entities/names.ts";
import { nameIndex, namingsIn } from "../entities/namings.ts";
import { productionScenes, sceneLines } from "../script_order.ts";
import { sentencesOf } from "./apparatus.ts";
import { plainProse } from "./script_action.ts";

/** How the script describes someone as it brings them in. */
export interface FirstDescription {
  readonly line: Line;
  readonly identity: Pick<Identity, "age" | "description">;
}

/** A script describes people when they first come in, and later only says how they are feeling. */
const SCENES_READ = 2;
const NAMINGS_READ = 4;
const MAX_WORDS = 45;

const REST_OF_NAME = /^["”]?(?: (?:\p{Lu}[\p{Lu}'’-]+|\p{Lu}\.)(?![\p{Ll}]))*/u;
const YEARS =
  "\\d{1,2}(?:['’]?s)?|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|" +
  "(?:twen|thir|for|fif|six|seven|eigh|nine)(?:ties|ty(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?)";
const AGE = new RegExp(
  `^(?: ?\\(|, )(?:aged? )?(?<age>(?:about |early |mid[- ]?|late )?(?:${YEARS})(?:-?ish)?)(?: years old| here)?` +
    "(?=[,;).]| --)(?:\\)|[,;] ?(?<more>[^()]*)\\))?",
  "i",
);
const IS = /^(?: is|['’]s) (?=an? |in (?:his|her) )/;
const HE_IS = /^(?:He|She)(?: is|['’]s) /;
const DEED =
  /^(?:and |who |then )?(?:\p{Ll}+ly )?(?:(?:is|has|who)\b.*|\p{Ll}+[^su'’\s]s)(?: (?:an?|the|his|her|up|down|off|away|back|in|into|out|on|at|to|from|by|with|under|over|along|across|through|towards?|behind|beside|\p{Ll}+ly|\p{Lu}\p{L}*)\b|$)/u;
const LOOKS = new RegExp(
  "\\b(?:hair(?:ed)?|blonde?|brunette|redhead|bald(?:ing)?|beard(?:ed)?|moustache|mustache|unshaven|tall|short|thin|slim|slender|lean|fat|plump|" +
    "heavy|stocky|burly|wiry|gaunt|pale|handsome|pretty|beautiful|attractive|elderly|middle-aged|young|old|years?|(?:twen|thir|for|fif|six|seven|eigh)ties|" +
    "man|woman|boy|girl|wear(?:s|ing)|dressed|suit|coat|uniform|glasses)\\b",
  "i",
);

/** Nothing once anyone has described them. */
export function offeredDescription(film: Film, id: CharacterId): FirstDescription | undefined {
  const look = film.looks.require(film.characters.require(id).default_look_id);
  const isDescribed = Object.keys(effectiveIdentity(film, look)).some((field) => field !== "voice");
  return isDescribed ? undefined : firstDescription(film, id);
}

const firstDescription = memoized((film, id: CharacterId): FirstDescription | undefined => {
  const own = appearances(film, id).slice(0, SCENES_READ);
  const all = productionScenes(film);
  // They may be seen in the Scene before the one in which they first speak.
  const before = all.slice(0, Math.max(0, all.indexOf(own[0]))).slice(-1);
  const names = nameIndex(
    film.characters.all().flatMap((each) => namesOf(each).map((name) => ({ id: each.id, name }))),
  );
  return [...before, ...own].flatMap((scene) => sceneLines(film, scene)).values()
    .filter((line) => line.kind === "action" && !line.title_card)
    .flatMap((line) =>
      namingsIn(line.text, names).filter((naming) => naming.id === id).map(({ end }) => ({
        line,
        after: line.text.slice(end),
      }))
    )
    .take(NAMINGS_READ)
    .map(({ line, after }) => ({ line, identity: describedBy(film, after.replace(REST_OF_NAME, "")) }))
    .find(({ identity }) => identity.age ?? identity.description);
});

function describedBy(film: Film, after: string): FirstDescription["identity"] {
  const aged = AGE.exec(after);
  const [sentence = "", next = ""] = sentencesOf(after.slice(aged?.[0].length));
  const apposed = /^(?:,| --| –| —) /.test(sentence) || IS.test(sentence) ? untilTheDeed(sentence.replace(IS, "")) : "";
  const bracketed = aged?.groups?.more ?? /^ ?\(([^)]{8,})\)/.exec(aged ? "" : after)?.[1];
  const words = [bracketed, apposed].filter(Boolean).join(", ") ||
    (HE_IS.test(next) ? untilTheDeed(next.replace(HE_IS, "")) : "");
  const description = (aged || LOOKS.test(words)) && plainProse(film, words).split(" ").slice(0, MAX_WORDS).join(" ");
  return { ...(aged && { age: aged.groups!.age }), ...(description && { description }) };
}

/** "soaked red parka, a case on her back, sprints along the quay" describes her until she sprints. */
function untilTheDeed(text: string): string {
  const phrases = text.replace(/[.!]+$/, "").split(/, |; | (?:--|–|—) |^(?:,|--|–|—) ?/).filter((phrase) =>
    phrase.trim()
  );
  const deed = phrases.findIndex((phrase) => DEED.test(phrase));
  return phrases.slice(0, deed < 0 ? undefined : deed).join(", ");
}
