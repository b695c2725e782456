/** A note to the crew is timed like any other action, so a Shot that played it would hold on nothing for as long. */
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Transaction } from "../../model/transaction.ts";
import { isOnScreen } from "../line_length.ts";
import { storySentences } from "../prompting/apparatus.ts";
import { sceneLines } from "../script_order.ts";

/** Not SOUND, which a model is told of, nor MONTAGE and the like, by which the planner finds its places. */
const FOR_THE_CREW =
  /^\W*(?:(?:THE |TITLE |THEME )?(?:MUSIC|SCORE|SONG|SOUNDTRACK)|CUE|(?:PRODUCTION )?NOTE|DELETED|OMITTED|CONTINUED)\b/i;

/** Skips a Scene's notes, unless it has Shots or a Performance, which were timed with them. Returns those skipped. */
export function skipNotes(tx: Transaction, scene: Scene): Line[] {
  const { film } = tx;
  if (film.shots.by("scene_id", scene.id).length > 0 || film.performances.get(scene.id)) return [];
  const played = sceneLines(film, scene).filter(isOnScreen);
  const notes = played.filter(isOnlyANote);
  return notes.length === played.length ? [] : notes.map(({ id }) => tx.patch("lines", id, { skipped: true }));
}

function isOnlyANote({ kind, text, title_card, frames }: Line): boolean {
  const isPlain = kind === "action" && !title_card && frames === undefined;
  return isPlain && FOR_THE_CREW.test(text) && storySentences(text).length === 0;
}
