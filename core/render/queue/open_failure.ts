import { marksOf } from "../../film/takes/played_take.ts";
import { hasTakeSince, isRerolled, latestRender, pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { ImageWork, Job, VideoWork } from "../../model/job.ts";
import type { Timestamp } from "../../model/media_file.ts";
import { missingSubject } from "./holds.ts";
import { isImageWork, isVideoWork } from "./job_facts.ts";

/** Whether a Job failed and its render is still wanted. Retrying any other would spend GPU time on nothing. */
export function isOpenFailure(film: Film, job: Job): boolean {
  if (job.state !== "failed" || missingSubject(film, job)) return false;
  if (isImageWork(job.work)) return !hasPictureSince(film, job.work, job.ended_at!);
  return isVideoWork(job.work) && isVideoWanted(film, job, job.work);
}

function isVideoWanted(film: Film, job: Job, work: VideoWork): boolean {
  const take = film.takes.get(work.take);
  if (!take || latestRender(film, take) !== job || marksOf(film, take).ng) return false;
  // A promotion or a rebuild is of one chosen Take, which no other can stand in for.
  if (work.kind === "promotion" || work.rebuild) return true;
  return !isRerolled(film, take) && !hasTakeSince(film, work.shot, job.ended_at!);
}

function hasPictureSince(film: Film, work: ImageWork, time: Timestamp): boolean {
  const isSince = ({ created_at }: { created_at: Timestamp }): boolean => created_at >= time;
  if (work.kind === "reference_version") {
    return pendingJobs(film, work.tile).length > 0 || film.versions.by("tile_id", work.tile).some(isSince);
  }
  return pendingJobs(film, work.shot).some((job) => "anchor" in job.work && job.work.anchor === work.anchor) ||
    film.keyframes.by("shot_id", work.shot).some((keyframe) => keyframe.anchor === work.anchor && isSince(keyframe));
}
