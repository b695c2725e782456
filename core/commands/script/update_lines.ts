import { z } from "zod";
import { toFrames } from "../../../media/frame_time.ts";
import { tidy } from "../../../media/screenplay/paragraph.ts";
import { findLine } from "../../film/find.ts";
import { performanceMark } from "../../film/line_length.ts";
import { dualSpeech } from "../../film/performance/dual_dialogue.ts";
import { sceneLines } from "../../film/script_order.ts";
import { MAX_LINE_CHARACTERS } from "../../film/script/divide.ts";
import { insertLine, splitLine } from "../../film/script/edit_lines.ts";
import { namedOrCounted } from "../../film/wording.ts";
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { idArgument, nameArgument, secondsArgument } from "../arguments.ts";
import { CHANGES, defineCommand } from "../command.ts";
import { page } from "../paging.ts";
import { needsScript } from "../prerequisites.ts";
import { lineView } from "./script_views.ts";

const lineText = z.string()
  .refine((text) => tidy(text) !== "", "must not be empty")
  .refine((text) => text.length <= MAX_LINE_CHARACTERS, `has a limit of ${MAX_LINE_CHARACTERS} characters`);

const lineEdit = z.strictObject({
  line: idArgument,
  seconds: secondsArgument.refine((seconds) => toFrames(seconds) > 0, "must be at least a frame; use skip for none")
    .nullable().optional(),
  language: nameArgument.nullable().optional(),
  spoken_text: lineText.nullable().optional().describe("Said in language; the script's text becomes its subtitle"),
  split_at: lineText.optional().describe("The words that start a second Line"),
  insert_after: lineText.optional().describe("Text of a new action Line"),
  insert_before: lineText.optional(),
  skip: z.boolean().optional(),
  simultaneous: z.boolean().optional().describe("Time a dual speech over the one before"),
});
type LineEdit = z.output<typeof lineEdit>;

export const updateLines = defineCommand({
  name: "update_lines",
  title: "Change Lines",
  description: "Time, translate, split or skip Lines, or insert a beat. null clears a value. These outlast a " +
    "re-import; to reword a Line, revise the script.",
  input: z.strictObject({
    lines: z.array(lineEdit).min(1).refine((edits) => edits.length <= 1000, "has a limit of 1000 items"),
  }),
  hints: CHANGES,
  unavailable: needsScript,
  run: ({ lines: edits }, context) =>
    context.edit((tx) => {
      const warnings = new Set<string>();
      const ids = [...new Set(edits.flatMap((edit) => applyEdit(tx, edit, warnings)))];
      const lines = ids.map((id) => tx.film.lines.require(id));
      tx.label(labelFor(edits, new Set(lines.map((line) => tx.film.scenes.require(line.scene_id).number))));
      const { items } = page(lines, (line) => lineView(tx.film, line), { budget: context.budget * 0.8 });
      return {
        lines: items,
        more_lines: lines.length - items.length || undefined,
        warnings: warnings.size > 0 ? [...warnings].slice(0, 10) : undefined,
      };
    }),
});

/** Returns the Lines that the edit changed or made, in script order. */
function applyEdit(tx: Transaction, edit: LineEdit, warnings: Set<string>): LineId[] {
  const line = findLine(tx.film, edit.line);
  refuseMisfit(line, edit);
  if (performanceMark(tx.film, line) && edit.split_at) {
    warnings.add(`Splitting ${line.id} removed its Performance mark. Mark both halves with update_performance.`);
  } else if (performanceMark(tx.film, line) && edit.seconds) {
    warnings.add(`${line.id} keeps the length of its Performance mark while the Performance is on.`);
  }

  if (edit.skip !== undefined) tx.patch("lines", line.id, { skipped: edit.skip || undefined });
  if (edit.simultaneous !== undefined) {
    for (const { id } of dualSpeech(sceneLines(tx.film, tx.film.scenes.require(line.scene_id)), line)) {
      tx.patch("lines", id, { simultaneous: edit.simultaneous || undefined });
    }
  }
  if (edit.language !== undefined) tx.patch("lines", line.id, { language: edit.language ?? undefined });
  const before = edit.insert_before ? insertLine(tx, line, "before", tidy(edit.insert_before)) : undefined;
  const second = edit.split_at ? splitLine(tx, tx.film.lines.require(line.id), edit.split_at) : undefined;
  const after = edit.insert_after ? insertLine(tx, second ?? line, "after", tidy(edit.insert_after)) : undefined;
  if (edit.seconds !== undefined) {
    tx.patch("lines", line.id, { frames: edit.seconds ? toFrames(edit.seconds) : undefined });
  }
  if (edit.spoken_text !== undefined) {
    tx.patch("lines", line.id, { spoken_text: edit.spoken_text ? tidy(edit.spoken_text) : undefined });
  }
  if (edit.language !== undefined || edit.spoken_text !== undefined) settleSubtitle(tx, line.id, edit);
  return [before, line, second, after].flatMap((made) => made ? [made.id] : []);
}

/** A Line with spoken text is a SUBTITLE Line; clearing both fields makes any Line plain dialogue. */
function settleSubtitle(tx: Transaction, id: LineId, edit: LineEdit): void {
  const { language, spoken_text } = tx.film.lines.require(id);
  if (spoken_text) tx.patch("lines", id, { subtitle: true });
  else if (!language && (edit.language === null || edit.spoken_text === null)) {
    tx.patch("lines", id, { subtitle: undefined });
  }
}

function refuseMisfit(line: Line, edit: LineEdit): void {
  const refuse = (why: string): never => {
    throw new StudioError("invalid_input", `${line.id} ${why}. Nothing was changed.`);
  };
  if (line.kind !== "dialogue" && (edit.language || edit.spoken_text)) {
    refuse(`is not dialogue (its kind is ${line.kind}), so it has no language or spoken_text`);
  }
  if ((line.kind === "shot" || line.kind === "transition") && (edit.seconds || edit.split_at)) {
    refuse(`is a ${line.kind} Line, which has no length. Use insert_after to add screen time there`);
  }
  if (edit.simultaneous && !line.dual) refuse("is not the second speech of a dual dialogue");
  if (edit.split_at && line.spoken_text && edit.spoken_text === undefined) {
    refuse("has spoken_text, which cannot be split for you. Give the first half's spoken_text along with split_at");
  }
}

function labelFor(edits: readonly LineEdit[], scenes: ReadonlySet<string>): string {
  const where = namedOrCounted("Scene", [...scenes]);
  if (edits.length > 1) return `Change ${edits.length} Lines in ${where}`;
  const [{ split_at, insert_after, insert_before, skip }] = edits;
  if (split_at) return `Split a Line in ${where}`;
  if (insert_after || insert_before) return `Insert a Line in ${where}`;
  return `${skip ? "Skip" : "Change"} a Line in ${where}`;
}
