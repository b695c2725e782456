import { detailed, type DetailedNotice, type Notice } from "../../../notices/notice.ts";
import { warningNotices } from "../../film/coverage/warning_notices.ts";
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

interface Warned {
  readonly shot: string;
  readonly warnings: readonly Notice[];
}

/** One call makes all the start Keyframes that a model lacks, so one warning asks for it. */
function withKeyframesJoined(warned: readonly Warned[]): Warned[] {
  const modelOf = ({ code, facts }: Notice): string | undefined =>
    code === "no_start_keyframe" ? (facts as { model: string }).model : undefined;
  const joined = new Map<string | undefined, Notice>();
  for (const [model, some] of Map.groupBy(warned, ({ warnings }) => warnings.map(modelOf).find(Boolean))) {
    const shots = [...new Set(some.map(({ shot }) => shot))];
    if (model && shots.length > 1) joined.set(model, warningNotices.no_start_keyframes({ shots, model }));
  }
  return warned.map(({ shot, warnings }) => ({
    shot,
    warnings: warnings.map((one) => joined.get(modelOf(one)) ?? one),
  }));
}

/** Each warning once, with the Shots that it and its fix apply to. */
export function sharedWarnings(warned: readonly Warned[]): { warning: Notice; shots: string[] }[] {
  const distinct = new Map<string, { warning: Notice; shots: Set<string> }>();
  for (const { shot, warnings } of withKeyframesJoined(warned)) {
    for (const warning of warnings) {
      const key = JSON.stringify([warning.message, warning.fix]);
      if (!distinct.has(key)) distinct.set(key, { warning, shots: new Set() });
      distinct.get(key)!.shots.add(shot);
    }
  }
  // One of each message goes first, so that a warning repeated for every Scene cannot crowd out the others. Those about
  // a prompt's wording each quote their own, and count as one.
  const kindOf = ({ code, message }: Notice): string => code.startsWith("prompt_") ? code : message;
  const alike = [...Map.groupBy(distinct.values(), ({ warning }) => kindOf(warning)).values()];
  return [...alike.map(([first]) => first), ...alike.flatMap((each) => each.slice(1))]
    .map(({ warning, shots }) => ({ warning, shots: [...shots] }));
}
