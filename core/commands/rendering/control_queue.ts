import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { JobId } from "../../model/ids.ts";
import { isUnfinished, type Job } from "../../model/job.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { stopRetakes } from "../../render/night/shifts.ts";
import { pauseNotices } from "../../render/queue/queue_notices.ts";
import { releaseJob } from "../../render/queue/rules/holds.ts";
import { endJob } from "../../render/queue/job_changes.ts";
import { isVideoWork } from "../../render/queue/rules/job_facts.ts";
import { failedJobs, queuedJobs, unfinishedJobs } from "../../render/queue/rules/job_lists.ts";
import { moveJobs } from "../../render/queue/rules/job_order.ts";
import type { RenderQueue } from "../../render/queue/render_queue.ts";
import { waitForLettingGo } from "../../render/queue/wait.ts";
import { idsArgument } from "../arguments.ts";
import { type Context, defineCommand, SETS } from "../command.ts";
import { fitting } from "../paging.ts";
import { controlNotices } from "./control_notices.ts";
import { findJobs } from "./find_job.ts";
import { type QueueSummary, queueSummary } from "./get_queue.ts";

const QUEUE_ACTIONS = ["pause", "resume", "hold_finals", "release_finals", "stop_retakes"] as const;
const JOB_ACTIONS = ["hold", "release", "move", "run_next", "cancel", "dismiss"] as const;
type JobAction = typeof JOB_ACTIONS[number];

interface JobsControlled {
  /** The Jobs that the action applied to. */
  job_ids?: JobId[];
  skipped?: { id: JobId; reason: Notice }[];
}

const input = z.strictObject({
  action: z.enum([...QUEUE_ACTIONS, ...JOB_ACTIONS]),
  job_ids: idsArgument.optional(),
  all: z.boolean().optional().describe("In place of job_ids"),
  position: z.int().min(1).optional().describe("For move; 1 is next"),
});

export const controlQueue = defineCommand({
  name: "control_queue",
  title: "Control the Render queue",
  description:
    "Pause or resume the queue (a running render finishes), hold or release finals, stop_retakes of until_good, or act on job_ids: " +
    "hold, release (also one held as stale), move, run_next, cancel (stops a render), dismiss (a failed one).",
  input,
  hints: { ...SETS, openWorldHint: true },
  async run(args, context): Promise<QueueSummary & JobsControlled> {
    const { action } = args;
    if ((action === "move") !== (args.position !== undefined)) {
      throw new StudioError("invalid_input", controlNotices.position_misplaced());
    }
    const controlled = isJobAction(action) ? controlJobs(context, action, args) : controlWhole(context, args);
    await waitForLettingGo(context.queue);
    return { ...queueSummary(context.film, context.queue), ...controlled };
  },
});

function isJobAction(action: string): action is JobAction {
  return JOB_ACTIONS.some((each) => each === action);
}

function controlWhole({ queue, caller, record }: Context, { action, job_ids }: z.output<typeof input>): JobsControlled {
  if (job_ids) throw new StudioError("invalid_input", controlNotices.whole_queue_action(action));
  if (action === "resume") queue.resume();
  else if (action === "pause") queue.pause(queue.paused ?? pauseNotices.paused_by_hand(caller));
  else if (action === "stop_retakes") record(stopRetakes);
  else {
    const finals_held = action === "hold_finals" || undefined;
    record((tx) => tx.put("queue_controls", { ...tx.film.queue_controls.get("queue"), id: "queue", finals_held }));
  }
  return {};
}

function controlJobs(context: Context, action: JobAction, args: z.output<typeof input>): JobsControlled {
  const chosen = chosenJobs(context.film, action, args).map((job) => ({
    job,
    reason: objection(job, action, context.queue),
  }));
  const jobs = chosen.flatMap(({ job, reason }) => reason ? [] : [job]);
  const skipped = chosen.flatMap(({ job, reason }) => reason ? [{ id: job.id, reason }] : []);
  if (jobs.length === 0 && args.job_ids) {
    throw new StudioError("conflict", controlNotices.none_controlled({ action, skipped }));
  }
  return context.record((tx) => {
    apply(tx, jobs, action, args.position);
    // A Take that is being checked would otherwise fill the queue again.
    if (action === "cancel" && args.all) stopRetakes(tx);
    return {
      job_ids: fitting(jobs.map((job) => job.id), context.budget * 0.55),
      ...(args.job_ids && skipped.length > 0 && { skipped: fitting(skipped, context.budget * 0.25) }),
    };
  });
}

function chosenJobs(film: Film, action: JobAction, { job_ids, all }: z.output<typeof input>): Job[] {
  if (job_ids && !all) return findJobs(film, job_ids);
  if (all && !job_ids) return action === "dismiss" ? failedJobs(film) : unfinishedJobs(film);
  throw new StudioError("invalid_input", controlNotices.jobs_unnamed(action));
}

/** Why an action does not apply to a Job. */
function objection(job: Job, action: JobAction, queue: RenderQueue): Notice | undefined {
  if (action === "dismiss") return job.state === "failed" ? undefined : controlNotices.not_failed_job(job.state);
  if (action !== "cancel") return job.state === "queued" ? undefined : controlNotices.no_longer_queued(job.state);
  if (!isUnfinished(job)) return job.state === "cancelled" ? undefined : controlNotices.already_ended(job.state);
  const isFetching = queue.isFetching(job.id);
  const isRendered = isFetching || (isVideoWork(job.work) && job.result !== undefined);
  return isRendered ? controlNotices.already_rendered({ isFetching }) : undefined;
}

function apply(tx: Transaction, jobs: readonly Job[], action: JobAction, position = 1): void {
  if (action === "move" || action === "run_next") {
    for (const job of moveJobs(queuedJobs(tx.film), jobs, position)) tx.put("jobs", job);
    return;
  }
  // Jobs that are cancelled together are known by their time, and can be queued again together.
  const ended_at = new Date().toISOString();
  for (const job of jobs) {
    if (action === "hold") tx.patch("jobs", job.id, { held: true });
    else if (action === "release") releaseJob(tx, job);
    else if (action === "dismiss") tx.patch("jobs", job.id, { dismissed: true });
    else if (job.state !== "cancelled") endJob(tx, job.id, "cancelled", { ended_at });
  }
}
