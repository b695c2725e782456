import type { JobId } from "../../../model/ids.ts";
import type { ImageWork, Job, JobWork, VideoWork } from "../../../model/job.ts";

export function isVideoWork(work: JobWork): work is VideoWork {
  return work.kind === "take" || work.kind === "promotion";
}

export function isImageWork(work: JobWork): work is ImageWork {
  return work.kind === "reference_version" || work.kind === "keyframe";
}

export function isUnfinished(job: Job): boolean {
  return job.state === "queued" || job.state === "running";
}

/** Whether a host has still to deliver it. */
export function needsRender(job: Job): boolean {
  return isUnfinished(job) && job.result === undefined && (isVideoWork(job.work) || isImageWork(job.work));
}

/** Jobs of one recipe need the same models and take comparable times. */
export function recipeOf({ work }: Job): string {
  if (isVideoWork(work)) return work.recipe;
  return isImageWork(work) ? `${work.order.model} ${work.order.mode}` : work.kind;
}

/** Pixels times frames. */
export function sizeOf({ work }: Job): number {
  if (isVideoWork(work)) return work.size;
  return isImageWork(work) ? work.order.width * work.order.height : 0;
}

/** The only kind of host that may take it, if it is bound to one. */
export function venueOf({ work }: Job): "rehearsal" | "real" | undefined {
  const wishes = isImageWork(work) ? work.order : isVideoWork(work) ? work : undefined;
  return wishes?.rehearsal_only ? "rehearsal" : wishes?.real_only && "real";
}

/** The Jobs whose pictures it is made from. */
export function awaitedJobs({ work }: Job): JobId[] {
  return isImageWork(work) ? work.order.references.flatMap((input) => "job" in input ? [input.job] : []) : [];
}
