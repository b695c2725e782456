import type { Film } from "../../model/film.ts";
import type { ShiftId, ShotId } from "../../model/ids.ts";
import { isUnfinished, type Job } from "../../model/job.ts";
import { memoized } from "../../model/memo.ts";
import type { NightShift } from "../../model/night_shift.ts";
import type { Take } from "../../model/take.ts";

/** A shift's Takes of each of its Shots, oldest first. */
export const takesByShot: (film: Film, shift: ShiftId) => ReadonlyMap<ShotId, readonly Take[]> = memoized((
  film,
  shift: ShiftId,
) => Map.groupBy(film.takes.by("shift_id", shift), (take) => take.shot_id));

/** The Jobs that render a Take for the first time: its own, and any retries of that. */
export function renderJobs(film: Film, take: Take): Job[] {
  return film.jobs.by("subject_id", take.id).filter(({ work }) => work.kind === "take" && !work.rebuild);
}

/** The open shift that pays for a Job, if any does. */
export function shiftOf(film: Film, { work }: Job): NightShift | undefined {
  if (work.kind !== "take" || work.rebuild) return undefined;
  const shift = film.night_shifts.get(film.takes.get(work.take)?.shift_id);
  return shift?.state === "open" ? shift : undefined;
}

export function isRetake(film: Film, { work }: Job): boolean {
  return work.kind === "take" && film.takes.get(work.take)?.retake !== undefined;
}

/** These Jobs, and those that have followed from them: the retakes of a shift, and checks that are not yet done. */
export function withSequels(film: Film, jobs: readonly Job[]): Job[] {
  const renders = jobs.flatMap(({ work }) => {
    const take = "take" in work ? film.takes.get(work.take) : undefined;
    if (!take?.shift_id || work.kind === "promotion") return [];
    const takes = takesByShot(film, take.shift_id).get(take.shot_id)!;
    return takes.slice(takes.indexOf(take) + 1).flatMap((retake) => renderJobs(film, retake))
      .filter(({ state, dismissed }) => state !== "cancelled" && !dismissed);
  });
  const checks = [...jobs, ...renders].flatMap(({ result }) => result ? film.jobs.by("subject_id", result) : []);
  return [...new Set([...jobs, ...renders, ...checks.filter(isUnfinished)])];
}
