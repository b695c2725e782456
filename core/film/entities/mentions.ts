import type { Film } from "../../model/film.ts";
import { type CharacterId, isId, type PropId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import { namesOf } from "./names.ts";
import { nameIndex, namingsIn } from "./namings.ts";

type SubjectId = CharacterId | PropId;

const names = memoized((film) =>
  nameIndex<SubjectId>(
    [...film.characters.all(), ...film.props.all()].flatMap((entity) =>
      namesOf(entity).map((name) => ({ id: entity.id, name, anyCase: isId("prop", entity.id) }))
    ),
  )
);

/**
 * The Characters and Props that a Line brings into the picture: those an action or shot Line names, in order, then
 * those a person linked to it. Being spoken of in dialogue does not count.
 */
export function lineMentions(film: Film, line: Line): SubjectId[] {
  const shown = (line.kind === "action" || line.kind === "shot") && !line.title_card && !line.title;
  return [...new Set([...shown ? namedIn(film, line.text) : [], ...line.mention_ids ?? []])];
}

export function namedIn(film: Film, text: string): SubjectId[] {
  return namingsIn(text, names(film)).map(({ id }) => id);
}
