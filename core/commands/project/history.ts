import { z } from "zod";
import type { Step } from "../../model/step.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { UndoLog } from "../../store/undo_log.ts";
import { cursorArgument, textArgument } from "../arguments.ts";
import { callNotices } from "../call_notices.ts";
import { CHANGES, type Context, defineCommand, READS } from "../command.ts";
import { page, parseCursor } from "../paging.ts";

export const getHistory = defineCommand({
  name: "get_history",
  title: "Read the undo history",
  description: "Authored steps, newest first, each with its label and who made it. Renders and Jobs are not steps.",
  input: z.strictObject({ limit: z.int().min(1).max(200).default(20), cursor: cursorArgument }),
  hints: READS,
  run({ limit, cursor }, { project: { history }, budget }) {
    // The cursor is a step number, so that steps made between two pages do not shift the second.
    const steps = history.list(limit + 1, parseCursor(cursor));
    const { items } = page(steps.slice(0, limit), stepView, { budget });
    return {
      steps: items,
      ...nextSteps(history),
      ...(steps.length > items.length && { next_cursor: String(items.at(-1)!.number) }),
    };
  },
});

const labelInput = z.strictObject({
  label: textArgument.optional().describe("The step's label; refused if another step is next"),
});

export const undo = defineCommand({
  name: "undo",
  title: "Undo the last step",
  description: "Undo the last authored step. Takes and Jobs are never lost. The filmmaker's step needs its label.",
  input: labelInput,
  hints: CHANGES,
  run({ label }, context) {
    const undone = replay("undo", context.project.history.nextUndo(), label, context);
    return { undone, ...nextSteps(context.project.history) };
  },
});

export const redo = defineCommand({
  name: "redo",
  title: "Redo an undone step",
  description: "Redo the step last undone. A new step ends the chance. The filmmaker's step needs its label.",
  input: labelInput,
  hints: CHANGES,
  run({ label }, context) {
    const redone = replay("redo", context.project.history.nextRedo(), label, context);
    return { redone, ...nextSteps(context.project.history) };
  },
});

function replay(action: "undo" | "redo", step: Step | undefined, label: string | undefined, context: Context): string {
  if (!step) throw new StudioError("refused", callNotices.no_step({ action }));
  if (label !== undefined && label !== step.label) {
    throw new StudioError("conflict", callNotices.other_step_next({ action, label: step.label, named: label }));
  }
  if (context.caller === "agent" && step.filmmaker_only) {
    throw new StudioError("refused", callNotices.step_not_for_agents({ action, label: step.label }));
  }
  if (context.caller === "agent" && step.author === "filmmaker" && label === undefined) {
    throw new StudioError("refused", callNotices.step_is_filmmakers({ action, label: step.label }));
  }
  context.project.replay(step, context.caller);
  return step.label;
}

function nextSteps(history: UndoLog): { next_undo?: string; next_redo?: string } {
  return { next_undo: history.nextUndo()?.label, next_redo: history.nextRedo()?.label };
}

function stepView({ number, label, author, at, undone }: Step): Omit<Step, "filmmaker_only"> {
  return { number, label, author, at, undone };
}
