import { awaitsNewLikeness } from "../../film/references/redescribed.ts";
import { outdatedKeyframes } from "../../film/takes/outdated_keyframes.ts";
import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import type { Take } from "../../model/take.ts";
import type { Ordering } from "../../render/orders/ordering.ts";
import { planReroll } from "../../render/orders/reroll.ts";
import { isForOtherVenue, type OpenFailures, type Snag, snagOf, type Venue } from "../../render/orders/stuck_work.ts";
import { isVideoWork, needsRender } from "../../render/queue/rules/job_facts.ts";
import { jobLabel } from "../../render/queue/rules/job_label.ts";
import { unfinishedJobs } from "../../render/queue/rules/job_lists.ts";
import { type QueueMoment, standingOf } from "../../render/queue/rules/standing.ts";
import { fixStep, MAX_IN_BULK, MAX_NAMED, type NextStep, step, type Steps } from "./next_step.ts";
import { queueNews } from "./queue_step_notices.ts";

export interface QueueSteps extends Steps {
  /** Patience, or what keeps the whole queue from moving. It comes after any new orders. */
  readonly waiting: NextStep[];
  /** The Jobs that waiting will not finish. */
  readonly stuck: readonly Job[];
  /** The Takes that went stale in the queue, and want new references or Keyframes before a re-roll. */
  readonly unpictured: readonly Take[];
}

export function failureSteps(film: Film, { worthRetry, givenUp }: OpenFailures): Steps {
  const retry = (jobs: readonly Job[], why: typeof queueNews["jobs_failed" | "jobs_failed_again"]): NextStep[] => {
    if (jobs.length === 0) return [];
    const cause = `${jobLabel(film, jobs[0])}: ${jobs[0].failure?.message}`;
    return [step("retry_takes", { job_ids: idsOf(jobs, MAX_NAMED) }, why({ count: jobs.length, cause }))];
  };
  const twice = givenUp.filter(({ refusal }) => !refusal).map(({ job }) => job);
  const refused = givenUp.filter(({ refusal }) => refusal).slice(0, 1)
    .flatMap(({ job, refusal }) => fixStep(queueNews.retry_refused({ label: jobLabel(film, job), refusal: refusal! })));
  return {
    next: retry(worthRetry, queueNews.jobs_failed),
    blocked: [...retry(twice, queueNews.jobs_failed_again), ...refused],
  };
}

/** What unfinished Jobs call for. Holds are looked into once nothing else moves, since a feature queues thousands. */
export function queueSteps(ordering: Ordering, moment: QueueMoment, venue: Venue): QueueSteps {
  const { film } = moment;
  const jobs = unfinishedJobs(film);
  const isMoving = jobs.some((job) => standingOf(job, moment).kind === "moving");
  const bySnag = Map.groupBy(jobs, (job) => {
    if (!isMoving) return snagOf(film, job, venue);
    return needsRender(job) && isForOtherVenue(job, venue) ? "other_venue" : undefined;
  });
  const having = (...snags: (Snag | undefined)[]): Job[] => snags.flatMap((snag) => bySnag.get(snag) ?? []);
  const control = (action: string, some: readonly Job[], why: NextStep["why"]): NextStep[] => {
    const which = some.length > MAX_IN_BULK && some.length === jobs.length
      ? { all: true }
      : { job_ids: idsOf(some, MAX_IN_BULK) };
    return some.length > 0 ? [step("control_queue", { action, ...which }, why)] : [];
  };
  const held = (some: readonly Job[]) =>
    queueNews.jobs_held({ count: some.length, reason: some[0] && standingOf(some[0], moment).reason });

  const [stranded, unwanted, finals] = [having("other_venue"), having("subject_gone", "ng"), having("finals_held")];
  const stale = having("stale").flatMap(({ work }) => isVideoWork(work) ? [film.takes.require(work.take)] : []);
  const { unpictured = [], plain = [] } = Object.groupBy(stale, (take) => {
    const shot = film.shots.get(take.shot_id);
    const isBehind = awaitsNewLikeness(film, take) || (shot && outdatedKeyframes(film, shot).length > 0);
    return isBehind ? "unpictured" : "plain";
  });
  const reroll = rerollStep(ordering, plain);
  const undecided = having("by_hand", "other", ...reroll.length + unpictured.length > 0 ? [] : ["stale" as const]);
  return {
    next: [
      ...control(
        "cancel",
        stranded,
        queueNews.jobs_for_other_venue({ count: stranded.length, realHost: ordering.realHost }),
      ),
      ...control("cancel", unwanted, queueNews.jobs_unwanted(unwanted.length)),
      ...reroll,
    ],
    blocked: [
      ...control("release", undecided.slice(0, MAX_NAMED), held(undecided)),
      ...finals.length > 0 ? [step("control_queue", { action: "release_finals" }, held(finals))] : [],
    ],
    waiting: waitingSteps(having(undefined), moment),
    unpictured,
    stuck: [...bySnag].flatMap(([snag, some]) => snag ? some : []),
  };
}

function rerollStep(ordering: Ordering, stale: readonly Take[]): NextStep[] {
  const takes = stale.values()
    .filter((take) => planReroll(ordering, take).plans.some(({ knownStale }) => !knownStale))
    .take(MAX_NAMED).map(({ label }) => label).toArray();
  return takes.length > 0 ? [step("reroll_takes", { takes }, queueNews.jobs_gone_stale(stale.length))] : [];
}

function waitingSteps(jobs: readonly Job[], moment: QueueMoment): NextStep[] {
  const count = jobs.length;
  const first = (kind: string): Job | undefined => jobs.find((job) => standingOf(job, moment).kind === kind);
  if (moment.paused && first("paused")) {
    return [step("control_queue", { action: "resume" }, queueNews.jobs_paused({ count, reason: moment.paused }))];
  }
  if (first("moving")) return [step("wait_for_jobs", {}, queueNews.jobs_moving(count))];
  const offline = first("offline");
  if (!offline) return [];
  return [
    step("get_preflight", {}, queueNews.jobs_without_host({ count, reason: standingOf(offline, moment).reason })),
  ];
}

function idsOf(jobs: readonly Job[], most: number): string[] {
  return jobs.slice(0, most).map(({ id }) => id);
}
