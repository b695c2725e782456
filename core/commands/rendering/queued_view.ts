import type { Notice } from "../../film/coverage/notice.ts";
import type { JobId } from "../../model/ids.ts";
import type { Job } from "../../model/job.ts";
import { StudioError } from "../../model/studio_error.ts";
import { needsRender } from "../../render/queue/job_facts.ts";
import { jobLabel } from "../../render/queue/job_label.ts";
import type { Context } from "../command.ts";
import { fitting } from "../paging.ts";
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
  note?: string;
}

export interface RefusedShot {
  shot: string;
  reasons: readonly Notice[];
}

export interface RefusedTake {
  take: string;
  reasons: readonly Notice[];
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
    ...(!dryRun && ids.length < jobs.length && { note: "Not every id is listed: wait_for_jobs needs none." }),
  };
}

/** The error for a call that did nothing, with every reason and the call that fixes it. */
export function allRefused(lead: string, refused: readonly (RefusedShot | RefusedTake)[]): StudioError {
  const lines = refused.flatMap((each) =>
    each.reasons.map(({ message, fix }) =>
      `${"shot" in each ? each.shot : each.take}: ${message} Fix: ${fix.tool} ${JSON.stringify(fix.arguments)}`
    )
  );
  const shown = fitting(lines, 6000);
  const more = shown.length < lines.length ? [`There are ${lines.length - shown.length} more reasons.`] : [];
  return new StudioError("refused", [lead, ...shown, ...more].join("\n"));
}
