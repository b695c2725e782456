import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument } from "../arguments.ts";
import { callNotices } from "../call_notices.ts";
import { CHANGES, type Context, defineCommand, ImageResult } from "../command.ts";
import { type ErrorView, errorView, toStudioError } from "../command_error.ts";

const MAX_STEPS = 100;

/** Kept back for each step still to come, so that every step can at least say how it went. */
const ROOM_A_STEP = 250;

interface StepResult {
  tool: string;
  ok: boolean;
  result?: object;
  error?: ErrorView;
  /** Says what was left out to keep the reply small. */
  omitted?: string;
}

interface StepOutcome extends StepResult {
  /** The batch's Project is not the open one, so no later step may run. */
  isAstray?: boolean;
}

export const runBatch = defineCommand({
  name: "run_batch",
  title: "Run several calls",
  description: "Run up to 100 tool calls in order, in one round trip. Each is its own undo step: this is not a " +
    "transaction. Pictures, and results that do not fit the reply, are left out.",
  input: z.strictObject({
    steps: z.array(z.strictObject({ tool: idArgument, arguments: z.looseObject({}).optional() })).min(1).max(MAX_STEPS),
    stop_on_error: z.boolean().default(true),
  }),
  hints: { ...CHANGES, openWorldHint: true },
  worksWithoutProject: true,
  async run({ steps, stop_on_error }, context) {
    if (steps.some((step) => step.tool === "run_batch")) {
      throw new StudioError("invalid_input", callNotices.nested_batch());
    }
    const results: StepResult[] = [];
    let room = context.budget;
    for (const [index, step] of steps.entries()) {
      context.signal.throwIfAborted();
      const budget = room - (steps.length - index - 1) * ROOM_A_STEP;
      const { isAstray, ...outcome } = await runStep(step.tool, step.arguments ?? {}, budget, context);
      const result = fitted(outcome, budget);
      results.push(result);
      room -= JSON.stringify(result).length + 1;
      context.progress(index + 1, steps.length, step.tool);
      if (isAstray || (!result.ok && stop_on_error)) break;
      // Commits are synchronous, so a long batch would otherwise keep every other caller waiting.
      await setImmediate();
    }
    const failed = results.filter((result) => !result.ok).length;
    return { results, failed, not_run: steps.length - results.length };
  },
});

async function runStep(tool: string, args: object, budget: number, context: Context): Promise<StepOutcome> {
  try {
    const result = await context.dispatch(tool, args, budget);
    if (!(result instanceof ImageResult)) return { tool, ok: true, result };
    return { tool, ok: true, result: result.facts, omitted: "Pictures: call this tool on its own to see them." };
  } catch (thrown) {
    const error = toStudioError(thrown);
    const isAstray = ["other_project_open", "project_closed"].includes(error.notice.code);
    return { tool: tool.slice(0, 40), ok: false, error: errorView(error), isAstray };
  }
}

function fitted(step: StepResult, budget: number): StepResult {
  if (JSON.stringify(step).length < budget) return step;
  const { tool, ok, error } = step;
  if (!error) return { tool, ok, omitted: "It ran, but its result does not fit in this reply." };
  const message = `${error.message.slice(0, Math.max(60, budget / 2 - ROOM_A_STEP))}…`;
  return { tool, ok, error: { kind: error.kind, message } };
}
