import { z } from "zod";
import { findTake } from "../../film/find.ts";
import { changeMarks } from "../../film/takes/mark_take.ts";
import { moveLineMarks } from "../../film/takes/move_line_marks.ts";
import { marksOf } from "../../film/takes/played_take.ts";
import { restoreShot } from "../../film/takes/restore_shot.ts";
import { reviewNotices } from "../../film/takes/review_notices.ts";
import { removeNote, writeNote } from "../../film/takes/take_notes.ts";
import type { Film } from "../../model/film.ts";
import type { TakeId } from "../../model/ids.ts";
import { StudioError } from "../../model/studio_error.ts";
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

const MAX_NOTE_CHARACTERS = 2000;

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
      const restored = frozen && !tx.film.shots.get(take.shot_id) ? restoreShot(tx, take, frozen, shelved) : undefined;
      if (args.restore && take.imported) changeMarks(tx, take, { admitted: true });
      if (args.note) {
        writeNote(tx, take, { text: args.note, at: args.at, by: context.caller, replaces: args.remove_note });
      } else if (args.remove_note) removeNote(tx, take, args.remove_note);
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
    throw new StudioError("invalid_input", reviewNotices.time_without_note());
  }
  if (args.restore) return `Restore ${take}`;
  if (args.line_marks) return `${args.line_marks.length > 0 ? "Move" : "Reset"} the Line marks of ${take}`;
  if (args.note) return `${args.remove_note ? "Change" : "Add"} a note on ${take}`;
  if (args.remove_note) return `Remove a note from ${take}`;
  throw new StudioError("invalid_input", reviewNotices.no_take_change());
}
