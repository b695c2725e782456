import type { Film } from "../../model/film.ts";
import type { ShiftId } from "../../model/ids.ts";
import type { FailureCause, Job } from "../../model/job.ts";
import { memoized } from "../../model/memo.ts";
import type { Budget } from "../../model/night_shift.ts";
import { computedLength, measuredLength } from "../queue/rules/estimates.ts";
import { costOf, needsRender, recipeOf, sizeOf, venueOf } from "../queue/rules/job_facts.ts";
import { kindOf } from "../work/kinds.ts";
import { renderJobs } from "./shift_takes.ts";

export const HOUR = 3_600_000;

/** GPU work, done or expected. */
export interface Outlay {
  readonly renders: number;
  readonly milliseconds: number;
}

export interface Spending {
  readonly spent: Outlay;
  /** The renders that hosts have been sent and have not finished. */
  readonly underWay: Outlay;
  /** One of their Jobs. */
  readonly sent?: Job;
  /** Its Jobs that no host has. */
  readonly unsent: readonly Job[];
  /** What one render of a Job should be allowed. It has no length until a host has been timed. */
  allowance(job: Job): Outlay;
}

/** These are found before a GPU has done anything. */
const FREE: readonly FailureCause[] = ["rejected", "missing_input", "internal"];

const NOTHING: Outlay = { renders: 0, milliseconds: 0 };

export function total(outlays: readonly Outlay[]): Outlay {
  return outlays.reduce(
    (sum, each) => ({ renders: sum.renders + each.renders, milliseconds: sum.milliseconds + each.milliseconds }),
    NOTHING,
  );
}

export function fits({ max_renders = Infinity, max_hours = Infinity }: Budget, outlays: readonly Outlay[]): boolean {
  const { renders, milliseconds } = total(outlays);
  return renders <= max_renders && milliseconds <= max_hours * HOUR;
}

export function isWithHost(job: Job): boolean {
  return job.attempts.some((attempt) => !attempt.standing);
}

/** What a shift has spent and promised. It is read from the Jobs, so it is as right after a kill as before. */
export const spendingOf: (film: Film, shift: ShiftId) => Spending = memoized((film, shift: ShiftId) => {
  const jobs = film.takes.by("shift_id", shift).flatMap((take) => renderJobs(film, take));
  const lengths = lengthsAmong(film, jobs);
  const allowance = (job: Job): Outlay => ({ renders: 1, milliseconds: lengths(job) });
  const { sent = [], unsent = [] } = Object.groupBy(
    jobs.filter(needsRender),
    (job) => isWithHost(job) ? "sent" : "unsent",
  );
  return {
    spent: total(
      jobs.flatMap((job) => rendersOf(job).map((took) => ({ renders: 1, milliseconds: took ?? lengths(job) }))),
    ),
    underWay: total(sent.map(allowance)),
    sent: sent[0],
    unsent,
    allowance,
  };
});

/** The GPU time of every render that was timed: pictures, drafts and finals, and those that went wrong. */
export function millisecondsSpent(film: Film, realHost: boolean): number {
  return film.jobs.all().filter((job) => kindOf(job.work).hosted && !(realHost && isStandIn(film, job)))
    .flatMap(rendersOf).reduce((sum: number, took) => sum + (took ?? 0), 0);
}

function isStandIn(film: Film, job: Job): boolean {
  const { result } = job;
  const made = film.renditions.get(result) ?? film.versions.get(result) ?? film.keyframes.get(result);
  return made?.rehearsal ?? venueOf(job) === "rehearsal";
}

/** How long each of a Job's past renders took, where that is known. */
function rendersOf(job: Job): (number | undefined)[] {
  const failures = [...job.setbacks ?? [], ...job.failure ? [job.failure] : []];
  const wasted = failures.filter(({ cause }) => !FREE.includes(cause)).map(({ milliseconds }) => milliseconds);
  // A host that dropped out may be rendering on.
  const stranded = job.attempts.filter(({ standing }) => standing === "given_back").map(() => undefined);
  const stopped = job.state === "cancelled" && job.started_at && job.ended_at
    ? [Date.parse(job.ended_at) - Date.parse(job.started_at)]
    : [];
  return [...wasted, ...stranded, ...stopped, ...job.result ? [job.render_milliseconds] : []];
}

/** The longest that a render should take: on the slowest host, or at the slowest pace of these Jobs. Else 0. */
function lengthsAmong(film: Film, jobs: readonly Job[]): (job: Job) => number {
  const amount = (job: Job): number => costOf(job) ?? sizeOf(job);
  const slowest = new Map<string, number>();
  for (const job of jobs) {
    const pace = (job.render_milliseconds ?? 0) / amount(job);
    slowest.set(recipeOf(job), Math.max(pace, slowest.get(recipeOf(job)) ?? 0));
  }
  const timed = [...new Set(film.timings.all().map(({ host }) => host))];
  const known = new Map<string, number>();
  return (job) => {
    const key = `${recipeOf(job)} ${sizeOf(job)}`;
    if (!known.has(key)) {
      const hosts = timed.filter((host) => (host === "rehearsal") === (venueOf(job) !== "real"));
      const lengths = hosts.map((host) =>
        measuredLength(film.timings, host, job) ?? computedLength(film.timings, host, costOf(job)) ?? 0
      );
      known.set(key, Math.max(...lengths, (slowest.get(recipeOf(job)) ?? 0) * amount(job)));
    }
    return known.get(key)!;
  };
}
