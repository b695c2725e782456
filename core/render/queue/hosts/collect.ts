import type { JobId } from "../../../model/ids.ts";
import type { Project } from "../../../store/project.ts";
import type { Renderer, RenderOutput } from "../../renderer.ts";
import { hostedPart, kindOf } from "../../work/kinds.ts";
import { dropAttempt, endJob, setAside, startPostSteps } from "../job_changes.ts";
import { withSample } from "../rules/estimates.ts";
import { needsRender } from "../rules/job_facts.ts";

/** A render that a host has finished. */
export interface FinishedRender {
  readonly jobId: JobId;
  readonly key: string;
  readonly renderer: Renderer;
  readonly output: RenderOutput;
  /** How long it took, if that is known. */
  readonly milliseconds?: number;
}

/** Brings a render into the Project. Its record and the Job's are one commit, so it cannot arrive twice. */
export async function collect(project: Project, render: FinishedRender, signal: AbortSignal): Promise<void> {
  const { jobId, key, renderer, output, output: { extension }, milliseconds } = render;
  const job = project.film.jobs.require(jobId);
  const keep = await project.media.withScratch(extension, async (path) => {
    const { isExact } = await renderer.download(output, path, signal);
    return await hostedPart(job.work).keep(project, job, { path, extension, isExact, host: renderer, signal });
  });

  project.record((tx) => {
    // The first result wins.
    if (!needsRender(tx.film.jobs.require(jobId))) return void setAside(tx, jobId, key);
    dropAttempt(tx, jobId, key);
    if (milliseconds !== undefined) {
      tx.put("timings", withSample(tx.film.timings, renderer.name, job, milliseconds));
      tx.put("jobs", { ...tx.film.jobs.require(jobId), render_milliseconds: Math.round(milliseconds) });
    }
    if (kindOf(job.work).local) startPostSteps(tx, jobId, keep(tx));
    else endJob(tx, jobId, "finished", { result: keep(tx) });
  });
}
