/** Names that the action uses for a Character, and that no cue has. */
import type { Character } from "../../../model/character.ts";
import type { CharacterId } from "../../../model/ids.ts";
import { type Name, type NameIndex, namingsIn } from "../../entities/namings.ts";

/** A capital in the middle of a sentence, which only a name has. */
const PROPER_NAME = /(?<=\p{Ll},? )\p{Lu}\p{Ll}{2,}/gu;
const SURNAME = /^ \p{Lu}[\p{L}-]{2,}/u;
const TITLES = { he: ["Dr", "Mr"], she: ["Dr", "Mrs", "Ms", "Miss"] };

/** "Rhi" for RHIANNON, if the script uses it as a name and it begins nobody else's. */
export function nicknames(
  action: readonly string[],
  characters: readonly Character[],
  everyone: NameIndex<CharacterId>,
): Name<CharacterId>[] {
  const used = new Set(action.flatMap((text) => text.match(PROPER_NAME) ?? []).map((word) => word.toUpperCase()));
  const oneWord = characters.filter(({ name }) => /^\p{L}+$/u.test(name));
  return [...used].filter((word) => !everyone.has(word) && !/^(?:THE|AND|SHE|HER|HIS|BUT)$/.test(word)).flatMap(
    (name) => {
      const owners = oneWord.filter((each) =>
        each.name.toUpperCase().startsWith(name) && each.name.length > name.length + 1
      );
      return owners.length === 1 ? [{ id: owners[0].id, name }] : [];
    },
  );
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
