import { marksOf } from "../film/takes/played_take.ts";
import type { VideoWork } from "../model/job.ts";
import type { Rendition } from "../model/rendition.ts";
import type { Take } from "../model/take.ts";
import type { Project } from "../store/project.ts";
import { isVideoWork } from "./queue/rules/job_facts.ts";

/** Renditions whose post-steps failed or have lost files that can be made without a render. */
export function unfinishedRenditions({ film, media }: Project, take: Take): Rendition[] {
  return film.renditions.by("take_id", take.id).filter(({ master, original, proxy, poster, post_error }) =>
    media.holds(master)
      ? post_error !== undefined || !media.holds(proxy) || !media.holds(poster)
      : media.holds(original)
  );
}

/** Whether a Take that may yet be played has lost a master by accident. A Purge takes the record too. */
export function hasLostVideo({ film, media }: Project, take: Take): boolean {
  return !take.imported && !marksOf(film, take).ng &&
    film.renditions.by("take_id", take.id).some(({ master }) => !media.holds(master));
}

/** The work behind each Rendition that was once made and whose master has gone; the draft comes first. */
export function missingRenders({ film, media }: Project, take: Take): VideoWork[] {
  const made = film.jobs.by("subject_id", take.id)
    .flatMap(({ work, state }) => state === "finished" && isVideoWork(work) ? [[work.rendition, work] as const] : []);
  return [...new Map(made).values()].flatMap((work) => {
    const rendition = film.renditions.by("take_id", take.id).find(({ kind }) => kind === work.rendition);
    if (media.holds(rendition?.master)) return [];
    // A stand-in would take over the record by which the real file can still be put back.
    return rendition && !rendition.rehearsal ? { ...work, real_only: true as const } : work;
  });
}
