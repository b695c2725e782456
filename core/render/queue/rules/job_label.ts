import type { Film } from "../../../model/film.ts";
import type { Job } from "../../../model/job.ts";
import { kindOf } from "../../work/kinds.ts";

/** What a Job is making, for people: "12A-3", "Ada · face". */
export function jobLabel(film: Film, { work }: Job): string {
  return kindOf(work).label(film, work);
}
