import { FPS, toFrames } from "../../../../media/frame_time.ts";
import { MediaError } from "../../../../media/media_error.ts";
import { type AudioStream, probe, type VideoStream } from "../../../../media/probe.ts";
import { conformClip, isCutShort, muxTrack } from "../../../../media/video/mod.ts";
import { fileStem } from "../../../../media/file_stem.ts";
import type { JobId } from "../../../model/ids.ts";
import type { VideoWork } from "../../../model/job.ts";
import type { Transaction } from "../../../model/transaction.ts";
import type { Project } from "../../../store/project.ts";
import { keepImage } from "../../images/rendered_image.ts";
import { readFrozenInputs } from "../../inputs/kept_inputs.ts";
import { writeSlice } from "../../performance/slice.ts";
import { type Renderer, RenderError, type RenderOutput } from "../../renderer.ts";
import { withSample } from "../rules/estimates.ts";
import { machineFault } from "../faults.ts";
import { dropAttempt, endJob, setAside, startPostSteps } from "../job_changes.ts";
import { isVideoWork, needsRender } from "../rules/job_facts.ts";

/** A render that a host has finished. */
export interface FinishedRender {
  readonly jobId: JobId;
  readonly key: string;
  readonly renderer: Renderer;
  readonly output: RenderOutput;
  /** How long it took, if that is known. */
  readonly milliseconds?: number;
}

/** Writes the record of a file that is already safe in the Project, and gives its id. */
type Keep = (tx: Transaction) => string;

/** Brings a render into the Project. Its record and the Job's are one commit, so it cannot arrive twice. */
export async function collect(project: Project, render: FinishedRender, signal: AbortSignal): Promise<void> {
  const { jobId, key, renderer, output, milliseconds } = render;
  const job = project.film.jobs.require(jobId);
  const keep = await project.media.withScratch(output.extension, async (download): Promise<Keep> => {
    const { isExact } = await renderer.download(output, download, signal);
    const unreadable = (error: unknown): never => {
      throw error instanceof MediaError && !machineFault(error) ? damaged(isExact, error) : error;
    };
    if (!isVideoWork(job.work)) {
      return await keepImage(project, job, download, { rehearsal: renderer.rehearsal }).catch(unreadable);
    }
    const probed = await probe(download, { signal }).catch(unreadable);
    if (!probed.video?.frames || (!isExact && await isCutShort(download, { signal }))) throw damaged(isExact);
    return await keepVideo(project, job.work, download, { video: probed.video, audio: probed.audio }, render, signal);
  });

  project.record((tx) => {
    // The first result wins.
    if (!needsRender(tx.film.jobs.require(jobId))) return void setAside(tx, jobId, key);
    dropAttempt(tx, jobId, key);
    if (milliseconds !== undefined) {
      tx.put("timings", withSample(tx.film.timings, renderer.name, job, milliseconds));
      tx.put("jobs", { ...tx.film.jobs.require(jobId), render_milliseconds: Math.round(milliseconds) });
    }
    if (isVideoWork(job.work)) startPostSteps(tx, jobId, keep(tx));
    else endJob(tx, jobId, "finished", { result: keep(tx) });
  });
}

async function keepVideo(
  project: Project,
  work: VideoWork,
  download: string,
  { video, audio }: { video: VideoStream; audio?: AudioStream },
  { renderer, output }: FinishedRender,
  signal: AbortSignal,
): Promise<Keep> {
  const { media } = project;
  const frames = toFrames(video.frames / video.fps);
  // Only a user's own workflow saves anything else.
  const isMaster = Math.abs(video.fps - FPS) <= 0.01 && output.extension === ".mp4" &&
    video.width % 2 === 0 && video.height % 2 === 0;
  const { width, height } = isMaster ? video : await conformClip(download, frames, { signal });
  const take = project.film.takes.require(work.take);
  const name = `takes/${fileStem(take.label)}_${work.rendition}`;

  // The model's copy of a Performance has been through its codec, so the Take carries the recording itself.
  const { track } = readFrozenInputs(project, take);
  const master = !track ? await media.keep(download, `${name}.mp4`) : await media.withScratch(
    ".wav",
    (slice) =>
      media.withScratch(".mp4", async (muxed) => {
        await writeSlice(project.folder, track, slice, { signal });
        await muxTrack(download, slice, muxed, { signal });
        return await media.keep(muxed, `${name}.mp4`);
      }),
  );

  return (tx) => {
    // A rebuild takes the place of the Rendition whose file went missing.
    const replaced = tx.film.renditions.by("take_id", take.id).find(({ kind }) => kind === work.rendition);
    return tx.put("renditions", {
      id: replaced?.id ?? tx.newId("rendition"),
      take_id: take.id,
      kind: work.rendition,
      master,
      width,
      height,
      frames,
      host: renderer.name,
      rehearsal: renderer.rehearsal || undefined,
      soundless: (!audio && !track) || undefined,
      created_at: new Date().toISOString(),
    }).id;
  };
}

/** A bad file is the host's only if the host stated its size. Any other may be a proxy's page, or cut on the way. */
function damaged(isExact: boolean, cause?: unknown): RenderError {
  return isExact
    ? new RenderError("no_output", "The host's file is damaged, or is not a picture or a video.", { cause })
    : new RenderError("offline", "What came from the host was cut short, or was not its file.", { cause });
}
