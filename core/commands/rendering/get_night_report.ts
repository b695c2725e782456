import { z } from "zod";
import type { ReadyCall } from "../../../notices/fix.ts";
import type { Notice } from "../../../notices/notice.ts";
import { shotModels } from "../../film/profiles/project_profile.ts";
import { isDoubtful } from "../../film/takes/dailies_order.ts";
import { EXAMINED_KINDS, type FindingKind } from "../../model/finding.ts";
import { HOUR, spendingOf, total } from "../../render/night/budget.ts";
import { type Need, needsOf } from "../../render/night/needs.ts";
import { lastNight, type Night } from "../../render/night/night.ts";
import { type ShotOutcome, shotOutcomes } from "../../render/night/shot_outcome.ts";
import { type Context, defineCommand, READS } from "../command.ts";
import { fitting } from "../paging.ts";
import { type FindingView, findingView } from "../review/finding_views.ts";
import { reportNotices, type Tally } from "./report_notices.ts";

export interface NeedView {
  shots: string[];
  /** How many, when they are too many to list. */
  shot_count?: number;
  code: string;
  why: Notice;
  next?: ReadyCall;
}

export interface RetakenShot {
  shot: string;
  /** The Takes that did not pass, each with its first fault. */
  failed: { take: string; ng?: true; check?: FindingView }[];
  /** The Take that passed. */
  good?: string;
}

export interface NightReport extends Tally {
  /** `waiting`: all that is left is held until someone acts. */
  state: "working" | "waiting" | "ended";
  summary: Notice;
  /** It may yet order retakes. */
  retaking?: true;
  ordered_at: string;
  ended_at?: string;
  max_renders?: number;
  max_hours?: number;
  /** The checks that some of the good Takes have not had. */
  checks_not_run?: FindingKind[];
  needs_person: NeedView[];
  retaken: RetakenShot[];
  /** Takes that passed with a doubt, and are worth a look. */
  doubtful: string[];
  /** Some lists were cut short to fit. */
  shortened?: true;
}

const SHOTS_NAMED = 100;

export const getNightReport = defineCommand({
  name: "get_night_report",
  title: "Read the morning report",
  description: "After queue_take until_good: cost, what passed or was retaken, and each Shot's next call if it failed.",
  input: z.strictObject({}),
  hints: READS,
  run(_, context): { report?: NightReport; note?: Notice } {
    const night = lastNight(context.film);
    return night ? { report: reportOf(context, night) } : { note: reportNotices.no_night() };
  },
});

export function nightNeeds({ film, studio }: Context, { entries }: Night): Need[] {
  const modelOf = shotModels(film, studio.catalogue);
  return needsOf(film, entries, (shot) => modelOf(shot).maxFrames);
}

export function tallyOf({ film }: Context, { shifts, entries }: Night, needs: readonly Need[]): Tally {
  const { renders, milliseconds } = total(shifts.map(({ id }) => spendingOf(film, id).spent));
  const outcomes = entries.map(({ outcome }) => outcome);
  const count = (...states: ShotOutcome["state"][]): number =>
    outcomes.filter(({ state }) => states.includes(state)).length;
  const [good, settled_by_hand] = [count("good"), count("chosen", "replaced", "purged")];
  const needing = needs.reduce((sum, { shots }) => sum + shots.length, 0);
  return {
    shots: outcomes.length,
    good,
    settled_by_hand,
    needing_person: needing,
    under_way: outcomes.length - good - settled_by_hand - needing,
    renders,
    retakes: shifts.flatMap(({ id }) => shotOutcomes(film, id)).flatMap(({ tries }) => tries)
      .filter(({ take }) => take.retake).length,
    gpu_hours: Number((milliseconds / HOUR).toPrecision(3)),
  };
}

function reportOf(context: Context, night: Night): NightReport {
  const { film, budget } = context;
  const { shifts } = night;
  const outcomes = night.entries.map(({ outcome }) => outcome);
  const needs = nightNeeds(context, night);
  const tally = tallyOf(context, night, needs);
  const isOver = shifts.every(({ state }) => state === "ended");
  const passed = outcomes.flatMap((outcome) => outcome.state === "good" ? [outcome.good] : []);
  const notRun = [...new Set(passed.flatMap(({ notRun }) => notRun))];
  const limit = (name: "max_renders" | "max_hours"): number | undefined =>
    shifts.every((shift) => shift[name]) ? shifts.reduce((sum, shift) => sum + shift[name]!, 0) : undefined;

  const retaken = outcomes.filter(({ tries }) => tries.length > 1).map(retakenView);
  const doubtful = passed.filter(({ take }) => isDoubtful(film, take)).map(({ take }) => take.label);
  const lists = {
    needs_person: fitting(needs.map(needView), budget * 0.5),
    retaken: fitting(retaken, budget * 0.35),
    doubtful: fitting(doubtful, budget * 0.05),
  };
  const isWhole = Object.values(lists).flat().length === needs.length + retaken.length + doubtful.length;
  return {
    state: isOver ? "ended" : tally.under_way > 0 ? "working" : "waiting",
    summary: reportNotices.night_summary({ ...tally, notRun }),
    retaking: shifts.some(({ state, stopped, until_good }) => state === "open" && !stopped && until_good > 1) ||
      undefined,
    ordered_at: shifts[0].ordered_at,
    ended_at: isOver ? shifts.map(({ ended_at }) => ended_at!).sort().at(-1) : undefined,
    ...tally,
    max_renders: limit("max_renders"),
    max_hours: limit("max_hours"),
    checks_not_run: notRun.length > 0 ? notRun.flatMap((aspect) => EXAMINED_KINDS[aspect]) : undefined,
    ...lists,
    shortened: isWhole ? undefined : true,
  };
}

function needView({ shots, why }: Need): NeedView {
  return {
    shots: shots.slice(0, SHOTS_NAMED).map(({ label }) => label),
    shot_count: shots.length > SHOTS_NAMED ? shots.length : undefined,
    code: why.code,
    why,
    next: why.fix,
  };
}

function retakenView(outcome: ShotOutcome): RetakenShot {
  return {
    shot: outcome.shot.label,
    failed: outcome.tries.filter(({ verdict, isNg }) => verdict === "failed" || isNg).map(({ take, failed, isNg }) => ({
      take: take.label,
      ng: isNg || undefined,
      check: failed.length > 0 ? findingView(failed[0]) : undefined,
    })),
    good: outcome.state === "good" ? outcome.good.take.label : undefined,
  };
}
