/** Finds two cues that are one person: AARON and DR. AARON, or MARK and BRISTOW where the action says "Mark Bristow". */
import type { Character } from "../../../model/character.ts";
import type { CharacterId } from "../../../model/ids.ts";
import type { Line } from "../../../model/line.ts";
import { ownWords } from "./cues.ts";
import { AGE, NAMELESS } from "./nouns.ts";
import type { NamedText, Usage } from "./other_names.ts";

type Pair = readonly [CharacterId, CharacterId];

/** Two names this long that have the same letters are one name and a slip. */
const LONG_NAME = 6;

/**
 * Each Character's other cue. Two who answer each other are two people, and so are two of a family, which shows in a
 * name that fits several cues.
 * @param scenes The Lines of each Scene.
 */
export function doublesOf(
  characters: readonly Character[],
  action: readonly NamedText[],
  scenes: readonly (readonly Line[])[],
  { isCommon }: Usage,
): Map<CharacterId, CharacterId> {
  const cues = characters.filter(({ name }) => !AGE.test(name)).map(({ id, name }) => ({ id, words: ownWords(name) }));
  const single = cues.filter(({ words }) => words.length === 1);
  const isName = new Set(single.flatMap(({ id, words }) => NAMELESS.test(words[0]) || isCommon(words[0]) ? [] : id));
  const withinAnother = single.flatMap(({ id, words: [word] }) =>
    cues.filter((other) =>
      other.id !== id && other.words.includes(word) && (isName.has(id) || other.words.length === 1)
    )
      .map((other): Pair => [id, other.id])
  );
  const mistyped = [...Map.groupBy(single, ({ words: [word] }) => word[0] + [...word].sort().join("")).values()]
    .flatMap(([a, b]): Pair[] => b && a.words[0].length >= LONG_NAME ? [[a.id, b.id]] : []);
  // Only where both are first named, since "gives Ben Cy's hat" has two names side by side as well.
  const met = new Set<CharacterId>();
  const sideBySide = action.flatMap(({ text, namings }) => {
    const fresh = namings.filter(({ id }) => isName.has(id) && !met.has(id) && met.add(id));
    return fresh.slice(1).flatMap(({ id, start }, at): Pair[] =>
      text.slice(fresh[at].end, start) === " " ? [[fresh[at].id, id]] : []
    );
  });
  const exchanges = new Set(scenes.flatMap((lines) => {
    const speakers = lines.flatMap(({ character_ids }) => character_ids);
    const turns = speakers.filter((id, at) => id !== speakers[at - 1]);
    return turns.slice(1).flatMap((id, at) => turns[at] === turns[at + 2] ? keyOf([turns[at], id]) : []);
  }));
  const pairs = [
    ...new Map([...withinAnother, ...mistyped, ...sideBySide].map((pair) => [keyOf(pair), pair])).values(),
  ];
  const isInOnePair = (id: CharacterId): boolean => pairs.filter((pair) => pair.includes(id)).length === 1;
  return new Map(
    pairs.filter((pair) => !exchanges.has(keyOf(pair)) && pair.every(isInOnePair))
      .flatMap(([a, b]): Pair[] => [[a, b], [b, a]]),
  );
}

function keyOf([a, b]: Pair): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}
