import type { RenditionId } from "../../model/ids.ts";
import type { PostStepsWork, VideoWork } from "../../model/job.ts";
import { runPostSteps } from "../post_steps.ts";
import { checksOf } from "./checks.ts";
import { onTake } from "./shot_work.ts";
import type { LocalSteps, WorkKind } from "./work_kind.ts";

/** The post-steps of the Rendition that is the Job's result. */
export const postSteps: LocalSteps<VideoWork | PostStepsWork> = {
  // Each encode already uses several cores.
  lane: { atOnce: Math.floor(navigator.hardwareConcurrency / 4) + 1 },
  stage: "post-steps",
  async run(job, { project, models, signal }) {
    // A failed post-step never fails its Take.
    await runPostSteps(project, job.result as RenditionId, { signal }).catch(() => {});
    const { film } = project;
    const rendition = film.renditions.get(job.result);
    if (!rendition?.checks) return {};
    const isNew = job.work.kind === "take" && !job.work.rebuild;
    return { next: checksOf(film, models, rendition, { isNew }) };
  },
};

export const postStepsWork: WorkKind<PostStepsWork> = {
  ...onTake,
  subject: (work) => work.take,
  retryable: true,
  local: postSteps,
};
