import type { Film } from "../../model/film.ts";
import { type CharacterId, isId, type PropId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import { wordsOf } from "../script/words.ts";
import { namesOf } from "./names.ts";

type SubjectId = CharacterId | PropId;

interface Phrase {
  readonly id: SubjectId;
  readonly words: readonly string[];
}

/** Every name and alias under its first word, the longest first. */
const phrases = memoized((film) => {
  const all = [...film.characters.all(), ...film.props.all()].flatMap((entity) =>
    namesOf(entity).map((name): Phrase => ({ id: entity.id, words: bareWords(name.toUpperCase()) }))
  );
  return Map.groupBy(all.sort((a, b) => b.words.length - a.words.length), (phrase) => phrase.words[0]);
});

/**
 * The Characters and Props that a Line brings into the picture: those an action or shot Line names, in order, then
 * those a person linked to it. Being spoken of in dialogue does not count.
 */
export function lineMentions(film: Film, line: Line): SubjectId[] {
  const shown = (line.kind === "action" || line.kind === "shot") && !line.title_card && !line.title;
  return [...new Set([...shown ? namedIn(film, line.text) : [], ...line.mention_ids ?? []])];
}

/** The longest name wins, so YOUNG ADA is not also ADA. A Character needs a capital, so "will" is not WILL. */
export function namedIn(film: Film, text: string): SubjectId[] {
  const index = phrases(film);
  const typed = bareWords(text);
  const words = typed.map((word) => word.toUpperCase());
  const ids: SubjectId[] = [];
  for (let at = 0; at < words.length; at++) {
    const phrase = index.get(words[at])?.find((candidate) =>
      candidate.words.every((word, step) => words[at + step] === word) &&
      (isId("prop", candidate.id) || !/^\p{Ll}/u.test(typed[at + candidate.words.length - 1]))
    );
    if (!phrase) continue;
    ids.push(phrase.id);
    at += phrase.words.length - 1;
  }
  return ids;
}

function bareWords(text: string): string[] {
  return wordsOf(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim()).map((word) => word.trim());
}
