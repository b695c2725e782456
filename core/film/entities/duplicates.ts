import { distance } from "fastest-levenshtein";
import { type Named, nameKey } from "./names.ts";

/** Words that tell two people or places apart, or that make a name too general to suggest anything. */
const DISTINGUISHING = /\d|^(?:FIRST|SECOND|THIRD|FOURTH|OTHER|MR|MRS|MS|MISS|[A-Z])$/;
const GENERAL = new Set(["MAN", "WOMAN", "BOY", "GIRL", "VOICE", "ROOM", "OFFICE", "STREET", "HOUSE", "CAR"]);

/**
 * Pairs whose names suggest one Entity typed two ways: they differ by accents or quotes, by one letter, or by one added
 * word (GRANDPIERRE and INSPECTOR GRANDPIERRE).
 */
export function likelyDuplicates<Entity extends Named>(
  entities: readonly Entity[],
  kind: "character" | "location",
): [Entity, Entity][] {
  const keyed = entities.map((entity) => ({ entity, key: looseKey(entity.name) }));
  const byKey = Map.groupBy(keyed, ({ key }) => key);
  // A slip of one letter leaves either the start or the end of a name alone, so only those need comparing.
  const neighbours = [
    ...Map.groupBy(keyed, ({ key }) => key.slice(0, 2)).values(),
    ...Map.groupBy(keyed, ({ key }) => key.slice(-2)).values(),
  ];
  const pairs = new Map<string, [Entity, Entity]>();
  const add = (a: Entity, b: Entity): unknown => pairs.set([a.name, b.name].sort().join("\n"), [a, b]);

  for (const group of neighbours) {
    group.sort((a, b) => a.key.localeCompare(b.key)).forEach((a, index) => {
      for (const b of group.slice(index + 1, index + 1 + NEAREST)) if (isSlip(a.key, b.key)) add(a.entity, b.entity);
    });
  }
  for (const { entity, key } of keyed) {
    const words = key.split(" ");
    // "HOTEL LOBBY" is a part of HOTEL, and "ADA'S MOTHER" is not ADA.
    words.forEach((word, at) => {
      const shorter = words.toSpliced(at, 1).join(" ");
      const isPart = at === words.length - 1 && kind === "location";
      if (isPart || DISTINGUISHING.test(word) || word.endsWith("'S") || GENERAL.has(shorter)) return;
      for (const other of byKey.get(shorter) ?? []) add(other.entity, entity);
    });
  }
  return [...pairs.values()];
}

/** How many alphabetical neighbours a name is compared with, which keeps a huge cast linear. */
const NEAREST = 30;

function looseKey(name: string): string {
  return nameKey(name).normalize("NFD").replace(/\p{M}|"|(?<!\p{L})'/gu, "").replace(/^THE /, "");
}

function isSlip(a: string, b: string): boolean {
  if (a.replaceAll(" ", "") === b.replaceAll(" ", "")) return true;
  if (Math.abs(a.length - b.length) > 1 || Math.max(a.length, b.length) < 5) return false;
  const differing = new Set(a.split(" ")).symmetricDifference(new Set(b.split(" ")));
  return distance(a, b) === 1 && ![...differing].some((word) => DISTINGUISHING.test(word));
}
