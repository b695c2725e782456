/** Who has not yet come into a Scene, or has left it, going by what the action says outright. It reads English only. */
import type { Film } from "../../../model/film.ts";
import { type CharacterId, isId, type LineId } from "../../../model/ids.ts";
import type { Line } from "../../../model/line.ts";
import { lineMentions, namedIn } from "../../entities/mentions.ts";

type Move = "enters" | "exits" | "seen";

const WALKS = "(?:comes?|go(?:es)?|walks?|steps?|runs?|rush(?:es)?|hurr(?:y|ies)|bursts?|storms?|strides?|stalks?|" +
  "slips?|wanders?|stumbles?|staggers?|strolls?|marche?s?|shuffles?|sweeps?|barges?)";
const ROOM = "(?:the )?(?:room|scene)";
/** With an object the verb means something else: "leaves a tip", "enters the code", or from outside "enters the house". */
const NO_OBJECT = "(?=\\s*(?:$|[,.!?;]|(?:and|with|without|carrying|holding|from|through|again|\\w+ly)\\b))";

const ENTERS = new RegExp(
  `\\b(?:(?:re-?)?enters?(?: ${ROOM})?|arrives?|(?!go|step)${WALKS} (?:back )?(?:in|into ${ROOM}))${NO_OBJECT}`,
  "i",
);
const EXITS = new RegExp(
  `\\b(?:(?:exits?|leaves?)(?: ${ROOM})?|(?!come|step|burst)${WALKS} (?:off|out(?: of ${ROOM}| (?:of )?the door)?))${NO_OBJECT}`,
  "i",
);

const GOES_AWAY =
  /\b(?:exits?|leaves?(?! (?:an?|it|his|her) )|(?:drives?|heads?|takes?|rides?) (?:off|out|away)\b(?! (?:an?|his|her|their) )|(?:walk|run|storm|hurrie|move)s? away|disappears?|(?:is|['’]s) gone|go(?:es)?\W*$)/i;

/** Where a sentence may take someone out of sight, or -1. It errs towards finding that it does. */
export function leavingAt(sentence: string): number {
  return Math.max(sentence.search(GOES_AWAY), sentence.search(EXITS));
}

/** A new sentence, or a part of one that has its own subject. */
const NEW_CLAUSE = /(?<=[.!?;])\s+|\s+(?:--|—|as|when|while|but)\s+|(?<=\b\p{Ll}+,?)\s+and\s+(?=\p{Lu}|an? |the )/u;

/** A clause up to its verb: names, perhaps a description or something else they do, perhaps an adverb. */
const SUBJECT =
  /^(?:then,? |suddenly,? |an? |the )*(?<names>(?:\p{Lu}[\p{L}\p{M}\p{N}.-]*(?:['’]\p{Lu}\p{L}+)?(?:,? and |,? )){1,8})(?<rest>.*)$/u;
const LEADS_TO_VERB = /(?:^|[,)] |\b(?:and|then) )(?:\w+ly )?$/;

/**
 * For each Line, the Characters who are away: before an entrance, or after an exit. An exit is disbelieved if its
 * Character is next seen without coming back, since leaving out someone who is there spoils a Take as surely as the reverse.
 */
export function awayDuring(film: Film, lines: readonly Line[]): Map<LineId, CharacterId[]> {
  const away = new Map(lines.map(({ id }): [LineId, CharacterId[]] => [id, []]));
  const moves = lines.flatMap((line, at) => movesIn(film, line).map((move) => ({ ...move, at })));
  for (const [id, own] of Map.groupBy(moves, (move) => move.id)) {
    const marked = [{ move: "exits", at: -1 }, ...own, { move: "enters", at: lines.length }];
    marked.slice(1).forEach((next, index) => {
      const last = marked[index];
      if (last.move !== "exits" || next.move !== "enters") return;
      for (const line of lines.slice(last.at + 1, next.at)) away.get(line.id)!.push(id);
    });
  }
  return away;
}

function movesIn(film: Film, line: Line): { id: CharacterId; move: Move }[] {
  if (line.skipped) return [];
  if (line.kind === "dialogue") return line.unseen ? [] : line.character_ids.map((id) => ({ id, move: "seen" }));
  const mentioned = lineMentions(film, line).filter((id) => isId("character", id));
  if (mentioned.length === 0 || !(ENTERS.test(line.text) || EXITS.test(line.text))) {
    return mentioned.map((id) => ({ id, move: "seen" }));
  }
  return line.text.split(NEW_CLAUSE).flatMap((clause) => {
    const [entering, leaving] = [ENTERS, EXITS].map((verb) => moversIn(film, clause, verb));
    return charactersIn(film, clause).flatMap((id) => {
      const moves: Move[] = [];
      if (entering.includes(id)) moves.push("enters");
      if (leaving.includes(id)) moves.push("exits");
      return (moves.length > 0 ? moves : ["seen" as const]).map((move) => ({ id, move }));
    });
  });
}

function moversIn(film: Film, clause: string, verb: RegExp): CharacterId[] {
  const found = verb.exec(clause);
  const opened = clause.slice(0, found?.index ?? 0).replace(
    /^(?:Then|Suddenly|An?|The)\b/,
    (word) => word.toLowerCase(),
  );
  const { names, rest } = SUBJECT.exec(opened)?.groups ?? {};
  if (!names || !LEADS_TO_VERB.test(rest)) return [];
  // In "Ada lets Ben in, and leaves" it is still Ada, but in "Ada calls Ben, who waves and leaves" it is not.
  return /\b(?:who|which|that|he|she|they)\b/i.test(rest) ? [] : charactersIn(film, names);
}

function charactersIn(film: Film, text: string): CharacterId[] {
  return [...new Set(namedIn(film, text))].filter((id) => isId("character", id));
}
