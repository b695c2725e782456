import type { Notice } from "../../../notices/notice.ts";
import { failedKinds } from "../../film/takes/verdict.ts";
import type { JobId, ShotId, TakeId } from "../../model/ids.ts";
import { isUnfinished, type Job, type JobFailure, type JobState, type JobWork } from "../../model/job.ts";
import type { RenditionKind } from "../../model/rendition.ts";
import { failureNotice } from "../../render/queue/faults.ts";
import { jobLabel } from "../../render/queue/rules/job_label.ts";
import type { RenderQueue } from "../../render/queue/render_queue.ts";
import { type QueueMoment, standingOf } from "../../render/queue/rules/standing.ts";
import type { RenderProgress } from "../../render/renderer.ts";

export interface JobBrief {
  id: JobId;
  state: JobState;
  label: string;
  /** Why it is not being worked on. Every queued Job has this. */
  waiting?: Notice;
  progress?: RenderProgress;
  failure?: Pick<JobFailure, "cause" | "host"> & { message: Notice };
  /** The id of its Rendition, Reference version or Keyframe, or an export's folder. */
  result?: string;
  /** What the checks found wrong with its Rendition. */
  failed_checks?: string[];
  post_error?: string;
}

export interface JobView extends JobBrief {
  kind: JobWork["kind"];
  rendition?: RenditionKind;
  take?: TakeId;
  shot?: ShotId;
  /** Which retake of its Shot a Night shift ordered it as, from 1. */
  retake?: number;
  host?: string;
  /** Among the queued Jobs, from 1. */
  position?: number;
  held?: true;
  /** How many times it has gone wrong and been put back. */
  setbacks?: number;
  ready_in_seconds?: number;
}

export function jobBrief(job: Job, queue: RenderQueue, moment: QueueMoment): JobBrief {
  const rendition = moment.film.renditions.get(job.result);
  const failed = failedKinds(moment.film, rendition);
  return {
    id: job.id,
    state: job.state,
    label: jobLabel(moment.film, job),
    waiting: isUnfinished(job) ? standingOf(job, moment).reason : undefined,
    progress: job.state === "running" ? queue.progressOf(job.id) : undefined,
    failure: job.failure && { cause: job.failure.cause, message: failureNotice(job.failure), host: job.failure.host },
    result: queue.resultOf(job),
    failed_checks: failed.length > 0 ? failed : undefined,
    post_error: rendition?.post_error,
  };
}

export function jobView(job: Job, queue: RenderQueue, moment: QueueMoment): JobView {
  const { work } = job;
  return {
    ...jobBrief(job, queue, moment),
    kind: work.kind,
    rendition: "rendition" in work ? work.rendition : undefined,
    take: "take" in work ? work.take : undefined,
    shot: "shot" in work ? work.shot : undefined,
    retake: work.kind === "take" ? moment.film.takes.get(work.take)?.retake : undefined,
    host: moment.placed.get(job.id)?.host.name,
    held: job.state === "queued" && standingOf(job, moment).kind === "held" || undefined,
    setbacks: job.setbacks?.length,
  };
}
