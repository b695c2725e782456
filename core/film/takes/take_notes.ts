import { toFrames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { Author } from "../../model/step.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { TakeNote } from "../../model/take_marks.ts";
import type { Transaction } from "../../model/transaction.ts";
import { notFound } from "../find.ts";
import { changeMarks } from "./mark_take.ts";
import { marksOf, playedRendition } from "./played_take.ts";
import { reviewNotices } from "./review_notices.ts";

/** A Take's notes are always read whole, so together they must fit a result. */
const MAX_CHARACTERS_OF_NOTES = 20_000;

export interface GivenNote {
  readonly text: string;
  /** In seconds; absent for a note on the whole Take. */
  readonly at?: number;
  readonly by: Author;
  /** The id of the note that it takes the place of. */
  readonly replaces?: string;
}

/** An agent's note that the filmmaker edits stays the agent's. Nothing that an agent writes passes as the filmmaker's. */
export function writeNote(tx: Transaction, take: Take, { text, at, by, replaces }: GivenNote): void {
  const old = replaces === undefined ? undefined : findNote(tx.film, take, replaces);
  const frames = playedRendition(tx.film, take)?.frames ?? take.frames;
  if (at !== undefined && toFrames(at) > frames) {
    throw new StudioError("invalid_input", reviewNotices.note_past_take({ take, frames }));
  }
  const note: TakeNote = {
    id: tx.newId("note"),
    text,
    ...at !== undefined && { frame: Math.min(toFrames(at), frames - 1) },
    ...old?.author === "agent" && by !== "agent" ? { author: "agent", edited: true } : { author: by },
  };
  const before = marksOf(tx.film, take).notes ?? [];
  const notes = old ? before.map((each) => each === old ? note : each) : [...before, note];
  if (JSON.stringify(notes).length > MAX_CHARACTERS_OF_NOTES) {
    throw new StudioError("refused", reviewNotices.notes_full({ take, most: MAX_CHARACTERS_OF_NOTES }));
  }
  changeMarks(tx, take, { notes });
}

export function removeNote(tx: Transaction, take: Take, id: string): void {
  const note = findNote(tx.film, take, id);
  changeMarks(tx, take, { notes: marksOf(tx.film, take).notes!.filter((each) => each !== note) });
}

function findNote(film: Film, take: Take, id: string): TakeNote {
  const notes = marksOf(film, take).notes ?? [];
  const note = notes.find((each) => each.id === id);
  if (!note) throw notFound(`note on ${take.label} called`, id, notes.map((each) => each.id), "get_takes");
  return note;
}
