import { detailed, type DetailedNotice, type Notice } from "../../../notices/notice.ts";
import { isId, type JobId } from "../../model/ids.ts";
import type { Job } from "../../model/job.ts";
import { StudioError } from "../../model/studio_error.ts";
import { needsRender } from "../../render/queue/rules/job_facts.ts";
import { jobLabel } from "../../render/queue/rules/job_label.ts";
import type { Context } from "../command.ts";
import { fitting } from "../paging.ts";
import { orderNotices } from "./order_notices.ts";
import { type Outlook, outlook } from "./queue_forecast.ts";

/** The answer of every tool that queues Takes. */
export interface QueuedView<Refusal> extends Outlook {
  dry_run?: true;
  job_ids: JobId[];
  /** How many Jobs. */
  queued: number;
  /** The Takes of the first Jobs, in the same order. */
  takes: string[];
  refused: Refusal[];
  /** How many were refused, when they are too many to list. */
  refused_count?: number;
  note?: Notice;
}

export interface RefusedShot {
  shot: string;
  reasons: readonly DetailedNotice[];
}

export interface RefusedTake {
  /** For a picture, its Job's id. */
  take: string;
  reasons: readonly DetailedNotice[];
}

const TAKES_NAMED = 100;

/** Call it inside the transaction that made `jobs`, so that a dry run is estimated like the real thing. */
export function queuedView<Refusal>(
  context: Context,
  jobs: readonly Job[],
  refused: readonly Refusal[],
  { dryRun }: { dryRun?: boolean },
): QueuedView<Refusal> {
  const ids = dryRun ? [] : fitting(jobs.map((job) => job.id), context.budget * 0.55);
  const listed = fitting(refused, context.budget * 0.25);
  return {
    ...(dryRun && { dry_run: true }),
    job_ids: ids,
    queued: jobs.length,
    takes: jobs.slice(0, TAKES_NAMED).map((job) => jobLabel(context.film, job)),
    refused: listed,
    ...(listed.length < refused.length && { refused_count: refused.length }),
    ...outlook(context, jobs.filter(needsRender)),
    ...(!dryRun && ids.length < jobs.length && { note: orderNotices.ids_left_out() }),
  };
}

export function refusedTake(take: string, reasons: readonly Notice[]): RefusedTake {
  return { take, reasons: reasons.map(detailed) };
}

/** The error for a call that did nothing, with every reason and the call that fixes it. */
export function allRefused(done: string, refused: readonly (RefusedShot | RefusedTake)[]): StudioError {
  const reasons = refused.flatMap((each) => {
    const name = "shot" in each ? each.shot : each.take;
    return each.reasons.map(({ message }) => ({ name, isJob: isId("job", name), reason: message }));
  });
  return new StudioError("refused", orderNotices.all_refused({ done, reasons }));
}
