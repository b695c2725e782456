import { z } from "zod";
import { toFrames, toSeconds } from "../../../media/frame_time.ts";
import { findTake, notFound } from "../../film/find.ts";
import { changeMarks } from "../../film/takes/mark_take.ts";
import { moveLineMarks } from "../../film/takes/move_line_marks.ts";
import { isHidden, marksOf, playedRendition } from "../../film/takes/played_take.ts";
import { restoreShot } from "../../film/takes/restore_shot.ts";
import type { Film } from "../../model/film.ts";
import type { TakeId } from "../../model/ids.ts";
import type { Author } from "../../model/step.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { readFrozenInputs } from "../../render/inputs/kept_inputs.ts";
import { idArgument, secondsArgument } from "../arguments.ts";
import { CHANGES, defineCommand } from "../command.ts";
import { needsTakes } from "../prerequisites.ts";
import { type LineMarkView, lineMarkViews, type NoteView, noteView } from "./take_view.ts";

export interface UpdatedTake {
  id: TakeId;
  label: string;
  /** The label of the Shot that came back. */
  restored_shot?: string;
  notes?: NoteView[];
  line_marks?: LineMarkView[];
}

/** A Take's notes are always read whole, so together they must fit a result. */
const MAX_NOTE_CHARACTERS = 2000;
const MAX_CHARACTERS_OF_NOTES = 20_000;

const input = z.strictObject({
  take: idArgument,
  note: z.string().trim().min(1).max(MAX_NOTE_CHARACTERS).optional(),
  at: secondsArgument.optional().describe("The note's time in the Take"),
  remove_note: idArgument.optional().describe("A note's id"),
  line_marks: z.array(z.strictObject({ line: idArgument, start: secondsArgument, end: secondsArgument })).optional()
    .describe("Neighbours give way; [] resets all"),
  restore: z.boolean().optional(),
});

export const updateTake = defineCommand({
  name: "update_take",
  title: "Update a Take",
  description: "Adds or removes a note, sets the seconds at which Lines really fall (the Cut is made on these), or " +
    "restores a hidden Take with its deleted Shot and Setup.",
  input,
  hints: CHANGES,
  unavailable: needsTakes,
  run(args, context) {
    const frozen = args.restore ? readFrozenInputs(context.project, findTake(context.film, args.take)) : undefined;
    const shelved = (): Film => context.project.history.shelved();
    return context.edit((tx): UpdatedTake => {
      const take = findTake(tx.film, args.take);
      tx.label(stepLabel(args, take.label));
      const restored = frozen && isHidden(tx.film, take) ? restoreShot(tx, take, frozen, shelved) : undefined;
      if (args.remove_note) removeNote(tx, take, args.remove_note);
      if (args.note) addNote(tx, take, { text: args.note, at: args.at, author: context.caller });
      if (args.line_marks?.length === 0) changeMarks(tx, take, { line_marks: undefined });
      else if (args.line_marks) moveLineMarks(tx, take, args.line_marks);
      return {
        id: take.id,
        label: take.label,
        restored_shot: restored?.label,
        notes: args.note || args.remove_note ? (marksOf(tx.film, take).notes ?? []).map(noteView) : undefined,
        line_marks: args.line_marks && lineMarkViews(tx.film, take),
      };
    });
  },
});

function stepLabel(args: z.output<typeof input>, take: string): string {
  if (args.at !== undefined && !args.note) {
    throw new StudioError("invalid_input", "at is a note's time. Give note too.");
  }
  if (args.restore) return `Restore ${take}`;
  if (args.line_marks) return `${args.line_marks.length > 0 ? "Move" : "Reset"} the Line marks of ${take}`;
  if (args.note) return `${args.remove_note ? "Change" : "Add"} a note on ${take}`;
  if (args.remove_note) return `Remove a note from ${take}`;
  throw new StudioError("invalid_input", "Nothing to change. Give note, remove_note, line_marks or restore.");
}

function addNote(
  tx: Transaction,
  take: Take,
  { text, at, author }: { text: string; at?: number; author: Author },
): void {
  const frames = playedRendition(tx.film, take)?.frames ?? take.frames;
  if (at !== undefined && toFrames(at) > frames) {
    throw new StudioError("invalid_input", `${take.label} ends at ${toSeconds(frames)} s. Give an earlier at.`);
  }
  const time = at === undefined ? {} : { frame: Math.min(toFrames(at), frames - 1) };
  const notes = [...marksOf(tx.film, take).notes ?? [], { id: tx.newId("note"), text, ...time, author }];
  if (JSON.stringify(notes).length > MAX_CHARACTERS_OF_NOTES) {
    const limit = `${MAX_CHARACTERS_OF_NOTES} characters`;
    throw new StudioError("refused", `The notes on ${take.label} have a limit of ${limit}. Use remove_note first.`);
  }
  changeMarks(tx, take, { notes });
}

function removeNote(tx: Transaction, take: Take, noteId: string): void {
  const notes = marksOf(tx.film, take).notes ?? [];
  const ids: string[] = notes.map((note) => note.id);
  if (!ids.includes(noteId)) throw notFound(`note on ${take.label} called`, noteId, ids, "get_takes");
  changeMarks(tx, take, { notes: notes.filter((note) => note.id !== noteId) });
}
