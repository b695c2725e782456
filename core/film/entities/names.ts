/** How a name in a script, or in a call, is recognised as an Entity's. */
import type { Character } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import type { Location } from "../../model/location.ts";
import { memoized } from "../../model/memo.ts";

export interface Named {
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** What is left of a name without its case, dashes, commas and stops: `DR. O’HARA` and `Dr O'Hara` are one name. */
export function nameKey(name: string): string {
  return name.normalize("NFC").toUpperCase().replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"')
    .replace(/[\s.,\p{Pd}]+/gu, " ").trim() || name;
}

export function namesOf(entity: Named): string[] {
  return [entity.name, ...entity.aliases ?? []];
}

/** Entities by the key of each name and alias. A name wins over another's alias. */
export function byName<Entity extends Named>(entities: readonly Entity[]): Map<string, Entity> {
  return new Map([
    ...entities.flatMap((entity) => (entity.aliases ?? []).map((alias) => [nameKey(alias), entity] as const)),
    ...entities.map((entity) => [nameKey(entity.name), entity] as const),
  ]);
}

const charactersByName = memoized((film) => byName(film.characters.all()));
const locationsByName = memoized((film) => byName(film.locations.all()));

export function characterNamed(film: Film, name: string): Character | undefined {
  return charactersByName(film).get(nameKey(name));
}

export function locationNamed(film: Film, name: string): Location | undefined {
  return locationsByName(film).get(nameKey(name));
}

/** Aliases without repeats, and without the name itself. */
export function distinctAliases(name: string, aliases: readonly string[]): string[] {
  const distinct = new Map(aliases.map((alias) => [nameKey(alias), alias]));
  distinct.delete(nameKey(name));
  return [...distinct.values()];
}
