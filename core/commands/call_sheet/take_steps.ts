import type { Notice } from "../../../notices/notice.ts";
import { canSplit, isTooLong } from "../../film/coverage/fit_to_model.ts";
import { wantsStartKeyframe } from "../../film/coverage/model_warnings.ts";
import { refusalsOf } from "../../film/coverage/refusals.ts";
import { promptShot } from "../../film/coverage/shot_prompt.ts";
import { shotModels } from "../../film/profiles/project_profile.ts";
import type { ShotProgress } from "../../film/progress/cut_progress.ts";
import { awaitsNewLikeness } from "../../film/references/redescribed.ts";
import { outdatedKeyframes } from "../../film/takes/outdated_keyframes.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { unreachedShots } from "../../render/night/night.ts";
import type { Ordering } from "../../render/orders/ordering.ts";
import { planReroll } from "../../render/orders/reroll.ts";
import { fixStep, MAX_IN_BULK, MAX_NAMED, type NextStep, step, type Steps } from "./next_step.ts";
import { steps } from "./step_notices.ts";

const MAX_KEYFRAME_STEPS = 3;
/** As many labels as the call sheet has room for. */
const MAX_KEYFRAMES = 100;
const MAX_SPLITS = 24;

/**
 * Orders for the Cut's Shots that lack a fresh Take. Those that are `notReady` wait on a step that is listed apart.
 * The Shots of `held` Takes are re-rolled by a step of the queue's, once their Keyframes are renewed here.
 */
export function takeSteps(
  ordering: Ordering,
  shots: readonly ShotProgress[],
  notReady: (shot: Shot) => boolean,
  held: readonly Take[],
): Steps {
  const { project: { film }, catalogue, realHost } = ordering;
  const wanting = shots.filter(({ state, awaitsReroll }) => state === "missing" || awaitsReroll);
  const unreached = new Set(unreachedShots(film));
  const ready = wanting.filter(({ shot }) =>
    !notReady(shot) && !unreached.has(shot) && pendingJobs(film, shot.id).length === 0
  );
  const modelOf = shotModels(film, catalogue);
  const { long = [], pinned = [], bare = [], missing = [], stale = [] } = Object.groupBy(
    ready,
    ({ shot, take, awaitsReroll }) => {
      if (awaitsReroll && awaitsNewLikeness(film, take!)) return "recast";
      if (outdatedKeyframes(film, shot).length > 0) return "pinned";
      if (awaitsReroll) return "stale";
      const model = modelOf(shot);
      if (isTooLong(film, shot, model) && canSplit(film, shot, model)) return "long";
      return wantsStartKeyframe(film, shot, model) ? "bare" : "missing";
    },
  );
  // Splitting is free, and changes which Shots want Keyframes and Takes.
  if (long.length > 0) return { next: [splitStep(long)], blocked: [] };

  const refusals: Notice[] = [];
  const passes = (reasons: readonly Notice[]): boolean => {
    refusals.push(...reasons);
    return reasons.length === 0;
  };
  // Finding a Shot's refusals composes its prompt, so no more are tried than a step needs.
  const isEveryMissing = missing.length === wanting.filter(({ state }) => state === "missing").length;
  const queueable = missing.values().filter(({ shot }) =>
    passes(refusalsOf(promptShot(film, shot, modelOf(shot)), { realHost }))
  )
    .take(isEveryMissing ? 1 : MAX_IN_BULK).map(({ shot }) => shot.label).toArray();
  const rerollable = stale.values().map(({ take }) => take!).filter((take) =>
    passes(planReroll(ordering, take).refusals)
  )
    .take(MAX_NAMED).toArray();

  const heldShots = held.filter((take) => !awaitsNewLikeness(film, take))
    .map(({ shot_id }) => film.shots.require(shot_id))
    .filter((shot) => !notReady(shot) && pendingJobs(film, shot.id).length === 0);
  const keyframes = keyframeSteps(film, [...new Set([...pinned.map(({ shot }) => shot), ...heldShots])]);
  const next = keyframes.next;
  if (bare.length > 0) {
    const why = steps.missing_keyframes({ count: bare.length, model: modelOf(bare[0].shot).name });
    next.push(step("generate_keyframe", { shots: labelsOf(bare, MAX_KEYFRAMES), anchor: "start" }, why));
  }
  if (queueable.length > 0) {
    const which = isEveryMissing ? { in_cut: true } : { shots: queueable };
    next.push(step("queue_take", { only_missing: true, ...which }, steps.missing_takes(missing.length)));
  }
  if (rerollable.length > 0) {
    const why = steps.stale_takes({ count: stale.length, first: rerollable[0] });
    next.push(step("reroll_takes", { takes: rerollable.map(({ label }) => label) }, why));
  }

  const fixes = [...new Map(refusals.map((notice) => [JSON.stringify(notice.fix), notice])).values()].flatMap(fixStep);
  return {
    next: next.length > 0 ? next : fixes.filter((fix) => !fix.needs).slice(0, 1),
    blocked: [...fixes.filter((fix) => fix.needs), ...keyframes.blocked],
  };
}

function splitStep(shots: readonly ShotProgress[]): NextStep {
  const calls = labelsOf(shots, MAX_SPLITS).map((shot) => ({ tool: "split_shot", arguments: { shot } }));
  const why = steps.long_shots(shots.length);
  return calls.length > 1 ? step("run_batch", { steps: calls }, why) : step(calls[0].tool, calls[0].arguments, why);
}

function labelsOf(shots: readonly { readonly shot: Shot }[], most: number): string[] {
  return shots.slice(0, most).map(({ shot }) => shot.label);
}

/** A Keyframe that the filmmaker chose, edited or took from a Take is not replaced unasked. */
function keyframeSteps(film: Film, shots: readonly Shot[]): Steps {
  const outdated = shots.flatMap((shot) =>
    outdatedKeyframes(film, shot).map(({ anchor, keyframe }) => {
      const isOwn = keyframe.provenance.kind !== "generated" || shot.chosen_keyframes?.[anchor] === keyframe.id;
      return { shot, anchor, isOwn };
    })
  );
  const [next, blocked] = [false, true].map((isOwn) =>
    outdated.filter((each) => each.isOwn === isOwn).slice(0, MAX_KEYFRAME_STEPS)
      .map((each) =>
        step("generate_keyframe", { shot: each.shot.label, anchor: each.anchor }, steps.redraw_keyframe(each))
      )
  );
  // An end Keyframe is drawn from the start one, so those go first.
  const [most] = ANCHORS.map((anchor) => outdated.filter((each) => !each.isOwn && each.anchor === anchor))
    .filter((some) => some.length > 0);
  if (!most || most.length === 1) return { next, blocked };
  const all = { shots: labelsOf(most, MAX_KEYFRAMES), anchor: most[0].anchor };
  return { next: [step("generate_keyframe", all, steps.redraw_keyframes(most.length))], blocked };
}
