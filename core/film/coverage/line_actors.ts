import type { Film } from "../../model/film.ts";
import { type CharacterId, isId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { namedIn } from "../entities/mentions.ts";

/** The capitalised words that open a sentence, with any "and" between them: "Ada and Ben" in "Ada and Ben wait." */
const OPENING_NAMES = /(?:^|[.!?]\s+)((?:\p{Lu}[\p{L}\p{M}\p{N}-]*(?:['’]\p{Lu}\p{L}+)?(?:\s+and\s+|,?\s+)){1,8})/gu;

/**
 * The Characters who do something in an action Line, taken to be those its sentences open with. Being named further in
 * ("Ada dials Ben") or as an owner ("Ben's voice crackles") does not show that someone is there.
 */
export function actorsOf(film: Film, line: Line): CharacterId[] {
  if (line.kind !== "action" || line.title_card) return [];
  return [...line.text.matchAll(OPENING_NAMES)].flatMap((match) => namedIn(film, match[1]))
    .filter((id) => isId("character", id));
}
