/** Works out who "he", "she" and "they" are, from who was last spoken of. */
import type { CharacterId } from "../../../model/ids.ts";
import { leavingAt } from "./entrances.ts";
import { BODY, CROWD, FEMALE, MALE, PERSON, PLACE, THING } from "./nouns.ts";
import type { Figure, Presence } from "./presence.ts";
import { type Gender, genderOfWords, type ScriptPeople } from "./script_people.ts";

/** Someone whom a pronoun could mean. With no `id`, they are no Character: "a waiter", "the crowd". */
interface Referent {
  readonly id?: CharacterId;
  readonly gender?: Gender | "they";
}

/** The Characters in a sentence, the one who leads it first. */
export interface Involved {
  readonly acting: readonly CharacterId[];
  readonly seen: readonly CharacterId[];
}

/** Whom a Scene means if it opens on a pronoun. */
export interface Opening {
  /** For "he" or "she", the likeliest first. */
  readonly singly: readonly CharacterId[];
  readonly together: readonly CharacterId[];
}

export interface Referents {
  /** Someone has just spoken. */
  note(ids: readonly CharacterId[]): void;
  /** The Characters who were last spoken of and have not left since, the latest first. */
  latest(): CharacterId[];
  /** Reads on by one sentence. Its `figures` are those who are there, and `absent` the others whom it names. */
  follow(sentence: string, figures: readonly Figure<CharacterId>[], absent?: readonly Figure<CharacterId>[]): Involved;
}

const CLAUSE =
  "(?:^\\W*|[,;:–—-] ?|\\b(?:as|while|and|then|when|but|until|before|after|now|suddenly|finally|slowly|moment|beat|later|last|together|so) )";
const AFTER_OBJECT =
  " ?[.,;!–—-]|$| (?:an?|the|to|in|on|at|by|up|off|out|down|and|as|with|for|from|into|over|away|back to|go|" +
  "behind|against|through|across|around|towards?|onto|under|aside|inside|again|his|what|but|until|while|\\w+ly)\\b";
const PRONOUNS = new RegExp(
  [
    "\\b(?<subject>he|she)\\b(?!['’]d| (?:had|was|would|did|has (?:been|become)|\\w{2,}[^e\\W]ed)\\b)",
    `${CLAUSE}(?<group>they(?! (?:had|were)\\b)(?: all)?|both(?! (?:hands|arms|of (?!them)))|(?:the|all) (?:two|three|four)(?: of them| men| women| guys| boys| girls| friends)|the (?:two|three|four)(?= (?!of |other |young |old )\\w*[^s\\W](?:[.,]| (?!\\w+s\\b)))|the (?:pair|couple|trio)(?= (?!of )\\w+[ .,])|their(?= (?:eyes|faces|hands|lips|heads|bodies)))\\b`,
    `${CLAUSE}(?<owner>his|her) (?:[\\w-]+ )?${BODY}\\b`,
    `^\\W*(?:but |and )?(?<belonging>his|her) (?!(?:[\\w-]+ )?(?:${PERSON}s?|${THING}|${PLACE}|voice|car|house|room|name)\\b)`,
    `(?<!\\b(?:of|about|for|like|hears?|calls?|without|not|never|n't \\w+) )\\b(?<object>him|her(?=${AFTER_OBJECT}))\\b`,
    `\\b(?<part>his|her) (?:[\\w-]+ )?${BODY}\\b`,
  ].join("|"),
  "gi",
);
const STRANGER = new RegExp(
  "^\\W*(?:(?:then|now|again|meanwhile|just then|nearby|as|\\w+ly),? )?" +
    "(?:(?:an?|the|another|one|two|three|several|some|his|her|(?!s?he\\b)\\S+['’]s) (?:[\\w'’-]+,? ){0,3}?)?" +
    `(?:(?<many>${CROWD}|${PERSON}s)|${PERSON}|\\w{4,}(?:man|ist)(?= \\w+s\\b))\\b`,
  "i",
);
/** "Nearby Artoo watches", "LEGS, a toy, steps up": a name that no Character has. */
const NAMED_STRANGER =
  /^(?:\p{Lu}\p{Ll}+,? \p{Lu}\p{Ll}+(?= \p{Ll}+s\b)|\p{Lu}{2,}(?: \p{Lu}{2,})?(?=, (?:an?|the|\d)))/u;
const SOMEONE_NEW = /^\W*an? (?:[\w-]+,? ){1,4}\w+s\b.*\b(?:his|her)\b/i;
const ENDS_ON_A_CROWD = new RegExp(`\\b${CROWD}\\W*$`, "i");
const FINDS_SOMEONE = new RegExp(
  `\\b(?:find|see|reveal|spot|notic|discover)\\w* an? (?:[\\w-]+,? ){0,3}?(?<who>${PERSON})\\b`,
  "i",
);
const CAPITALISED = /\b\p{Lu}\p{L}{2,}(?![\p{L}'’])/gu;
const GIVEN_AN_AGE = /\b(?<who>\p{Lu}{3,})(?:, | \()(?:early |mid[- ]?|late )?\d\d?(?:['’]?s)?[,.)]/u;
const DESCRIBED = new RegExp(`\\b(?:an?|the) (?:[\\w-]+,? ){0,2}?(?<who>${MALE}|${FEMALE})\\b(?!['’])`, "i");
const MANY_THINGS = new RegExp(
  `\\b(?:(?:the|his|her|two|three|four|several|some|of) (?:\\w+ )?\\w{2,}[^s\\W]s|${CROWD})\\b`,
  "i",
);
const MANY_PEOPLE = new RegExp(`\\b${CROWD}\\b|^(?:the|two|three) \\w+ers\\b`, "i");
/** "Dials." "Turns away, picks up the pen." */
const NO_SUBJECT = new RegExp(
  "^\\W*(?:(?:as|then|and|now|finally|\\w+ly),? )*(?:turns|looks|stops|takes|opens|closes|picks|puts|pulls|walks|goes|gets|sits|" +
    "stands|nods|smiles|sees|stares|starts|moves|reaches|grabs|dials|waits|listens|sighs|shakes|runs|holds|finds|tries|hangs|" +
    "(?<=^\\W+and )\\w+s|comes|leans|watching|looking|staring|sitting|standing|walking|running|holding|is about|begins to|" +
    "(?!(?:this|his|its|as|is|was|has|does|perhaps|across|towards|plus|yes|\\w+ss) )\\w+s(?= (?:the|an?|his|her|him|it|them|himself|herself)\\b))\\b(?! (?:like|as if|as though))",
  "i",
);
/** In "shuts the door behind him" and "takes it with her" the pronoun is whoever acts. */
const REFLEXIVE =
  /\b(?:behind|before|around|beside|(?:tak|bring|carr|drag|pull)\w+ .*(?:with|to|toward)|(?:clos|shut|lock|slam|drag|pull)\w+ .*after) $/i;
/** Someone who is named like this is there after all if the next sentence goes on with "he" or "she". */
const MAY_BE_THERE: readonly Presence[] = ["owner", "near", "unsure"];
/** A pronoun reaches no further back than this many people. */
const REACH = 3;

export function referents(
  { genderOf, isName }: Pick<ScriptPeople, "genderOf" | "isName">,
  opening: Opening,
  isThere: (id: CharacterId) => boolean,
): Referents {
  /** Someone of unknown gender who has been called "he" in this Scene is not its next "she". */
  const learnt = new Map<CharacterId, Gender>();
  const referent = (id: CharacterId): Referent => ({ id, gender: genderOf(id) ?? learnt.get(id) });
  let recent: Referent[] = [];
  /** Whom a pronoun means if none of those will do: at first the Scene's opening, then "Ada's room. She is asleep." */
  let spare = opening.singly.map(referent);
  /** After "The truck skids", "Hits the wall" is nobody's deed. */
  let wasOfAThing = false;
  /** After "Ben waits for his bags", "they" brings nobody in to join him. */
  let sawManyThings = false;
  /** Whom a sentence means that goes on with "...who". */
  let lastNamed: Referent | undefined;
  /** Those of the last sentence, who are the next "they" if there were several. */
  let together: CharacterId[] = [];
  const left = new Set<CharacterId>();
  const latest = (): CharacterId[] => idsOf(recent).filter((id) => isThere(id) && !left.has(id));

  /** Someone who is no Character is forgotten as soon as anyone else is spoken of. */
  function bring(added: readonly Referent[]): void {
    for (const id of idsOf(added)) left.delete(id);
    if (added.length > 0) recent = [...added, ...recent.filter(({ id }) => id)].filter(isFirstOfItsId);
  }

  function note(ids: readonly CharacterId[]): void {
    bring(ids.map(referent));
    if (ids.some((id) => !together.includes(id))) together = [];
    if (ids.length > 0) [spare, wasOfAThing] = [[], false];
  }

  function one(word: string, among: readonly Referent[]): Referent | undefined {
    const gender = /^h(?:e|im|is)$/i.test(word) ? "he" : "she";
    const fits = among.filter(isFirstOfItsId).slice(0, REACH)
      .filter((each) => (each.gender ?? gender) === gender && (!each.id || isThere(each.id)));
    // Most small parts whose gender is never told are men's.
    return gender === "she" && fits[0]?.id && fits.find((each) => each.gender) || fits[0];
  }

  function several(words: string, here: readonly Referent[]): Referent[] {
    if (here.length > 1 || [...here, recent[0]].some((each) => each?.gender === "they")) return [];
    if (/^\W*(?:\w+ )?they$/i.test(words) && together.length > 1 && idsOf(here).every((id) => together.includes(id))) {
      return together.map(referent);
    }
    const count = /both|two|pair|couple/i.test(words) ? 2 : /four/i.test(words) ? 4 : REACH;
    const known = [...new Set([...idsOf(here), ...latest()])];
    if (known.length === 1 && sawManyThings) return [];
    const all = known.length > 1 ? known : opening.together;
    return all.length > 1 && known.every((id) => all.includes(id)) ? all.slice(0, count).map(referent) : [];
  }

  function follow(
    sentence: string,
    figures: readonly Figure<CharacterId>[],
    absent: readonly Figure<CharacterId>[] = [],
  ): Involved {
    const acting = strangersIn(sentence, figures);
    // A Scene that opens on "A surfer looks over his shoulder" fetches nobody from the Scene before.
    if (recent.length + acting.length + figures.length === 0 && SOMEONE_NEW.test(sentence)) acting.push({});
    const seen: Referent[] = [];
    const known = recent.length > 0 ? recent : spare;
    const lacksSubject = acting.length === 0 && !wasOfAThing && NO_SUBJECT.test(sentence);
    if (lacksSubject && figures.every(({ presence }) => presence !== "acts")) {
      acting.push(...known.slice(0, 1));
    }

    if (lastNamed && /^\W*who\b/.test(sentence)) acting.push(lastNamed);

    const named = [...figures, ...absent];
    const silent = [...sentence.matchAll(CAPITALISED)]
      .filter(({ 0: word, index }) =>
        isName(word) && !named.some(({ start, end }) => index >= start - word.length - 1 && index < end)
      )
      .map(({ index }) => ({ start: index, id: undefined, presence: index === 0 ? "acts" : "seen" }));
    const pronouns = [...sentence.matchAll(PRONOUNS)].map((match) => ({ start: match.index, match }));
    const mentions = [...figures, ...silent, ...pronouns];
    for (const mention of mentions.sort((a, b) => a.start - b.start)) {
      if (!("match" in mention)) {
        (mention.presence === "acts" ? acting : seen).push(mention.id ? referent(mention.id) : {});
        continue;
      }
      const { subject, group, owner, belonging, object, part } = mention.match.groups!;
      const here = [...acting, ...seen];
      const doer = acting.slice(-1);
      const meansThings = here.length === 0 && MANY_THINGS.test(sentence.slice(0, mention.start));
      if (group) acting.push(...meansThings ? [] : several(group, here));
      else if (!object) {
        const word = subject ?? owner ?? belonging ?? part;
        // In "He leads Ben in" he is not Ben.
        const next = subject && figures.find(({ start }) => start > mention.start);
        const led = next && next.presence === "seen" &&
          !/[,;–—-]| (?:as|and) /.test(sentence.slice(mention.start, next.start));
        const last = one(word, [...here, ...recent].filter(({ id }) => !led || id !== next.id));
        // In "As he falls, Ben fires" nobody need be fetched from the Scene before.
        const looksAhead = /^\W*(?:as|when|before) $/i.test(sentence.slice(0, mention.start)) && figures.length > 0;
        const isOpen = !part && !belonging && here.length === 0 && !looksAhead;
        const meant = isOpen && (!last || (last.id && !last.gender)) ? one(word, spare) ?? last : last;
        if (meant?.id && subject) learnt.set(meant.id, /^he$/i.test(subject) ? "he" : "she");
        if (meant) (part ? seen : acting).push(meant.id ? referent(meant.id) : meant);
      } else if (!REFLEXIVE.test(sentence.slice(0, mention.start)) || !one(object, doer)) {
        const meant = one(object, [...here, ...recent].filter(({ id }) => doer.length === 0 || id !== doer[0].id));
        if (meant) seen.push(meant);
      }
    }
    const all = [...acting, ...seen];
    lastNamed = all.at(-1);
    sawManyThings = MANY_THINGS.test(sentence);
    wasOfAThing = all.length === 0 && /^\W*(?:the|an?) /i.test(sentence);
    const isOfMany = all.length === 0 && (recent.length > 0 ? MANY_THINGS : MANY_PEOPLE).test(sentence);
    bring(isOfMany ? [{ gender: "they" }] : all);
    together = idsOf(all);
    if (together.length === 1 && ENDS_ON_A_CROWD.test(sentence)) recent.unshift({ gender: "they" });
    const exit = acting.length > 0 ? leavingAt(sentence) : -1;
    for (const id of exit < 0 ? [] : idsOf(acting)) {
      if (!figures.some((figure) => figure.id === id && figure.start > exit)) left.add(id);
    }
    // With no Character in it, "The soldiers lift the old man" leaves him as the next "he".
    const found = FINDS_SOMEONE.exec(sentence) ?? (all.length === 0 ? GIVEN_AN_AGE.exec(sentence) : null) ??
      (absent.length === 0 && all.every(({ gender, id }) => !id && gender === "they")
        ? DESCRIBED.exec(sentence)
        : null);
    if (found && !figures.some(({ end }) => end > found.index && end <= found.index + found[0].length + 20)) {
      bring([{ gender: genderOfWords(found.groups!.who) }]);
    }
    if (absent.length > 0 || all.some(({ gender }) => gender !== "they")) {
      spare = absent.flatMap(({ id, presence }) => MAY_BE_THERE.includes(presence) && genderOf(id) ? referent(id) : []);
    }
    return { acting: idsOf(acting), seen: idsOf(seen) };
  }

  return { note, latest, follow };
}

/** The one who is no Character that a sentence opens on, if it does. */
function strangersIn(sentence: string, figures: readonly Figure<CharacterId>[]): Referent[] {
  const found = STRANGER.exec(sentence) ?? NAMED_STRANGER.exec(sentence);
  // "SERGEANT J. T. SANBORN" is one man.
  const isNamed = ({ start }: Figure<CharacterId>): boolean =>
    /^.{0,2}(?:\p{Lu}\. ?|\p{Lu}+ )*$/u.test(sentence.slice(found![0].length, start));
  if (!found || figures.some(isNamed)) return [];
  return [{ gender: found.groups?.many ? "they" : genderOfWords(found[0].split(" ").at(-1)!) }];
}

function idsOf(referents: readonly Referent[]): CharacterId[] {
  return [...new Set(referents.flatMap(({ id }) => id ?? []))];
}

function isFirstOfItsId({ id }: Referent, at: number, all: readonly Referent[]): boolean {
  return all.findIndex((other) => other.id === id) === at;
}
