/** Works out who "he", "she" and "they" are, from who was last spoken of. */
import type { CharacterId } from "../../../model/ids.ts";
import { BODY, CROWD, PERSON } from "./nouns.ts";
import type { Figure } from "./presence.ts";
import { type Gender, genderOfWords } from "./script_people.ts";

/** Someone whom a pronoun could mean. With no `id`, they are no Character: "a waiter", "the crowd". */
interface Referent {
  readonly id?: CharacterId;
  readonly gender?: Gender | "they";
}

/** The people in a sentence, the one who leads it first. */
export interface Involved {
  readonly acting: readonly CharacterId[];
  readonly seen: readonly CharacterId[];
  /** It is about someone who is no Character. */
  readonly stranger: boolean;
}

export interface Referents {
  /** Someone has just spoken or been shown. */
  note(ids: readonly CharacterId[]): void;
  /** The Characters who were last spoken of, the latest first. */
  latest(): CharacterId[];
  /** Reads on by one sentence, whose figures are those who are there. */
  follow(sentence: string, figures: readonly Figure<CharacterId>[]): Involved;
}

const CLAUSE = "(?:^\\W*|[,;:–—-] ?|\\b(?:as|while|and|then|when|but|until|before|after|now|suddenly|finally|slowly) )";
const PRONOUNS = new RegExp(
  `\\b(?<subject>he|she)\\b(?!['’]d| (?:had|was|would|did)\\b)|${CLAUSE}(?<group>they|both|the two(?: of them)?(?= \\w+ )|everyone|everybody)\\b|` +
    `${CLAUSE}(?<owner>his|her) (?:[\\w-]+ )?${BODY}\\b|` +
    "(?<!\\b(?:of|about|for|like|hears?|calls?|without) )\\b(?<object>him|her(?= ?[.,;!–—-]|$| (?:an?|the|to|in|on|at|by|up|off|out|down|and|as|with|for|from|into|over|away|back to|go|\\w+ly)\\b))\\b|" +
    `\\b(?<part>his|her) (?:[\\w-]+ )?${BODY}\\b`,
  "gi",
);
const STRANGER = new RegExp(
  `^\\W*(?:(?:then|now|suddenly),? )?(?:(?:an?|the|another|one|two|three|several|some|his|her|\\S+['’]s) )(?:[\\w'’-]+,? ){0,3}?(?:(?<many>${CROWD}|${PERSON}s)|${PERSON})\\b`,
  "i",
);
/** "Dials." "Turns away, picks up the pen." */
const NO_SUBJECT =
  /^\W*(?:(?:then|and|now|finally|\w+ly),? )*(?:turns|looks|stops|takes|opens|closes|picks|puts|pulls|walks|goes|gets|sits|stands|nods|smiles|sees|stares|starts|moves|reaches|grabs|dials|waits|listens|sighs|shakes|runs|holds|finds|tries|hangs|comes|leans|watching|looking|staring|sitting|standing|walking|running|holding)\b/i;

/** @param earlier Those of the Scene before, for a Scene that opens on a pronoun. */
export function referents(
  genderOf: (id: CharacterId) => Gender | undefined,
  earlier: readonly CharacterId[],
  isThere: (id: CharacterId) => boolean,
): Referents {
  const referent = (id: CharacterId): Referent => ({ id, gender: genderOf(id) });
  let recent: Referent[] = [];
  const bring = (added: readonly Referent[]): void => {
    recent = [...added, ...recent.filter(({ id }) => id && !added.some((each) => each.id === id))];
  };
  const latest = (): CharacterId[] => recent.flatMap(({ id }) => id && isThere(id) ? id : []);

  function one(word: string, among: readonly Referent[]): Referent | undefined {
    const gender = /^h(?:e|im|is)$/i.test(word) ? "he" : "she";
    return among.find((each) => (each.gender ?? gender) === gender && (!each.id || isThere(each.id)));
  }

  function follow(sentence: string, figures: readonly Figure<CharacterId>[]): Involved {
    const opening = STRANGER.exec(sentence);
    const strange = opening && !figures.some(({ start }) => start < opening[0].length)
      ? { gender: opening.groups!.many ? "they" as const : genderOfWords(opening[0].split(" ").at(-1)!) }
      : undefined;
    const acting: Referent[] = strange ? [strange] : [];
    const seen: Referent[] = [];
    const known = recent.length > 0 ? recent : earlier.map(referent);
    const mentions = [...figures, ...[...sentence.matchAll(PRONOUNS)].map((match) => ({ start: match.index, match }))];
    if (NO_SUBJECT.test(sentence) && known.length > 0 && !figures.some(({ presence }) => presence === "acts")) {
      acting.push(known[0]);
    }

    for (const mention of mentions.sort((a, b) => a.start - b.start)) {
      if (!("match" in mention)) {
        (mention.presence === "acts" ? acting : seen).push(referent(mention.id));
        continue;
      }
      const { subject, group, owner, object, part } = mention.match.groups!;
      const here = [...acting, ...seen];
      if (group) {
        const many = here.length > 1 || [...here, known[0]].some((each) => each?.gender === "they");
        const all = known.filter(({ id }) => id && isThere(id)).slice(0, /^(?:both|the two)/i.test(group) ? 2 : 4);
        if (!many && all.length > 1) acting.push(...all);
      } else if (object) {
        const other = one(object, [
          ...seen,
          ...recent.filter(({ id }) => !id || !acting.some((each) => each.id === id)),
        ]);
        if (
          other &&
          !(acting.length > 0 &&
            /\b(?:behind|before|around|beside|with|of|to|toward) $/i.test(sentence.slice(0, mention.start)) &&
            one(object, acting))
        ) seen.push(other);
      } else {
        const meant = one(subject ?? owner ?? part, [...here, ...part ? recent : known]);
        if (meant) (part ? seen : acting).push(meant);
      }
    }
    bring([...acting, ...seen].filter((each, at, all) => all.findIndex(({ id }) => id === each.id) === at));
    const ids = (some: readonly Referent[]): CharacterId[] => [...new Set(some.flatMap(({ id }) => id ?? []))];
    return { acting: ids(acting), seen: ids(seen), stranger: acting.some(({ id }) => !id) };
  }

  return { note: (ids) => ids.length > 0 && bring(ids.map(referent)), latest, follow };
}
