import { isReleasedAsNg, movedSinceRelease, wasReleased } from "../../film/takes/release.ts";
import { staleMessage } from "../../film/takes/stale_messages.ts";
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
    return { reason: "Finals are held. Let them go with control_queue release_finals." };
  }
  const draft = pendingJobs(film, work.take).find((other) => other.work.kind === "take" && !other.result);
  if (work.kind === "promotion" && draft) return { reason: `Waiting for its draft from ${draft.id}.`, behind: draft };
  if (work.rebuild) return undefined;
  if (film.take_marks.get(work.take)?.ng && !isReleasedAsNg(job)) {
    return { reason: "Its Take is marked NG. Cancel this Job, or release it, with control_queue.", releasable: true };
  }
  const moved = movedSinceRelease(film, job, film.takes.require(work.take)).map((source) => staleMessage(film, source));
  if (moved.length > 0) {
    const reason = `Its Take went stale (${moved.join("; ")}). Use reroll_takes, or release it with control_queue.`;
    return { reason, releasable: true };
  }
  // A new Keyframe would make the Take stale moments after its render had begun.
  const [behind] = work.kind === "take" && !wasReleased(job) ? pendingJobs(film, work.shot) : [];
  if (behind) return { reason: `Waiting for ${behind.id}, which is making a Keyframe for its Shot.`, behind };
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
    throw new RenderError("missing_input", `${take.label} has no draft to promote. Rebuild it with retry_takes.`);
  }
  return {
    ...inputs,
    kind: "promotion",
    slate,
    seed: take.seed,
    draft: await draftFile(project, draft, frozen, signal),
  };
}
