import { z } from "zod";
import { detailed, type DetailedNotice } from "../../../notices/notice.ts";
import { coverageNotices } from "../../film/coverage/coverage_notices.ts";
import { currentOverride, editedOverride, isBehind } from "../../film/coverage/prompt_override.ts";
import { type PromptConflict, reconcile } from "../../film/coverage/reconcile.ts";
import { refusalsOf } from "../../film/coverage/refusals.ts";
import { promptShot } from "../../film/coverage/shot_prompt.ts";
import { warningsOf } from "../../film/coverage/warnings.ts";
import { findShot } from "../../film/find.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument } from "../arguments.ts";
import { type Context, defineCommand, SETS } from "../command.ts";
import { needsShots } from "../prerequisites.ts";
import { overrideArgument } from "./arguments.ts";
import { videoModelOf } from "./video_model.ts";

export interface OverrideResult {
  shot: string;
  overridden: boolean;
  /** What is wrong with the override itself. */
  refusals?: DetailedNotice[];
  /** That it is still behind. */
  warnings?: DetailedNotice[];
  undo_label?: string;
}

export interface MergeResult {
  shot: string;
  behind: boolean;
  merged: string;
  conflicts: readonly PromptConflict[];
  next?: string;
}

export const setPromptOverride = defineCommand({
  name: "set_prompt_override",
  title: "Override a Shot's prompt",
  description:
    "Replaces a Shot's composed prompt (see get_shot) with your text; null clears it. Slot tags such as @{Ada} " +
    "survive reordered slots. Prefer update_shot's action, which keeps following the script.",
  input: z.strictObject({ shot: idArgument, text: overrideArgument.nullable() }),
  hints: SETS,
  unavailable: needsShots,
  run({ shot: typed, text }, context): OverrideResult {
    const shot = findShot(context.film, typed);
    if (text !== null) return store(context, shot, editedOverride, text, `Override the prompt of ${shot.label}`);
    return context.edit((tx) => {
      tx.patch("shots", shot.id, { override: undefined });
      tx.label(`Clear the Prompt override of ${shot.label}`);
      return { shot: shot.label, overridden: false };
    });
  },
});

export const reconcilePrompt = defineCommand({
  name: "reconcile_prompt",
  title: "Reconcile a Prompt override",
  description: "Merges later changes to the composed prompt into an override that is behind. Alone it only shows the " +
    "merge and its conflicts; finish with text, or with accept when there are none.",
  input: z.strictObject({ shot: idArgument, text: overrideArgument.optional(), accept: z.boolean().optional() }),
  hints: SETS,
  unavailable: needsShots,
  run({ shot: typed, text, accept }, context): OverrideResult | MergeResult {
    const shot = findShot(context.film, typed);
    if (!shot.override) throw new StudioError("refused", coverageNotices.no_override({ shot }));
    const label = `Reconcile the prompt of ${shot.label}`;
    if (text !== undefined) return store(context, shot, currentOverride, text, label);

    const prompted = promptShot(context.film, shot, videoModelOf(context, shot));
    const merge = reconcile(shot.override.text, shot.override.base, prompted.composed);
    if (accept && merge.conflicts.length === 0) return store(context, shot, currentOverride, merge.text, label);
    if (accept) throw new StudioError("conflict", coverageNotices.merge_has_conflicts({ shot }));
    const behind = isBehind(prompted);
    const finish = merge.conflicts.length > 0 ? "the resolved text" : "accept: true";
    const next = `Nothing is stored yet. Call reconcile_prompt again with ${finish}.`;
    return { shot: shot.label, behind, merged: merge.text, conflicts: merge.conflicts, ...(behind && { next }) };
  },
});

/** A faulty override is kept, so no writing is lost, and refused at the queue. */
function store(
  context: Context,
  shot: Shot,
  write: typeof editedOverride,
  text: string,
  label: string,
): OverrideResult {
  const model = videoModelOf(context, shot);
  return context.edit((tx) => {
    const stored = tx.patch("shots", shot.id, { override: write(promptShot(tx.film, shot, model), text) });
    tx.label(label);
    const prompted = promptShot(tx.film, stored, model);
    const warnings = warningsOf(prompted).filter(({ code }) => code === "override_behind").map(detailed);
    const refusals = refusalsOf(prompted)
      .filter(({ code }) => code === "broken_tag" || code === "override_conflicts").map(detailed);
    return {
      shot: shot.label,
      overridden: true,
      ...(refusals.length > 0 && { refusals }),
      ...(warnings.length > 0 && { warnings }),
    };
  });
}
