import { type ImageWork, isUnfinished, type Job, type JobWork, type VideoWork } from "../../../model/job.ts";
import { kindOf } from "../../work/kinds.ts";

export function isVideoWork(work: JobWork): work is VideoWork {
  return work.kind === "take" || work.kind === "promotion";
}

export function isImageWork(work: JobWork): work is ImageWork {
  return work.kind === "reference_version" || work.kind === "keyframe";
}

/** Whether a host has still to deliver it. */
export function needsRender(job: Job): boolean {
  return isUnfinished(job) && job.result === undefined && kindOf(job.work).hosted !== undefined;
}

/** Jobs of one recipe need the same models and take comparable times. */
export function recipeOf({ work }: Job): string {
  return kindOf(work).hosted?.recipe(work) ?? work.kind;
}

/** Pixels times frames. */
export function sizeOf({ work }: Job): number {
  return kindOf(work).hosted?.size(work) ?? 0;
}

/** In `VideoModel.cost`'s unit, where the model is known. */
export function costOf({ work }: Job): number | undefined {
  return kindOf(work).hosted?.cost?.(work);
}

/** The only kind of host that may take it, if it is bound to one. */
export function venueOf({ work }: Job): "rehearsal" | "real" | undefined {
  const wishes = kindOf(work).hosted?.venue(work);
  return wishes?.rehearsal_only ? "rehearsal" : wishes?.real_only && "real";
}
