/** Names that the action uses for a Character, and that no cue has. */
import { isCapitals } from "../../../../media/screenplay/paragraph.ts";
import type { Character } from "../../../model/character.ts";
import type { CharacterId } from "../../../model/ids.ts";
import { type Name, type NameIndex, namingsIn } from "../../entities/namings.ts";
import { PERSON } from "./nouns.ts";

/** A capital in the middle of a sentence, which only a name has. */
const PROPER_NAME = /(?<=\p{Ll},? )\p{Lu}\p{Ll}{2,}/gu;
const SURNAME = /^ \p{Lu}[\p{L}-]{2,}/u;
const FIRST_NAME = /(?<!\p{L})(\p{Lu}{3,}) $/u;
const IS_A_PERSON = new RegExp(`^${PERSON}$`, "i");
const NO_NAME =
  /^(?:THE|AND|SHE|HER|HIS|BUT|YOUNG|OLD|LITTLE|BIG|MAJOR|GENERAL|COLONEL|LIEUTENANT|SHERIFF|CHIEF|PRESIDENT|SENATOR|PROFESSOR)$/;
/** A mistyped cue is a Character too, but speaks in this many times fewer Scenes than the real one. */
const FAR_LARGER = 5;
const TITLES = { he: ["Dr", "Mr"], she: ["Dr", "Mrs", "Ms", "Miss"] };

/**
 * "Rhi" for RHIANNON, "Marvin" for MARV, "Johnny" for the JOHNNY UTAH whose cue is UTAH, and a slip such as "Deridre".
 * The script must use the word as a name, and it must fit nobody else with a part of any size.
 */
export function nicknames(
  action: readonly string[],
  characters: readonly Character[],
  everyone: NameIndex<CharacterId>,
  scenesOf: (id: CharacterId) => number,
): Name<CharacterId>[] {
  const used = new Set(action.flatMap((text) => text.match(PROPER_NAME) ?? []).map((word) => word.toUpperCase()));
  const cues = characters.map(({ id, name }) => ({ id, cue: name.toUpperCase() }))
    .filter(({ cue }) => /^\p{L}+$/u.test(cue) && !IS_A_PERSON.test(cue));
  // Only in the capitals of an introduction, since the "Thomas" of Thomas Wayne need not be WAYNE.
  const introduced = action.flatMap((text) =>
    namingsIn(text, everyone).flatMap(({ id, start, end }) => {
      const first = FIRST_NAME.exec(text.slice(Math.max(0, start - 30), start))?.[1];
      return first && isCapitals(text.slice(start, end)) && cues.some((each) => each.id === id) ? [{ id, first }] : [];
    })
  );
  const isTaken = (word: string): boolean => everyone.get(word)?.some(({ words }) => words.length === 1) ?? false;
  return [...used].filter((word) => !isTaken(word) && !IS_A_PERSON.test(word) && !NO_NAME.test(word)).flatMap(
    (name) => {
      const fits = [
        ...cues.filter(({ cue }) => isFormOf(name, cue)),
        ...introduced.filter(({ first }) => first === name),
      ];
      const rivals = [...fits, ...everyone.get(name) ?? []].map(({ id }) => id);
      const best = fits.find(({ id }) =>
        rivals.every((other) => other === id || scenesOf(id) >= FAR_LARGER * Math.max(1, scenesOf(other)))
      );
      return best ? [{ id: best.id, name }] : [];
    },
  );
}

function isFormOf(word: string, cue: string): boolean {
  if (word[0] !== cue[0]) return false;
  if (word.length > cue.length) return cue.length > 3 && word.startsWith(cue) && word.length > cue.length + 1;
  if (word.length < cue.length) return cue.startsWith(word) && cue.length > word.length + 1;
  return cue.length > 5 && [...word].sort().join() === [...cue].sort().join();
}

/** "Dr. Surridge" for DELIA, if the script has called her DELIA SURRIDGE and nobody else would go by that. */
export function formalNames(
  texts: readonly string[],
  everyone: NameIndex<CharacterId>,
  genderOf: (id: CharacterId) => keyof typeof TITLES | undefined,
): Name<CharacterId>[] {
  const names = texts.flatMap((text) =>
    namingsIn(text, everyone).flatMap(({ id, end }) => {
      const [surname, gender] = [SURNAME.exec(text.slice(end, end + 40))?.[0].toUpperCase(), genderOf(id)];
      return surname ? (gender ? TITLES[gender] : ["Dr"]).map((title) => ({ id, name: title + surname })) : [];
    })
  );
  return [...Map.groupBy(names, ({ name }) => name).values()]
    .flatMap(([first, ...others]) => others.every(({ id }) => id === first.id) ? first : []);
}
