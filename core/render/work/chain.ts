import { extractFrames } from "../../../media/video/mod.ts";
import type { Notice } from "../../../notices/notice.ts";
import { continuedBy, handoffOf, handoffState, startOf, STARTS_FROM } from "../../film/takes/continuation.ts";
import { packFingerprints } from "../../film/takes/fingerprint_text.ts";
import { isChosen, marksOf, playedRendition, playedTake } from "../../film/takes/played_take.ts";
import { wasReleased } from "../../film/takes/release.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import { checksUnderWay, judge } from "../../film/takes/verdict.ts";
import type { Film } from "../../model/film.ts";
import type { Job, VideoWork } from "../../model/job.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import type { Project } from "../../store/project.ts";
import { shortDigest } from "../../store/short_digest.ts";
import { RenderError } from "../renderer.ts";
import { chainNotices } from "./chain_notices.ts";
import type { Hold, JobOf } from "./work_kind.ts";

/**
 * Why the render of a Take that continues another Shot may not start. It waits while that Shot may yet come to play
 * another Take, and nothing lets it build on one that is NG or has failed a check.
 *
 * @param isStuck Whether another Job is held until somebody does something.
 */
export function chainHold(
  film: Film,
  job: JobOf<VideoWork>,
  isStuck: (job: Job) => boolean,
): Hold | undefined {
  const take = film.takes.require(job.work.take);
  const shotId = continuedBy(take);
  if (!shotId || job.work.kind !== "take") return undefined;
  const from = film.shots.get(shotId);
  const settled = film.takes.get(startOf(take)?.take_id);
  const base = settled ?? (from && playedTake(film, from));
  const against = base ? unfitBase(film, job, base) : from ? chainNotices.no_take_to_continue({ from }) : undefined;
  if (!from || (settled && wasReleased(job))) {
    return base ? against && { reason: against } : { reason: chainNotices.continued_shot_gone() };
  }

  const coming = comingJobs(film, from, against ? undefined : base);
  // A render that is itself held would keep a good Take from being built on for as long as nobody came.
  const behind = coming.find((other) => !isStuck(other)) ?? (against ? coming[0] : undefined);
  if (behind) return { reason: chainNotices.waits_to_continue({ from, job: behind }), behind };
  return against && { reason: against };
}

/** The renders and checks after which a Shot may play another Take than `base`, or `base` turn out to have failed. */
function comingJobs(film: Film, shot: Shot, base: Take | undefined): Job[] {
  return (base && isChosen(film, base) ? [base] : film.takes.by("shot_id", shot.id))
    .filter((take) => !marksOf(film, take).ng)
    .flatMap((take) => {
      const rendition = playedRendition(film, take);
      return [...pendingJobs(film, take.id), rendition && checksUnderWay(film, rendition)].filter((job) =>
        job !== undefined
      );
    })
    .filter(({ work }) => work.kind !== "promotion");
}

function unfitBase(film: Film, { work }: JobOf<VideoWork>, base: Take): Notice | undefined {
  const rendition = playedRendition(film, base);
  if (marksOf(film, base).ng) return chainNotices.base_unfit({ base, why: "ng" });
  if (!rendition) return chainNotices.base_unfit({ base, why: "purged" });
  if (judge(film, rendition).verdict === "failed") return chainNotices.base_unfit({ base, why: "failed" });
  return work.real_only && rendition.rehearsal ? chainNotices.base_unfit({ base, why: "rehearsal" }) : undefined;
}

/** The picture that a Take starts from, if it continues another Shot. The first call settles which frame that is. */
export async function continuedFrame(project: Project, take: Take, signal: AbortSignal): Promise<string | undefined> {
  const { film, media } = project;
  const shotId = continuedBy(take);
  if (!shotId) return undefined;
  const from = film.shots.get(shotId);
  const start = startOf(take) ?? (from && handoffOf(film, from));
  if (start && !startOf(take)) {
    const fingerprints = take.fingerprints + packFingerprints([[STARTS_FROM, handoffState(start)]]);
    project.record((tx) => tx.patch("takes", take.id, { fingerprints }));
  }
  const base = film.takes.get(start?.take_id);
  // Once that Take has a final, its frame is the sharper one, and is what this one will be cut against.
  const rendition = base && playedRendition(film, base);
  if (!start || !rendition || !media.holds(rendition.master)) {
    throw new RenderError("missing_input", chainNotices.base_missing({ take, base }));
  }
  const frame = Math.min(start.frame, rendition.frames - 1);
  return await media.cached(`frames/${shortDigest(`${rendition.master.sha256} ${frame}`)}.png`, async (path) => {
    const [picture] = await extractFrames(media.path(rendition.master.path), [frame], { signal });
    await Deno.writeFile(path, picture);
  });
}
