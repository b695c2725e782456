import { type Notice, plainNotice } from "../../film/coverage/notice.ts";
import { refusalsOf } from "../../film/coverage/refusals.ts";
import { promptShot } from "../../film/coverage/shot_prompt.ts";
import type { ShotProgress } from "../../film/progress/cut_progress.ts";
import type { FilmProgress } from "../../film/progress/film_progress.ts";
import { counted } from "../../film/wording.ts";
import type { Context } from "../command.ts";
import { videoModelOf } from "../coverage/video_model.ts";
import { MAX_NAMED, type NextStep, step } from "./next_step.ts";

/** Finding a Shot's refusals composes its prompt, so only so many are tried for one call sheet. */
const MAX_TRIED = 60;
const MAX_BLOCKERS = 2;

export interface TakeSteps {
  steps: NextStep[];
  /** Refusals that need a decision or words from the caller. The film can go on without those Shots. */
  blocked: NextStep[];
}

export function takeSteps(context: Context, { shots }: FilmProgress): TakeSteps {
  const missing = shots.filter(({ state }) => state === "missing");
  const stale = shots.filter(({ awaitsReroll }) => awaitsReroll);
  const refusals: Notice[] = [];
  const canQueue = ({ shot }: ShotProgress): boolean => {
    const prompted = promptShot(context.film, shot, videoModelOf(context));
    const reasons = refusalsOf(prompted, { realHost: context.studio.hasRealHost }).map(plainNotice);
    refusals.push(...reasons);
    return reasons.length === 0;
  };

  const steps: NextStep[] = [];
  if (missing.slice(0, MAX_TRIED).some(canQueue)) {
    const why = `${
      counted(missing.length, "Shot")
    } in the Cut with no Take. Each costs GPU minutes: dry_run estimates.`;
    steps.push(step("queue_take", { only_missing: true, in_cut: true }, why));
  }
  const takes = stale.slice(0, MAX_NAMED).filter(canQueue).map(({ take }) => take!.label);
  if (takes.length > 0) {
    const why = `The Cut plays ${counted(stale.length, "stale Take")}. Re-roll, or keep with mark_takes accept_stale.`;
    steps.push(step("reroll_takes", { takes }, why));
  }

  const fixes = [...new Map(refusals.map((notice) => [JSON.stringify(notice.fix), notice])).values()].map(fixStep);
  const ready = fixes.find((fix) => !fix.needs);
  return {
    steps: steps.length === 0 && ready ? [ready] : steps,
    blocked: fixes.filter((fix) => fix.needs).slice(0, MAX_BLOCKERS),
  };
}

function fixStep({ message, fix }: Notice): NextStep {
  const isOpen = (value: unknown): boolean =>
    /‹/.test(JSON.stringify(value) ?? "") || JSON.stringify(value)?.length > 300;
  const needs = Object.keys(fix.arguments).filter((name) => isOpen(fix.arguments[name]));
  const brief = Object.entries(fix.arguments).filter(([, value]) => !(JSON.stringify(value)?.length > 300));
  return step(fix.tool, Object.fromEntries(brief), message, needs.length > 0 ? needs : undefined);
}
