import { z } from "zod";
import type { Notice } from "../../film/coverage/notice.ts";
import { isHidden, playedRendition } from "../../film/takes/played_take.ts";
import { latestRender, pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import { compareIds } from "../../model/ids.ts";
import type { Job, JobWork, VideoWork } from "../../model/job.ts";
import type { Rendition } from "../../model/rendition.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { hasLostVideo, missingRenders, unfinishedRenditions } from "../../render/missing_renditions.ts";
import { addJob } from "../../render/queue/add_job.ts";
import { isImageWork, isVideoWork } from "../../render/queue/job_facts.ts";
import { isOpenFailure } from "../../render/queue/open_failure.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument } from "../arguments.ts";
import { ADDS, type Context, defineCommand } from "../command.ts";
import { chosenTakes, importedRefusal, isNotice, originalInputs, pendingRefusal, refusal } from "./chosen_takes.ts";
import { findJobs } from "./find_job.ts";
import { allRefused, type QueuedView, queuedView, type RefusedTake } from "./queued_view.ts";

/** Adds one Job. */
type Retry = (tx: Transaction) => Job;

const input = z.strictObject({
  takes: idsArgument.optional(),
  scene: idArgument.optional(),
  job_ids: idsArgument.optional().describe("Failed Jobs, of pictures too"),
  rebuild: z.boolean().optional().describe("Also render missing Renditions again"),
  dry_run: dryRunArgument,
  request_key: requestKeyArgument,
});

export const retryTakes = defineCommand({
  name: "retry_takes",
  title: "Retry or rebuild Takes",
  description: "Queue failed Takes, promotions and post-steps again, with the same seed and frozen inputs: those " +
    "named, a scene's, or all.",
  input,
  hints: { ...ADDS, openWorldHint: true },
  run(args, context): QueuedView<RefusedTake> {
    const planned = plannedRetries(context, args);
    const retries = planned.flatMap(({ plan }) => isNotice(plan) ? [] : plan);
    const refused = planned.flatMap(({ take, plan }) => isNotice(plan) ? [{ take, reasons: [plan] }] : []);
    if (retries.length === 0 && refused.length > 0 && !args.dry_run) throw allRefused("Nothing was retried.", refused);
    return context.record((tx) => ({
      ...queuedView(context, retries.map((retry) => retry(tx)), refused, { dryRun: args.dry_run }),
      ...(planned.length === 0 &&
        { note: "Nothing there needs a retry. A Take that is NG, purged or since replaced has to be named." }),
    }));
  },
});

function plannedRetries(context: Context, args: z.output<typeof input>): { take: string; plan: Retry[] | Notice }[] {
  const { film, project } = context;
  const { job_ids, rebuild = false } = args;
  if (job_ids && (args.takes || args.scene !== undefined)) {
    throw new StudioError("invalid_input", "Give job_ids, takes or scene, but only one of them.");
  }
  const jobs = findJobs(film, job_ids ?? []).sort((a, b) => compareIds(a.id, b.id));
  const takes = job_ids ? jobs.flatMap(({ work }) => "take" in work ? [work.take] : []) : args.takes;
  const isDue = (take: Take): boolean => {
    if (isHidden(film, take) || pendingJobs(film, take.id).length > 0) return false;
    const latest = latestRender(film, take);
    return (latest !== undefined && isOpenFailure(film, latest)) || unfinishedRenditions(project, take).length > 0 ||
      (rebuild && hasLostVideo(project, take));
  };
  return [
    ...jobs.filter(({ work }) => !("take" in work)).map((job) => ({ take: job.id, plan: planPicture(film, job) })),
    ...chosenTakes(film, { ...args, takes }, isDue)
      .map((take) => ({ take: take.label, plan: planTake(context, take, { rebuild, isNamed: takes !== undefined }) })),
  ];
}

function planPicture(film: Film, job: Job): Retry[] | Notice {
  const look = (message: string): Notice => refusal("not_failed", message, "get_queue", { job_ids: [job.id] });
  if (!isImageWork(job.work)) return look("An export is not retried: export again.");
  if (!hasGivenUp(job)) return look(`It is ${job.state}, so there is nothing to retry.`);
  const latest = lastTry(film, job);
  return hasGivenUp(latest) ? [again(latest)] : pendingRefusal(latest);
}

function lastTry(film: Film, job: Job): Job {
  return job.retried_as ? lastTry(film, film.jobs.require(job.retried_as)) : job;
}

/** A picture that was to be made from another Job's is made from that Job's retry. */
function relinked(film: Film, work: JobWork): JobWork {
  if (!isImageWork(work)) return work;
  const references = work.order.references
    .map((input) => "job" in input ? { job: lastTry(film, film.jobs.require(input.job)).id } : input);
  return { ...work, order: { ...work.order, references } };
}

function planTake(
  { film, project, studio }: Context,
  take: Take,
  { rebuild, isNamed }: { rebuild: boolean; isNamed: boolean },
): Retry[] | Notice {
  const [pending] = pendingJobs(film, take.id);
  if (pending) return pendingRefusal(pending);
  const latest = latestRender(film, take);
  const missing = missingRenders(project, take);
  const rebuilds = rebuild && (isNamed || hasLostVideo(project, take)) ? missing : [];
  const renders = rebuilds.map((work): Retry => (tx) => addJob(tx, { ...work, rebuild: true }));
  const isWanted = latest && (isNamed ? hasGivenUp(latest) : isOpenFailure(film, latest));
  if (isWanted && !rebuilds.some((work) => isSameRendition(latest, work))) renders.push(again(latest));

  const inputs = renders.length > 0 ? originalInputs(project, take, studio.hasRealHost) : {};
  if (isNotice(inputs)) return inputs;
  const retries = [...renders, ...unfinishedRenditions(project, take).map((rendition) => postSteps(take, rendition))];
  if (retries.length > 0) return retries;
  if (take.imported && !project.media.holds(playedRendition(film, take)?.master)) return importedRefusal(take);
  const takes = [take.label];
  return missing.length > 0
    ? refusal("missing_rendition", "It has not failed, but a Rendition is missing.", "retry_takes", {
      takes,
      rebuild: true,
    })
    : refusal("not_failed", "Nothing of it has failed or is missing.", "reroll_takes", { takes });
}

function hasGivenUp(job: Job): boolean {
  return job.state === "failed" || job.state === "cancelled";
}

function isSameRendition({ work }: Job, other: VideoWork): boolean {
  return isVideoWork(work) && work.rendition === other.rendition;
}

/** A render that finished on its host is gone back for, not made again. */
function again(job: Job): Retry {
  return (tx) => {
    const attempts = job.uncollected ? [{ ...job.uncollected, standing: undefined }] : [];
    const { released, released_with } = job;
    const retry = addJob(tx, relinked(tx.film, job.work), { released, released_with, attempts });
    tx.patch("jobs", job.id, { dismissed: true, retried_as: retry.id });
    return retry;
  };
}

function postSteps(take: Take, rendition: Rendition): Retry {
  const work = { kind: "post_steps", take: take.id, shot: take.shot_id } as const;
  return (tx) => addJob(tx, work, { state: "running", result: rendition.id, started_at: new Date().toISOString() });
}
