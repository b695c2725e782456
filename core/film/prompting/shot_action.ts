import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { ambienceOf, type ShotSubjects } from "../coverage/shot_subjects.ts";
import { untagged } from "../coverage/slot_tags.ts";
import { sceneLines } from "../script_order.ts";
import { sentencesOf } from "./apparatus.ts";
import { capitalised, properName } from "./capitals.ts";
import {
  type ActionSentence,
  OWNS,
  peopleIn,
  plainProse,
  readSentence,
  scriptAction,
  unnamed,
} from "./script_action.ts";
import { bedsIn } from "./sounds.ts";

/** An action Line as one camera sees it. */
export interface SeenAction {
  /** Empty if nothing of it is in frame. */
  readonly text: string;
  /** Some of it is done by people who are out of frame, and is left out. */
  readonly isPartlyUnseen: boolean;
  /** Those out of frame who have a hand in it, and are not just looked at or spoken of. */
  readonly missed: readonly CharacterId[];
}

/** What surrounds a Shot's action. */
export interface Surroundings {
  readonly sounds: readonly string[];
  readonly extras: string;
  readonly weather: string;
}

const MAX_SOUNDS = 7;
const OPENS = /^(?:(?:As|Then|Now|Suddenly|Finally|Meanwhile|Slowly|But|And),? )?$/;
const MID_SENTENCE =
  /^(?:(?:and|but|then) )*(?!(?:his|its|this|as|towards)\b)\p{Ll}+[^s\s]s (?:an?|the|it|his|her|him|up|down|in|into|out|on|at|to|back|over|after)\b/u;
const PRONOUN_OPENS = /^(?:(?:Then|Now|Suddenly|Finally),? )?(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er)\b/;
const AT_A_DISTANCE =
  /(?:\b(?:at|to|towards?|for|from|after|of|about|on|like)|\b(?:watch|see|eye|regard|stud(?:y|ie)|fac|notic|spot|hear|follow|call|phon|dial|ignor|remember)(?:e?s|e|ing)?) $/i;
/** A Line that goes somewhere else, as an item of a montage does. */
const LEAVES_THE_PLACE = /^(?:--?|[–—•*]) |\b(?:INT|EXT)\./;
const WEATHER: Readonly<Record<string, string>> = {
  "heavy rain": "Heavy rain is falling",
  "falling rain": "Rain is falling",
};

/** A model draws whoever is named, so those who are out of frame go unnamed, and what they do goes untold. */
export function seenAction(film: Film, line: Line, inFrame: readonly CharacterId[]): SeenAction {
  const missed = new Set<CharacterId>();
  let away: CharacterId | undefined;
  let isPartlyUnseen = false;
  const told = scriptAction(film, line.id).filter((sentence) => !sentence.isOnlySound).flatMap(({ text, people }) => {
    const [first] = people;
    const isShown = people.some(({ id }) => inFrame.includes(id));
    const actor = first && OPENS.test(text.slice(0, first.start)) && !OWNS.test(text.slice(first.end))
      ? first.id
      : undefined;
    away = isShown || inFrame.length === 0 ? undefined : actor ?? (PRONOUN_OPENS.test(text) ? away : undefined);
    if (away) {
      missed.add(away);
      isPartlyUnseen = true;
      return [];
    }
    for (const { id, start, end } of people) {
      const isIdle = AT_A_DISTANCE.test(text.slice(0, start)) || OWNS.test(text.slice(end));
      if (!inFrame.includes(id) && !isIdle && inFrame.length > 0) missed.add(id);
    }
    const seen = unnamed(text, people, inFrame);
    return /\p{L}/u.test(seen) ? [capitalised(seen)] : [];
  });
  const text = told.join(" ");
  // A Line can be divided in the middle of a sentence, which leaves its second part with nobody to do it.
  const lacksSubject = line.continues && inFrame.length === 1 && MID_SENTENCE.test(line.text);
  const subject = lacksSubject && properName(film.characters.require(inFrame[0]).name);
  return {
    text: subject
      ? text.replace(/^(?:(?:and|but|then) )*(.)/i, (_, letter) => `${subject} ${letter.toLowerCase()}`)
      : text,
    isPartlyUnseen,
    missed: [...missed],
  };
}

/** A parenthetical, such as "to Ben", in plain prose and with nobody named who is out of frame. */
export function seenDirection(film: Film, parenthetical: string, inFrame: readonly CharacterId[]): string {
  const text = plainProse(film, parenthetical).replace(/\bfiltered\b/i, "sounding thin, as over a telephone");
  return unnamed(text, peopleIn(film, text), inFrame);
}

/** The rain and the crowd that a Scene opens with are still there in its later Shots, as long as they stay in its place. */
export function surroundingsOf(film: Film, { scene, setup, lines, location }: ShotSubjects, seen = ""): Surroundings {
  if (!setup.format) return { sounds: [], extras: "", weather: "" };
  const read = (some: readonly Line[]): ActionSentence[] =>
    some.filter((line) => line.kind === "action" && !line.title_card).flatMap((line) => scriptAction(film, line.id));
  const all = setup.location_id || lines.length === 0 ? [] : sceneLines(film, scene);
  const earlier = read(
    all.slice(0, all.indexOf(lines.at(-1)!)).filter((line) =>
      !line.skipped && !lines.includes(line) && !LEAVES_THE_PLACE.test(line.text)
    ),
  );
  const scripted = read(lines);
  const told = sentencesOf(untagged(seen)).map((sentence) => readSentence(film, sentence));
  // What is seen replaces the script's deeds, but not its weather, its crowd or what it says is heard.
  const own = seen ? [...told, ...scripted.filter(({ isOnlySound }) => isOnlySound)] : scripted;
  if (seen) earlier.push(...scripted);
  const isInside = scene.setting === "interior";
  // A place that has been given an Ambience needs no guess from its name.
  const ofPlace = location && !isInside && !ambienceOf(film, scene) ? bedsIn(location.name) : [];
  const beds = [...new Set([...[...earlier, ...own].flatMap(({ beds }) => beds), ...ofPlace])]
    .filter((bed, _, all) => bed !== "falling rain" || !all.includes("heavy rain"));
  const isTight = setup.size === "close" || setup.size === "insert";
  const crowd = isTight || own.some(({ crowd }) => crowd) ? undefined : earlier.find(({ crowd }) => crowd)?.crowd;
  const weather = beds.find((bed) => bed in WEATHER && !own.some(({ beds }) => beds.includes(bed)));
  const events = new Set(own.flatMap(({ sounds }) => sounds));
  if (events.has("running footsteps")) events.delete("footsteps");
  return {
    sounds: [...beds.map((bed) => isInside && bed in WEATHER ? `${bed} outside` : bed), ...events].slice(0, MAX_SOUNDS),
    extras: setup.extras ?? crowd ?? "",
    weather: weather && !isInside ? WEATHER[weather] : "",
  };
}
