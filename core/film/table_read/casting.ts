import { isWomansVoice, type Voice, VOICES } from "../../../media/speech/voices.ts";
import type { Character } from "../../model/character.ts";
import type { Film } from "../../model/film.ts";
import { type CharacterId, compareIds } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Transaction } from "../../model/transaction.ts";
import { isSpoken } from "../performance/auto_place.ts";
import { genderOfWords, scriptPeople } from "../planning/reading/script_people.ts";
import { productionScenes, sceneLines } from "../script_order.ts";

export type Cast = ReadonlyMap<CharacterId, Voice>;

/**
 * A voice for everyone who speaks. Those who have one keep it, unless it was a guess that their gender has since
 * contradicted. The others are cast from the largest part down, so the leads get the best voices. When the voices run
 * out, one is shared by people who never meet.
 */
export const castOf: (film: Film) => Cast = memoized((film) => {
  const parts = new Map<CharacterId, { lines: number; meets: Set<CharacterId> }>();
  for (const scene of productionScenes(film)) {
    const speakers = sceneLines(film, scene).filter(isSpoken).flatMap((line) => line.character_ids);
    for (const id of speakers) {
      const { lines = 0, meets = new Set<CharacterId>() } = parts.get(id) ?? {};
      parts.set(id, { lines: lines + 1, meets });
    }
    const present = new Set(speakers);
    for (const id of present) for (const other of present) parts.get(id)!.meets.add(other);
  }
  const cast = new Map(film.characters.all().filter(keepsVoice).map(({ id, table_voice }) => [id, table_voice!.name]));
  const uncast = [...parts].filter(([id]) => !cast.has(id))
    .sort(([a, one], [b, other]) => other.lines - one.lines || compareIds(a, b));
  const people = uncast.length > 0 ? scriptPeople(film) : undefined;
  for (const [id, { meets }] of uncast) {
    const gender = statedGender(film.characters.require(id)) ?? people!.genderOf(id);
    const clashes = (voice: Voice): number =>
      [...cast].reduce((sum, [other, theirs]) => sum + (theirs !== voice ? 0 : meets.has(other) ? parts.size : 1), 0);
    const fitting = VOICES.filter((voice) => !gender || isWomansVoice(voice) === (gender === "she"));
    cast.set(id, fitting.reduce((best, voice) => clashes(voice) < clashes(best) ? voice : best));
  }
  return cast;
});

/** Nobody chose their voice, and neither they nor the script say whether it should be a woman's or a man's. */
export function isGuessed(film: Film, character: Character): boolean {
  return !character.table_voice?.chosen && !statedGender(character) && !scriptPeople(film).genderOf(character.id);
}

function statedGender({ identity }: Character): ReturnType<typeof genderOfWords> {
  return genderOfWords(identity.gender ?? "") ?? genderOfWords(identity.voice ?? "");
}

function keepsVoice(character: Character): boolean {
  const { table_voice } = character;
  if (!table_voice || table_voice.chosen) return table_voice !== undefined;
  const gender = statedGender(character);
  return !gender || isWomansVoice(table_voice.name) === (gender === "she");
}

/** Stores the cast, so that a later draft with other people in it changes nobody's voice. */
export function keepCast(tx: Transaction): void {
  for (const [id, name] of castOf(tx.film)) {
    if (tx.film.characters.require(id).table_voice?.name !== name) {
      tx.patch("characters", id, { table_voice: { name } });
    }
  }
}
