import { compareIds } from "../../../model/ids.ts";
import type { Job, JobWork } from "../../../model/job.ts";
import { kindOf } from "../../work/kinds.ts";
import { recipeOf } from "./job_facts.ts";

/** Pictures take seconds and hold up everything made from them, so they are ranked ahead of all video. */
const VIDEO_RANKS_FROM = 1_000_000_000;

/** How many places a Job may jump to use the models that are already loaded. */
export const SWAP_SAVING_REACH = 25;

/** The rank of the Project's `serial`th Job. */
export function firstRank(work: JobWork, serial: number): number {
  return kindOf(work).hosted?.media === "video" ? VIDEO_RANKS_FROM + serial : serial;
}

/** Every second Take goes behind all first ones, however late those are ordered, and every third behind all seconds. */
export function retakeRank(rank: number, retake: number): number {
  return rank + retake * VIDEO_RANKS_FROM;
}

export function byRank(a: Job, b: Job): number {
  return a.rank - b.rank || compareIds(a.id, b.id);
}

/**
 * The Job a host should take next, out of those it can take, in queue order: the first, unless one a little way
 * behind it saves loading other models. A Job placed by hand neither passes nor is passed.
 */
export function nextJob(candidates: Iterable<Job>, loadedRecipe: string | undefined): Job | undefined {
  let first: Job | undefined;
  for (const job of candidates) {
    first ??= job;
    if (loadedRecipe === undefined || job.placed || job.rank - first.rank > SWAP_SAVING_REACH) break;
    if (recipeOf(job) === loadedRecipe) return job;
  }
  return first;
}

/** The Jobs that change when `moved` go, in the order given, to `position` (from 1) among the `waiting` ones. */
export function moveJobs(waiting: readonly Job[], moved: readonly Job[], position: number): Job[] {
  if (position === 1) {
    return moved.map((job, index) => ({ ...job, placed: true, rank: waiting[0].rank - moved.length + index }));
  }
  const movedIds = new Set(moved.map((job) => job.id));
  const others = waiting.filter((job) => !movedIds.has(job.id));
  // Dealing out the ranks already in use, rather than halving gaps, can be repeated for ever.
  return others.toSpliced(position - 1, 0, ...moved).flatMap((job, index): Job[] => {
    const { rank } = waiting[index];
    if (movedIds.has(job.id)) return [{ ...job, placed: true, rank }];
    return rank === job.rank ? [] : [{ ...job, rank }];
  });
}
