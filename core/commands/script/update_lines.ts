import { z } from "zod";
import { tidy } from "../../../media/screenplay/paragraph.ts";
import { findLine } from "../../film/find.ts";
import { changeLine, type LineEdit } from "../../film/script/change_line.ts";
import { MAX_LINE_CHARACTERS } from "../../film/script/divide.ts";
import { namedOrCounted } from "../../film/wording.ts";
import { idArgument, listOf, nameArgument, secondsArgument } from "../arguments.ts";
import { CHANGES, defineCommand } from "../command.ts";
import { page } from "../paging.ts";
import { needsScript } from "../prerequisites.ts";
import { lineView } from "./script_views.ts";

const lineText = z.string()
  .refine((text) => tidy(text) !== "", "must not be empty")
  .refine((text) => text.length <= MAX_LINE_CHARACTERS, `has a limit of ${MAX_LINE_CHARACTERS} characters`);

const lineEdit = z.strictObject({
  line: idArgument,
  seconds: secondsArgument.nullable().optional(),
  language: nameArgument.nullable().optional(),
  spoken_text: lineText.nullable().optional().describe("Said in language; the script's text becomes its subtitle"),
  split_at: lineText.optional().describe("The words that start a second Line"),
  insert_after: lineText.optional().describe("Text of a new action Line"),
  insert_before: lineText.optional(),
  skip: z.boolean().optional(),
  simultaneous: z.boolean().optional().describe("Time a dual speech over the one before"),
});

export const updateLines = defineCommand({
  name: "update_lines",
  title: "Change Lines",
  description: "Time, translate, split or skip Lines, or insert a beat. null clears a value. These outlast a " +
    "re-import; to reword a Line, revise the script.",
  input: z.strictObject({
    lines: listOf(lineEdit, 1000).min(1),
  }),
  hints: CHANGES,
  unavailable: needsScript,
  run: ({ lines: edits }, context) =>
    context.edit((tx) => {
      const changed = edits.map((edit) => changeLine(tx, findLine(tx.film, edit.line), edit));
      const warnings = changed.flatMap((each) => each.warnings);
      const ids = [...new Set(changed.flatMap((each) => each.ids))];
      const lines = ids.map((id) => tx.film.lines.require(id));
      tx.label(labelFor(edits, new Set(lines.map((line) => tx.film.scenes.require(line.scene_id).number))));
      const { items } = page(lines, (line) => lineView(tx.film, line), { budget: context.budget * 0.8 });
      return {
        lines: items,
        more_lines: lines.length - items.length || undefined,
        warnings: warnings.length > 0 ? warnings.slice(0, 10) : undefined,
      };
    }),
});

function labelFor(edits: readonly LineEdit[], scenes: ReadonlySet<string>): string {
  const where = namedOrCounted("Scene", [...scenes]);
  if (edits.length > 1) return `Change ${edits.length} Lines in ${where}`;
  const [{ split_at, insert_after, insert_before, skip }] = edits;
  if (split_at) return `Split a Line in ${where}`;
  if (insert_after || insert_before) return `Insert a Line in ${where}`;
  return `${skip ? "Skip" : "Change"} a Line in ${where}`;
}
