/** A person's changes to the run of Lines. A revised script keeps them. */
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { lineFrames } from "../line_length.ts";
import { spreadLines } from "../performance/place_lines.ts";
import { scriptNotices } from "./script_notices.ts";
import { wordsOf } from "./words.ts";

/** The confidence of a mark that goes by the length of the words alone. */
const GUESSED = 0.5;

/** Adds an action Line beside another. A Shot that runs across that point takes it in. */
export function insertLine(tx: Transaction, beside: Line, side: "before" | "after", text: string): Line {
  const line = tx.put("lines", {
    id: tx.newId("line"),
    scene_id: beside.scene_id,
    kind: "action",
    text,
    character_ids: [],
    origin: "inserted",
  });
  placeBeside(tx, beside, side, line.id);
  return line;
}

/**
 * Makes two Lines of one, and returns the second. Both stay in the same Shots, and share any set duration and
 * Performance mark. Whatever ended with the Line ends with the second.
 * @param at The words that start the second Line.
 */
export function splitLine(tx: Transaction, line: Line, at: string): Line {
  return splitLineAfter(tx, line, wordsBefore(line, at));
}

/** The same, after this many of its words. */
export function splitLineAfter(tx: Transaction, line: Line, count: number): Line {
  const words = wordsOf(line.text);
  if (count < 1 || count >= words.length) {
    throw new StudioError("invalid_input", scriptNotices.split_leaves_nothing({ line, words: words.length }));
  }
  const firstFrames = line.frames && Math.max(1, Math.round(line.frames * count / words.length));
  const first = tx.patch("lines", line.id, { text: words.slice(0, count).join("").trim(), frames: firstFrames });
  const second = tx.put("lines", {
    ...line,
    id: tx.newId("line"),
    text: words.slice(count).join(""),
    parenthetical: undefined,
    spoken_text: undefined,
    continues: true,
    frames: line.frames && Math.max(1, line.frames - firstFrames!),
    origin: line.origin ?? "split",
  });
  placeBeside(tx, line, "after", second.id);

  for (const shot of tx.film.shots.by("scene_id", line.scene_id)) {
    if (shot.last_line_id === line.id) tx.patch("shots", shot.id, { last_line_id: second.id });
    if (shot.passes_over?.includes(line.id)) {
      tx.patch("shots", shot.id, { passes_over: [...shot.passes_over, second.id] });
    }
  }
  splitMark(tx, first, second);
  splitInCut(tx, first, second);
  for (const { id, until } of tx.film.sounds.all()) {
    if (until?.line_id === line.id) tx.patch("sounds", id, { until: { ...until, line_id: second.id } });
  }
  return second;
}

/** The fewest words, and at least a few, by which `wordsBefore` finds this place in a Line again. */
export function phraseAt(line: Line, at: number): string {
  const words = wordsOf(line.text);
  const own = words.map(bare);
  const isFoundElsewhere = (length: number): boolean =>
    own.some((_, other) =>
      other !== at && own.slice(at, at + length).every((word, step) => own[other + step] === word)
    );
  let length = 3;
  while (at + length < words.length && isFoundElsewhere(length)) length++;
  return words.slice(at, at + length).join("").trim();
}

function bare(word: string): string {
  return word.toUpperCase().replace(/[\s\p{P}]/gu, "");
}

/** How many of a Line's words come before a phrase that it has once. */
export function wordsBefore(line: Line, phrase: string): number {
  const words = wordsOf(line.text);
  const wanted = wordsOf(phrase.normalize("NFC")).map(bare);
  const own = words.map(bare);
  const places = [...own.keys()].filter((at) => wanted.every((word, step) => own[at + step] === word));
  const inside = places.filter((at) => at > 0);
  if (inside.length > 1) {
    throw new StudioError(
      "invalid_input",
      scriptNotices.split_ambiguous({ line, phrase, times: inside.length }),
      inside.slice(0, 10).map((at) => words.slice(at, at + wanted.length + 2).join("").trim()),
    );
  }
  if (places.length > 0) return inside[0] ?? 0;
  throw new StudioError("invalid_input", scriptNotices.split_words_absent({ line, phrase }));
}

/** The halves meet, so the laid track sounds as it did. Only listening can say whether they meet at the right word. */
function splitMark(tx: Transaction, first: Line, second: Line): void {
  const performance = tx.film.performances.get(first.scene_id);
  if (!performance) return;
  const marks = performance.marks.flatMap((mark) => {
    if (mark.line_id !== first.id) return [mark];
    const { explicit: _, ...whole } = mark;
    return spreadLines([first, second], mark, GUESSED).map((half) => ({ ...whole, ...half }));
  });
  tx.patch("performances", performance.id, { marks });
}

function splitInCut(tx: Transaction, first: Line, second: Line): void {
  const cut = tx.film.cuts.get(first.scene_id);
  if (!cut) return;
  const shotId = cut.assignments[first.id];
  const length = lineFrames(tx.film, first);
  const takeId = cut.takes?.[first.id];
  const { tail, ...start } = cut.trims?.[first.id] ?? {};
  tx.patch("cuts", cut.id, {
    ...takeId && { takes: { ...cut.takes, [second.id]: takeId } },
    // What was at the end of the Line is now at the end of its second half.
    ...tail && { trims: { ...cut.trims, [first.id]: start, [second.id]: { tail } } },
    transitions: cut.transitions?.map((each) =>
      each.line_id === first.id && each.edge === "end" ? { ...each, line_id: second.id } : each
    ),
    assignments: shotId ? { ...cut.assignments, [second.id]: shotId } : cut.assignments,
    cutaways: cut.cutaways.map((cutaway) =>
      cutaway.line_id === first.id && cutaway.offset >= length
        ? { ...cutaway, line_id: second.id, offset: cutaway.offset - length }
        : cutaway
    ),
  });
}

function placeBeside(tx: Transaction, beside: Line, side: "before" | "after", id: LineId): void {
  const { line_ids } = tx.film.scenes.require(beside.scene_id);
  const at = line_ids.indexOf(beside.id) + (side === "after" ? 1 : 0);
  tx.patch("scenes", beside.scene_id, { line_ids: line_ids.toSpliced(at, 0, id) });
}
