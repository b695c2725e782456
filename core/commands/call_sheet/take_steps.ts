import type { Notice } from "../../../notices/notice.ts";
import { refusalsOf } from "../../film/coverage/refusals.ts";
import { promptShot } from "../../film/coverage/shot_prompt.ts";
import { shotModels } from "../../film/profiles/project_profile.ts";
import type { ShotProgress } from "../../film/progress/cut_progress.ts";
import { outdatedKeyframes } from "../../film/takes/outdated_keyframes.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { Shot } from "../../model/shot.ts";
import type { Ordering } from "../../render/orders/ordering.ts";
import { planReroll } from "../../render/orders/reroll.ts";
import { fixStep, MAX_IN_BULK, MAX_NAMED, step, type Steps } from "./next_step.ts";
import { steps } from "./step_notices.ts";

const MAX_KEYFRAME_STEPS = 3;

/** Orders for the Cut's Shots that lack a fresh Take. Those that are `notReady` wait on a step that is listed apart. */
export function takeSteps(
  ordering: Ordering,
  shots: readonly ShotProgress[],
  notReady: (shot: Shot) => boolean,
): Steps {
  const { project: { film }, catalogue, realHost } = ordering;
  const wanting = shots.filter(({ state, awaitsReroll }) => state === "missing" || awaitsReroll);
  const ready = wanting.filter(({ shot }) => !notReady(shot) && pendingJobs(film, shot.id).length === 0);
  const { pinned = [], missing = [], stale = [] } = Object.groupBy(
    ready,
    ({ shot, awaitsReroll }) =>
      outdatedKeyframes(film, shot).length > 0 ? "pinned" : awaitsReroll ? "stale" : "missing",
  );

  const refusals: Notice[] = [];
  const passes = (reasons: readonly Notice[]): boolean => {
    refusals.push(...reasons);
    return reasons.length === 0;
  };
  // Finding a Shot's refusals composes its prompt, so no more are tried than a step needs.
  const modelOf = shotModels(film, catalogue);
  const isEveryMissing = missing.length === wanting.filter(({ state }) => state === "missing").length;
  const queueable = missing.values().filter(({ shot }) =>
    passes(refusalsOf(promptShot(film, shot, modelOf(shot)), { realHost }))
  )
    .take(isEveryMissing ? 1 : MAX_IN_BULK).map(({ shot }) => shot.label).toArray();
  const rerollable = stale.values().map(({ take }) => take!).filter((take) =>
    passes(planReroll(ordering, take).refusals)
  )
    .take(MAX_NAMED).toArray();

  const keyframes = keyframeSteps(film, pinned);
  const next = keyframes.next;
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

/** A Keyframe that the filmmaker chose, edited or took from a Take is not replaced unasked. */
function keyframeSteps(film: Film, shots: readonly ShotProgress[]): Steps {
  const outdated = shots.flatMap(({ shot }) =>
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
  return { next, blocked };
}
