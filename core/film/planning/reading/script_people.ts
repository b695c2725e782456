/** What a whole script tells of its Characters, which one Scene alone cannot: who is "she", and who is just "a man". */
import type { Character } from "../../../model/character.ts";
import type { Film } from "../../../model/film.ts";
import type { CharacterId } from "../../../model/ids.ts";
import type { Scene } from "../../../model/scene.ts";
import { characterNamed, namesOf } from "../../entities/names.ts";
import { type Name, nameIndex, type Naming, namingsIn } from "../../entities/namings.ts";
import { sceneLines, scenesInOrder } from "../../script_order.ts";
import { isBodiless, isNobody } from "./cues.ts";
import { doublesOf } from "./doubles.ts";
import { AGE, CROWD, FEMALE, MALE, NAMELESS } from "./nouns.ts";
import { formalNames, type NamedText, nicknames, type Usage, usageIn } from "./other_names.ts";

export type Gender = "he" | "she";

export interface ScriptPeople {
  genderOf(id: CharacterId): Gender | undefined;
  /** Whether a word is the name of someone who does things in the script, as a dog that never speaks may. */
  isName(word: string): boolean;
  /** Whether its speeches are only heard, unless the action shows it. */
  isBodiless(id: CharacterId): boolean;
  /** Finds the Characters that a Scene's text names, by the names that they go by there. */
  finderFor(scene: Scene): (text: string) => Naming<CharacterId>[];
}

const IS_MALE = new RegExp(`\\b(?:${MALE}|male)\\b`, "i");
const IS_FEMALE = new RegExp(`\\b(?:${FEMALE}|female)\\b`, "i");
/** The soldiers of the action are seldom just those who spoke as SOLDIERS, and a crowd needs no face. */
const IS_A_CROWD = new RegExp(`(?:^| )${CROWD}$`, "i");
const OWN_PRONOUN =
  /\b(?:(?<he>he|his|himself)|she|herself|her(?= (?!(?:an?|the|to|in|on|at|by|up|off|out|down|and|as|with|for|from|into|over|away|back|go)\b)\w))\b/i;
const AFTER_ARTICLE = /\b(?:an?|the|another) $/i;
const A_NEW_ONE =
  /\b(?:an?|another|one|two|three|several|some|other|second|third|every|each|any)(?: [\w'-]+,?){0,2} $/i;
const AFTER_DETERMINER = /\b(?:an?|the|his|her|their|this|that)(?: [\w'-]+,?){0,2} $/i;
/** Such a cue is more often a slip than a name, so the word means its Character only where that speaks. */
const SMALL_WORD = /^(?:\p{sc=Latin}|IT|HE|SHE|WE)$/iu;
const NO_NAME_ALONE =
  /^(?:THE|AND|MRS?|MISS|YOUNG(?:ER)?|OLD(?:ER)?|LITTLE|BIG|FAT|TALL|FIRST|SECOND|THIRD|ONE|TWO|OTHER|ANOTHER|NEW|MALE|FEMALE|VOICE|BLACK|WHITE|RED|.{1,2}|.*\d.*)$/i;
/** Someone with a part in this many Scenes is the same person wherever they are named. */
const LEADING_SCENES = 5;
/** This many Scenes from one that MAJOR ANDERSON speaks in, "Anderson" is still he. */
const NEAR_SCENES = 4;

export function scriptPeople(film: Film): ScriptPeople {
  const characters = film.characters.all();
  const everyone = nameIndex(
    characters.flatMap((each) => namesOf(each).map((name) => ({ id: each.id, name })))
      .filter(({ name }) => !isNobody(name) && !SMALL_WORD.test(name)),
  );
  const scenes = scenesInOrder(film);
  const lines = scenes.map((scene) => sceneLines(film, scene));
  const named = (text: string): NamedText => ({ text, namings: namingsIn(text, everyone) });
  const action = lines.flat().flatMap(({ kind, text }) => kind === "action" ? named(text) : []);
  const places = new Map(scenes.map(({ id }, at) => [id, at]));
  const tallies = new Map(
    characters.map(({ id }) => [id, { he: 0, she: 0, named: 0, common: 0, speaksIn: new Set<number>() }]),
  );

  const speakers = lines.map((own) => [...new Set(own.flatMap((line) => line.character_ids))]);
  speakers.forEach((ids, at) => ids.forEach((id) => tallies.get(id)!.speaksIn.add(at)));
  for (const { text, namings } of action) {
    namings.forEach(({ id, start, end }, index, all) => {
      const tally = tallies.get(id)!;
      tally.named++;
      if (AFTER_ARTICLE.test(text.slice(Math.max(0, start - 9), start))) tally.common++;
      // After a second name in a sentence, a pronoun could be either's.
      const leads = index === 0 || /[.!?] $/.test(text.slice(start - 2, start));
      const pronoun = leads ? OWN_PRONOUN.exec(text.slice(end, all[index + 1]?.start)) : null;
      // One in the next sentence is as often someone else's: "Ada darts left. He misses."
      if (pronoun) {
        tally[pronoun.groups!.he ? "he" : "she"] += /[.!?] /.test(pronoun.input.slice(0, pronoun.index)) ? 1 : 3;
      }
    });
  }

  const genders = new Map(characters.map((character) => {
    const older = namingsIn(character.name.replace(AGE, ""), everyone)[0]?.id;
    const { he, she } = tallies.get(AGE.test(character.name) && older || character.id)!;
    return [character.id, statedGender(character) ?? commoner(he, she)];
  }));

  /** A WAITER or a COP: the next one that the script names need not be the same. */
  const isRole = (id: CharacterId): boolean => {
    const { named, common } = tallies.get(id)!;
    return NAMELESS.test(film.characters.require(id).name) || common > named / 3;
  };

  const scenesOf = (id: CharacterId): number => tallies.get(id)!.speaksIn.size;
  const usage = usageIn(action);
  const doers = new Set(usage.names.filter((name) => usage.deeds(name) > 1));
  const otherNames = nameIndex([
    ...nicknames(action, usage, characters, everyone, scenesOf),
    ...formalNames([...action, ...scenes.map(({ heading }) => named(heading))], (id) => genders.get(id)),
  ]);
  const doubles = doublesOf(characters, action, lines, usage);
  const bodiless = new Set(characters.flatMap(({ id, name }) => isBodiless(name, scenesOf(id)) ? id : []));
  const speakersIn = (first: number, last: number): Character[] =>
    [...new Set(speakers.slice(Math.max(0, first), last + 1).flat())].filter((id) => !bodiless.has(id))
      .map((id) => film.characters.require(id));

  /** Of one person's two cues, the one that speaks in this Scene, or else the more usual. */
  function usualCue(id: CharacterId, at: number): CharacterId {
    const other = doubles.get(id);
    if (!other || new Set([genders.get(id), genders.get(other), undefined]).size > 2) return id;
    const weight = (cue: CharacterId): number => scenesOf(cue) + (speakers[at].includes(cue) ? scenes.length : 0);
    return (weight(other) - weight(id) || id.localeCompare(other)) > 0 ? other : id;
  }

  function finderFor(scene: Scene): (text: string) => Naming<CharacterId>[] {
    const at = places.get(scene.id)!;
    // "Mara" is the YOUNG MARA who speaks here, but "Harvey" is not the REAL HARVEY if HARVEY is the larger part.
    const isOwn = ({ id, name }: Name<CharacterId>): boolean => {
      const other = characterNamed(film, name)?.id ?? id;
      return other === id || AGE.test(film.characters.require(id).name) ||
        (scenesOf(other) <= scenesOf(id) && !speakers[at].includes(other));
    };
    const here = nameIndex(localNames(speakersIn(at, at), isRole, usage).filter(isOwn));
    const near = nameIndex(
      localNames(speakersIn(at - NEAR_SCENES, at + NEAR_SCENES).filter(({ id }) => !isRole(id)), isRole, usage),
    );
    const isMeant = (text: string, { id, start, end }: Naming<CharacterId>): boolean => {
      const before = text.slice(Math.max(0, start - 40), start);
      const { speaksIn } = tallies.get(id)!;
      if (IS_A_CROWD.test(text.slice(start, end))) return false;
      if (speaksIn.has(at)) {
        const word = text.slice(start, end);
        if (SMALL_WORD.test(word)) return /^(?:'s| \p{Ll}+s)\b/u.test(text.slice(end)) && scenesOf(id) > 1;
        if (!/^[\p{Ll} ]+$/u.test(word)) return true;
        return AFTER_DETERMINER.test(before) && !isAnother(film.characters.require(id).name, before, word);
      }
      if (SMALL_WORD.test(text.slice(start, end))) return false;
      if (speaksIn.size === 0 || !isRole(id)) return true;
      const { name } = film.characters.require(id);
      if (/\bthe $/i.test(before) && text.slice(start, end) === name && /^\S+ \D+$/.test(name) && !AGE.test(name)) {
        return true;
      }
      if (A_NEW_ONE.test(before)) return speaksIn.has(at + 1) && !speaksIn.has(at - 1);
      const isLead = speaksIn.size >= LEADING_SCENES && !NAMELESS.test(text.slice(start, end));
      const wasHere = (other: number): boolean =>
        Math.abs(other - at) <= 3 * NEAR_SCENES && scenes[other].location_id === scene.location_id;
      return isLead || [-2, -1, 1].some((step) => speaksIn.has(at + step)) || [...speaksIn].some(wasHere);
    };
    return (text) =>
      namingsIn(text, here, everyone, otherNames, near).map((naming) => ({ ...naming, id: usualCue(naming.id, at) }))
        .filter((naming) => isMeant(text, naming));
  }

  return {
    genderOf: (id) => genders.get(id),
    isName: (word) => doers.has(word.toUpperCase()),
    isBodiless: (id) => bodiless.has(id),
    finderFor,
  };
}

/** "A short man" is not the NERVOUS MAN. */
function isAnother(cue: string, before: string, noun: string): boolean {
  const described = /\ban? ((?:[\w-]+,? ){1,2})$/i.exec(before)?.[1].toUpperCase();
  const own = cue.toUpperCase().replace(/^THE /, "").split(noun.toUpperCase())[0].trim();
  return described !== undefined && own !== "" && !own.split(" ").some((word) => described.includes(word));
}

function commoner(he: number, she: number): Gender | undefined {
  return he > 1.5 * she + 1 ? "he" : she > 1.5 * he + 1 ? "she" : undefined;
}

export function genderOfWords(words: string): Gender | undefined {
  return IS_FEMALE.test(words) ? "she" : IS_MALE.test(words) ? "he" : undefined;
}

function statedGender({ name, identity }: Character): Gender | undefined {
  return genderOfWords(identity.gender ?? "") ?? genderOfWords(name.replace(/^.*'S /i, ""));
}

/** In a Scene where COACH HARVEY speaks he is also "Harvey" and "the Coach", and a DOCTOR is "the doctor". */
function localNames(
  speakers: readonly Character[],
  isRole: (id: CharacterId) => boolean,
  { isCommon, deeds }: Usage,
): Name<CharacterId>[] {
  // The CNN of CNN ANCHOR is no name, though it is no ordinary word either.
  const isName = (word: string): boolean => !isCommon(word) && (/[AEIOUY\P{ASCII}]/u.test(word) || deeds(word) > 0);
  const whole = speakers.flatMap((each) =>
    namesOf(each).map((name) => ({ id: each.id, name, anyCase: isRole(each.id) }))
  );
  const parts = speakers.flatMap(({ id, name }) => {
    // BEN'S MOTHER is not Ben, MRS. HALE is not Hale, and a MAN AT THE BAR is no bar.
    const words = name.replace(/^.*'S |^MRS\b.*| (?:AT|IN|ON|WITH|OF|FROM) .*/gi, "").split(/[\s.]+/);
    const own = isRole(id)
      ? words.filter((word) => !NO_NAME_ALONE.test(word)).slice(-1)
      : words.filter((word) => NAMELESS.test(word) || isName(word.toUpperCase()));
    return own.filter((word) => word && word !== name && !NO_NAME_ALONE.test(word))
      .map((word) => ({ id, name: word, anyCase: NAMELESS.test(word) }));
  });
  const all = [...whole, ...parts];
  const isShared = ({ id, name }: Name<CharacterId>): boolean =>
    all.some((other) => other.id !== id && other.name.toUpperCase() === name.toUpperCase());
  return [...whole, ...parts.filter((part) => !isShared(part))];
}
