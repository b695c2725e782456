/** A person's changes to the run of Lines. A revised script keeps them. */
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { lineFrames } from "../line_length.ts";
import { wordsOf } from "./words.ts";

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
 * Makes two Lines of one, and returns the second. Both stay in the same Shots, and share any set duration.
 * @param at The words that start the second Line.
 */
export function splitLine(tx: Transaction, line: Line, at: string): Line {
  const words = wordsOf(line.text);
  const count = wordsBefore(line, words, at);
  if (count < 1 || count >= words.length) {
    throw new StudioError(
      "invalid_input",
      `Splitting ${line.id} there leaves one half empty. It has ${words.length} words: "${line.text}". ` +
        "Give split_at the words that start the second half.",
    );
  }
  const marked = tx.film.performances.get(line.scene_id);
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
  }
  // Only listening can say where in the recording the second half starts.
  if (marked?.marks.some((mark) => mark.line_id === line.id)) {
    tx.patch("performances", marked.id, { marks: marked.marks.filter((mark) => mark.line_id !== line.id) });
  }
  splitInCut(tx, first, second);
  return second;
}

function wordsBefore(line: Line, words: readonly string[], phrase: string): number {
  const bare = (word: string): string => word.toUpperCase().replace(/[\s\p{P}]/gu, "");
  const wanted = wordsOf(phrase.normalize("NFC")).map(bare);
  const own = words.map(bare);
  const places = [...own.keys()].filter((at) => wanted.every((word, step) => own[at + step] === word));
  const inside = places.filter((at) => at > 0);
  if (inside.length > 1) {
    throw new StudioError(
      "invalid_input",
      `"${phrase}" comes ${inside.length} times in ${line.id}. Give split_at more of the words that follow it.`,
      inside.slice(0, 10).map((at) => words.slice(at, at + wanted.length + 2).join("").trim()),
    );
  }
  if (places.length > 0) return inside[0] ?? 0;
  throw new StudioError(
    "invalid_input",
    `"${phrase}" is not in ${line.id}, which reads "${line.text}". Give split_at whole words from it.`,
  );
}

function splitInCut(tx: Transaction, first: Line, second: Line): void {
  const cut = tx.film.cuts.get(first.scene_id);
  if (!cut) return;
  const shotId = cut.assignments[first.id];
  const length = lineFrames(tx.film, first);
  tx.patch("cuts", cut.id, {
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
