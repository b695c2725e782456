/** Names that the action uses for a Character, and that no cue has. */
import { isCapitals } from "../../../../media/screenplay/paragraph.ts";
import type { Character } from "../../../model/character.ts";
import type { CharacterId } from "../../../model/ids.ts";
import type { Name, NameIndex, Naming } from "../../entities/namings.ts";
import { ownWords } from "./cues.ts";
import { PERSON, TITLE } from "./nouns.ts";

/** A Line of action or a heading, with the cues that are in it. */
export interface NamedText {
  readonly text: string;
  readonly namings: readonly Naming<CharacterId>[];
}

/** How the action uses its words, each of which is given in capitals. */
export interface Usage {
  /** The words that it writes as names. */
  readonly names: readonly string[];
  /** How often a word alone does something, as in "Tom waits". */
  deeds(word: string): number;
  /** Whether it is more of an ordinary word than a name, like the HEAVY of HEAVY DUTY. */
  isCommon(word: string): boolean;
}

/** A capital in the middle of a sentence, which only a name has. */
const PROPER_NAME = /\p{Lu}(?<=\p{Ll},? .)\p{Ll}{2,}/gu;
const DOES_ALONE =
  /\p{Lu}(?<!(?:\p{L}|\b(?:[Tt]he|[Aa]n?|[Hh]is|[Hh]er|\p{Lu}\p{L}*) ).)\p{L}{2,}(?= (?:\p{Ll}+|\p{Lu}+)[sS]\b)/gu;
const SURNAME = /^ \p{Lu}[\p{L}-]{2,}/u;
const FIRST_NAMES = /(?<!\p{L})(?:\p{Lu}\p{L}{2,} ){1,2}$/u;
const NO_NAME = new RegExp(`^(?:${PERSON}|${TITLE}|THE|AND|SHE|HER|HIS|BUT|THIS|THAT|THEN|YOUNG|OLD|LITTLE|BIG)$`, "i");
/** A mistyped cue is a Character too, but speaks in this many times fewer Scenes than the real one. */
const FAR_LARGER = 5;
/** A name that acts this often is no passing relative, as the "Thomas" of Thomas Wayne may be. */
const OFTEN = 4;
const TITLES = { he: ["Dr", "Mr"], she: ["Dr", "Mrs", "Ms", "Miss"] };

export function usageIn(action: readonly NamedText[]): Usage {
  const all = action.map(({ text }) => text).join("\n");
  const doers = Map.groupBy(all.match(DOES_ALONE) ?? [], (word) => word.toUpperCase());
  const plain = Map.groupBy(all.match(/(?<= )\p{Ll}{3,}/gu) ?? [], (word) => word);
  const deeds = (word: string): number => doers.get(word)?.length ?? 0;
  const isCommon = (word: string): boolean => 2 * (plain.get(word.toLowerCase())?.length ?? 0) > deeds(word);
  const names = [...new Set(all.match(PROPER_NAME))].map((word) => word.toUpperCase());
  return { names: names.filter((word) => !NO_NAME.test(word) && !isCommon(word)), deeds, isCommon };
}

/**
 * "Rhi" for RHIANNON, "Marvin" for MARV, "Tom" for VIETNAM TOM, "Johnny" for the JOHNNY UTAH whose cue is UTAH, and a
 * slip such as "Deridre". The script must use the word as a name, and it must fit nobody else with a part of any size.
 */
export function nicknames(
  action: readonly NamedText[],
  { names, deeds }: Usage,
  characters: readonly Character[],
  everyone: NameIndex<CharacterId>,
  scenesOf: (id: CharacterId) => number,
): Name<CharacterId>[] {
  const cues = characters.map(({ id, name }) => ({ id, cue: name.toUpperCase() }))
    .filter(({ cue }) => /^\p{L}+$/u.test(cue) && !NO_NAME.test(cue));
  const isCue = new Set(cues.map(({ id }) => id));
  const besideACue = action.flatMap(({ text, namings }) =>
    // In "hands Tom Ben's hat" Tom is no part of Ben's name.
    namings.filter(({ id, end }) => isCue.has(id) && !/['’]/.test(text[end] ?? "")).flatMap(({ id, start, end }) => {
      const isIntroduced = isCapitals(text.slice(start, end));
      const first = FIRST_NAMES.exec(text.slice(Math.max(0, start - 30), start))?.[0].trim().split(" ") ?? [];
      const last = SURNAME.exec(text.slice(end, end + 30))?.[0].trim() ?? [];
      return first.concat(last).filter((word) =>
        isCapitals(word) === isIntroduced &&
        (isIntroduced && word === first.at(-1) || deeds(word.toUpperCase()) >= OFTEN)
      ).map((word) => ({ id, word: word.toUpperCase() }));
    })
  );
  const inACue = characters.flatMap(({ id, name }) => ownWords(name).map((word) => ({ id, word })))
    .filter(({ word }) => deeds(word) > 0);
  const owners = Map.groupBy([...besideACue, ...inACue], ({ word }) => word);
  const isTaken = (word: string): boolean => everyone.get(word)?.some(({ words }) => words.length === 1) ?? false;
  return names.filter((word) => !isTaken(word)).flatMap((name) => {
    // The Navy never does anything, so it is not short for NAVIGATOR.
    const forms = cues.filter(({ cue }) => deeds(name) > 0 && isFormOf(name, cue));
    const fits = [
      ...forms,
      ...(forms.length > 0 ? inACue.filter(({ word }) => word === name) : owners.get(name)) ?? [],
    ];
    const wives = everyone.get("MRS")?.filter(({ words }) => words.includes(name)) ?? [];
    const rivals = [...fits, ...wives, ...everyone.get(name)?.filter(({ words }) => words[1] !== "S") ?? []]
      .map(({ id }) => id);
    const best = fits.find(({ id }) =>
      rivals.every((other) => other === id || scenesOf(id) >= FAR_LARGER * Math.max(1, scenesOf(other)))
    );
    return best ? [{ id: best.id, name }] : [];
  });
}

function isFormOf(word: string, cue: string): boolean {
  if (word[0] !== cue[0]) return false;
  if (word.length > cue.length) return cue.length > 3 && word.startsWith(cue) && word.length > cue.length + 1;
  if (word.length < cue.length) return cue.startsWith(word.replace(/(?<=...)Y$/, "")) && cue.length > word.length + 1;
  return cue.length > 5 && [...word].sort().join() === [...cue].sort().join();
}

/** "Dr. Surridge" for DELIA, if the script has called her DELIA SURRIDGE and nobody else would go by that. */
export function formalNames(
  texts: readonly NamedText[],
  genderOf: (id: CharacterId) => keyof typeof TITLES | undefined,
): Name<CharacterId>[] {
  const names = texts.flatMap(({ text, namings }) =>
    namings.flatMap(({ id, end }) => {
      const [surname, gender] = [SURNAME.exec(text.slice(end, end + 40))?.[0].toUpperCase(), genderOf(id)];
      return surname ? (gender ? TITLES[gender] : ["Dr"]).map((title) => ({ id, name: title + surname })) : [];
    })
  );
  return [...Map.groupBy(names, ({ name }) => name).values()]
    .flatMap(([first, ...others]) => others.every(({ id }) => id === first.id) ? first : []);
}
