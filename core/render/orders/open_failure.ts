import { marksOf } from "../../film/takes/played_take.ts";
import { isPictureReplaced, laterOrders } from "../../film/takes/replaced_picture.ts";
import { hasTakeSince, isRerolled, latestRender } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { ImageWork, Job, VideoWork } from "../../model/job.ts";
import { missingSubject } from "../queue/rules/holds.ts";
import { isImageWork, isVideoWork } from "../queue/rules/job_facts.ts";

/** Whether a Job failed and its render is still wanted. Retrying any other would spend GPU time on nothing. */
export function isOpenFailure(film: Film, job: Job): boolean {
  if (job.state !== "failed" || missingSubject(film, job)) return false;
  if (isImageWork(job.work)) return isPictureWanted(film, job, job.work);
  return isVideoWork(job.work) && isVideoWanted(film, job, job.work);
}

function isVideoWanted(film: Film, job: Job, work: VideoWork): boolean {
  const take = film.takes.get(work.take);
  if (!take || latestRender(film, take) !== job || marksOf(film, take).ng) return false;
  // A promotion or a rebuild is of one chosen Take, which no other can stand in for.
  if (work.kind === "promotion" || work.rebuild) return true;
  return !isRerolled(film, take) && !hasTakeSince(film, work.shot, job.ended_at!);
}

/** If a later order for the picture has failed too, that is the one to retry. */
function isPictureWanted(film: Film, job: Job, work: ImageWork): boolean {
  return !job.retried_as && !isPictureReplaced(film, job, work) &&
    !laterOrders(film, job, work).some(({ state }) => state === "failed");
}
