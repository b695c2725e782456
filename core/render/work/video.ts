import { isReleasedAsNg, movedSinceRelease, wasReleased } from "../../film/takes/release.ts";
import { staleMessage } from "../../film/takes/stale_notices.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { Job, VideoWork } from "../../model/job.ts";
import type { Project } from "../../store/project.ts";
import { readFrozenInputs } from "../inputs/kept_inputs.ts";
import { draftFile, thawInputs } from "../inputs/thaw.ts";
import type { RenderRequest } from "../render_request.ts";
import { RenderError } from "../renderer.ts";
import { chainHold, continuedFrame } from "./chain.ts";
import { keepVideo } from "./keep_video.ts";
import { postSteps } from "./post_steps.ts";
import { onTake } from "./shot_work.ts";
import type { Hold, JobOf, WorkKind } from "./work_kind.ts";
import { holdNotices, workNotices } from "./work_notices.ts";

/** A Take's render, or its promotion. */
export const videoWork: WorkKind<VideoWork> = {
  ...onTake,
  subject: (work) => work.take,
  retryable: true,
  hosted: {
    media: "video",
    recipe: (work) => work.recipe,
    size: (work) => work.size,
    cost: (work) => work.cost,
    venue: (work) => work,
    hold,
    needs(project, work) {
      const { profile, mode } = readFrozenInputs(project, project.film.takes.require(work.take));
      return { kind: work.kind === "take" ? "video" : "promotion", profile, mode, rendition: work.rendition };
    },
    request,
    keep: keepVideo,
  },
  local: postSteps,
};

function hold(film: Film, job: JobOf<VideoWork>): Hold | undefined {
  const { work } = job;
  if (work.rendition === "final" && film.queue_controls.get("queue")?.finals_held) {
    return { reason: holdNotices.held_as_final() };
  }
  const draft = pendingJobs(film, work.take).find((other) => other.work.kind === "take" && !other.result);
  if (work.kind === "promotion" && draft) return { reason: holdNotices.awaiting_draft(draft), behind: draft };
  if (work.rebuild) return undefined;
  if (film.take_marks.get(work.take)?.ng && !isReleasedAsNg(job)) {
    return { reason: holdNotices.held_as_ng(job), releasable: true };
  }
  const take = film.takes.require(work.take);
  const moved = movedSinceRelease(film, job, take).map((source) => staleMessage(film, source));
  if (moved.length > 0) return { reason: holdNotices.held_as_stale({ take, moved }), releasable: true };
  // A new Keyframe would make the Take stale moments after its render had begun.
  const [behind] = work.kind === "take" && !wasReleased(job) ? pendingJobs(film, work.shot) : [];
  if (behind) return { reason: holdNotices.awaiting_keyframe(behind), behind };
  return chainHold(film, job, (other) => isStuck(film, other));
}

function isStuck(film: Film, job: Job): boolean {
  if (job.work.kind !== "take" || job.state !== "queued") return false;
  const held = hold(film, { ...job, work: job.work });
  return job.held ?? (held !== undefined && !held.behind);
}

async function request(project: Project, work: VideoWork, slate: string, signal: AbortSignal): Promise<RenderRequest> {
  const { film, media } = project;
  const take = film.takes.require(work.take);
  const frozen = readFrozenInputs(project, take);
  const lastFrame = await continuedFrame(project, take, signal);
  const inputs = await thawInputs(project, frozen, { rendition: work.rendition, lastFrame }, signal);
  if (work.kind === "take") return { ...inputs, kind: "video", slate, seed: take.seed };
  const draft = film.renditions.by("take_id", take.id).findLast((rendition) => rendition.kind === "draft");
  if (!draft || !media.holds(draft.master)) {
    throw new RenderError("missing_input", workNotices.draft_gone(take));
  }
  return {
    ...inputs,
    kind: "promotion",
    slate,
    seed: take.seed,
    draft: await draftFile(project, draft, frozen, signal),
  };
}
