/** What a whole script tells of its Characters, which one Scene alone cannot: who is "she", and who is just "a man". */
import type { Character } from "../../../model/character.ts";
import type { Film } from "../../../model/film.ts";
import type { CharacterId } from "../../../model/ids.ts";
import type { Scene } from "../../../model/scene.ts";
import { characterNamed, namesOf } from "../../entities/names.ts";
import { type Name, nameIndex, type Naming, namingsIn } from "../../entities/namings.ts";
import { sceneLines, scenesInOrder } from "../../script_order.ts";
import { formalNames, nicknames } from "./other_names.ts";
import { FEMALE, MALE, PERSON } from "./nouns.ts";
import { isBodiless } from "./voices.ts";

export type Gender = "he" | "she";

export interface ScriptPeople {
  genderOf(id: CharacterId): Gender | undefined;
  /** Finds the Characters that a Scene's text names, by the names that they go by there. */
  finderFor(scene: Scene): (text: string) => Naming<CharacterId>[];
}

const IS_MALE = new RegExp(`\\b(?:${MALE}|male)\\b`, "i");
const IS_FEMALE = new RegExp(`\\b(?:${FEMALE}|female)\\b`, "i");
const NAMELESS = new RegExp(`(?:^|\\s)${PERSON}(?: ?#?\\d+)?$`, "i");
const OWN_PRONOUN =
  /\b(?:(?<he>he|his|himself)|she|herself|her(?= (?!(?:an?|the|to|in|on|at|by|up|off|out|down|and|as|with|for|from|into|over|away|back|go)\b)\w))\b/i;
const AFTER_ARTICLE = /\b(?:an?|the|another) $/i;
const A_NEW_ONE =
  /\b(?:an?|another|one|two|three|several|some|other|second|third|every|each|any)(?: [\w'-]+,?){0,2} $/i;
const AFTER_DETERMINER = /\b(?:an?|the|his|her|their|this|that)(?: [\w'-]+,?){0,2} $/i;
const AGE = /^(?:YOUNG(?:ER)?|OLD(?:ER)?|LITTLE|TEEN(?:AGE)?|ADULT|BABY) /i;
const NO_NAME_ALONE =
  /^(?:THE|AND|MRS?|MISS|YOUNG(?:ER)?|OLD(?:ER)?|LITTLE|BIG|FAT|TALL|FIRST|SECOND|THIRD|ONE|TWO|OTHER|ANOTHER|NEW|MALE|FEMALE|VOICE|BLACK|WHITE|RED|.{1,2}|.*\d.*)$/i;
/** Someone with a part in this many Scenes is the same person wherever they are named. */
const LEADING_SCENES = 5;
/** This many Scenes from one that MAJOR ANDERSON speaks in, "Anderson" is still he. */
const NEAR_SCENES = 4;

export function scriptPeople(film: Film): ScriptPeople {
  const characters = film.characters.all();
  const everyone = nameIndex(characters.flatMap((each) => namesOf(each).map((name) => ({ id: each.id, name }))));
  const scenes = scenesInOrder(film);
  const places = new Map(scenes.map(({ id }, at) => [id, at]));
  const tallies = new Map(
    characters.map(({ id }) => [id, { he: 0, she: 0, named: 0, common: 0, speaksIn: new Set<number>() }]),
  );

  scenes.forEach((scene, at) => {
    for (const { kind, text, character_ids } of sceneLines(film, scene)) {
      for (const id of character_ids) tallies.get(id)!.speaksIn.add(at);
      if (kind !== "action") continue;
      namingsIn(text, everyone).forEach(({ id, start, end }, index, all) => {
        const tally = tallies.get(id)!;
        tally.named++;
        if (AFTER_ARTICLE.test(text.slice(Math.max(0, start - 9), start))) tally.common++;
        // After a second name in a sentence, a pronoun could be either's.
        const leads = index === 0 || /[.!?] $/.test(text.slice(start - 2, start));
        const pronoun = leads ? OWN_PRONOUN.exec(text.slice(end, all[index + 1]?.start)) : null;
        if (pronoun) tally[pronoun.groups!.he ? "he" : "she"]++;
      });
    }
  });

  const genders = new Map(characters.map((character) => {
    const older = namingsIn(character.name.replace(AGE, ""), everyone)[0]?.id;
    const { he, she } = tallies.get(AGE.test(character.name) && older || character.id)!;
    return [character.id, statedGender(character) ?? (he > 1.5 * she ? "he" : she > 1.5 * he ? "she" : undefined)];
  }));

  /** A WAITER or a COP: the next one that the script names need not be the same. */
  const isRole = (id: CharacterId): boolean => {
    const { named, common } = tallies.get(id)!;
    return NAMELESS.test(film.characters.require(id).name) || common > named / 3;
  };

  const action = scenes.flatMap((scene) =>
    sceneLines(film, scene).flatMap(({ kind, text }) => kind === "action" ? text : [])
  );
  const otherNames = nameIndex([
    ...nicknames(action, characters, everyone, (id) => tallies.get(id)!.speaksIn.size),
    ...formalNames([...action, ...scenes.map(({ heading }) => heading)], everyone, (id) => genders.get(id)),
  ]);
  const speakers = scenes.map((scene) => [...new Set(sceneLines(film, scene).flatMap((line) => line.character_ids))]);
  const speakersIn = (first: number, last: number): Character[] =>
    [...new Set(speakers.slice(Math.max(0, first), last + 1).flat())].map((id) => film.characters.require(id)).filter((
      { name },
    ) => !isBodiless(name));

  function finderFor(scene: Scene): (text: string) => Naming<CharacterId>[] {
    const at = places.get(scene.id)!;
    // "Mara" is the YOUNG MARA who speaks here, but "Harvey" is not the REAL HARVEY if the film has a HARVEY.
    const isOwn = ({ id, name }: Name<CharacterId>): boolean =>
      (characterNamed(film, name)?.id ?? id) === id || AGE.test(film.characters.require(id).name);
    const here = nameIndex(localNames(speakersIn(at, at), isRole).filter(isOwn));
    const near = nameIndex(
      localNames(speakersIn(at - NEAR_SCENES, at + NEAR_SCENES).filter(({ id }) => !isRole(id)), isRole),
    );
    const isMeant = (text: string, { id, start, end }: Naming<CharacterId>): boolean => {
      const before = text.slice(Math.max(0, start - 40), start);
      const { speaksIn } = tallies.get(id)!;
      if (speaksIn.has(at)) {
        const word = text.slice(start, end);
        if (!/^[\p{Ll} ]+$/u.test(word)) return true;
        return AFTER_DETERMINER.test(before) && !isAnother(film.characters.require(id).name, before, word);
      }
      if (speaksIn.size === 0 || !isRole(id)) return true;
      if (A_NEW_ONE.test(before)) return speaksIn.has(at + 1) && !speaksIn.has(at - 1);
      const isLead = speaksIn.size >= LEADING_SCENES && !NAMELESS.test(text.slice(start, end));
      const wasHere = (other: number): boolean =>
        Math.abs(other - at) <= 3 * NEAR_SCENES && scenes[other].location_id === scene.location_id;
      return isLead || [-2, -1, 1].some((step) => speaksIn.has(at + step)) || [...speaksIn].some(wasHere);
    };
    return (text) => namingsIn(text, here, everyone, near, otherNames).filter((naming) => isMeant(text, naming));
  }

  return { genderOf: (id) => genders.get(id), finderFor };
}

/** "A short man" is not the NERVOUS MAN. */
function isAnother(cue: string, before: string, noun: string): boolean {
  const described = /\ban? ((?:[\w-]+,? ){1,2})$/i.exec(before)?.[1].toUpperCase();
  const own = cue.toUpperCase().replace(/^THE /, "").split(noun.toUpperCase())[0].trim();
  return described !== undefined && own !== "" && !own.split(" ").some((word) => described.includes(word));
}

export function genderOfWords(words: string): Gender | undefined {
  return IS_FEMALE.test(words) ? "she" : IS_MALE.test(words) ? "he" : undefined;
}

function statedGender({ name, identity }: Character): Gender | undefined {
  return genderOfWords(identity.gender ?? "") ?? genderOfWords(name.replace(/^.*'S /i, ""));
}

/** In a Scene where COACH HARVEY speaks he is also "Harvey" and "the Coach", and a DOCTOR is "the doctor". */
function localNames(speakers: readonly Character[], isRole: (id: CharacterId) => boolean): Name<CharacterId>[] {
  const whole = speakers.flatMap((each) =>
    namesOf(each).map((name) => ({ id: each.id, name, anyCase: isRole(each.id) }))
  );
  const parts = speakers.flatMap(({ id, name }) => {
    // BEN'S MOTHER is not Ben, MRS. HALE is not Hale, and a MAN AT THE BAR is no bar.
    const words = name.replace(/^.*'S |^MRS\b.*| (?:AT|IN|ON|WITH|OF|FROM) .*/gi, "").split(/[\s.]+/);
    const own = isRole(id) ? words.filter((word) => !NO_NAME_ALONE.test(word)).slice(-1) : words;
    return own.filter((word) => word && word !== name && !NO_NAME_ALONE.test(word))
      .map((word) => ({ id, name: word, anyCase: NAMELESS.test(word) }));
  });
  const all = [...whole, ...parts];
  const isShared = ({ id, name }: Name<CharacterId>): boolean =>
    all.some((other) => other.id !== id && other.name.toUpperCase() === name.toUpperCase());
  return [...whole, ...parts.filter((part) => !isShared(part))];
}
