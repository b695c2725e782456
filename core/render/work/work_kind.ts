import type { Notice } from "../../../notices/notice.ts";
import type { Models } from "../../../media/local/local_models.ts";
import type { Film } from "../../model/film.ts";
import type { Job, JobWork } from "../../model/job.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { Project } from "../../store/project.ts";
import type { RenderNeeds, RenderRequest } from "../render_request.ts";
import type { Renderer, RenderProgress } from "../renderer.ts";
import type { Gone } from "./work_notices.ts";

export type JobOf<Work extends JobWork> = Job & { readonly work: Work };

/** All that the queue knows of one kind of work. Work with both parts is rendered on a host, then finished here. */
export interface WorkKind<Work extends JobWork = JobWork> {
  /** What it is making, for people: "12A-3", "Ada · face". */
  label(film: Film, work: Work): string;
  /** What its Jobs are looked up by. An unfinished Job makes that record count as being rendered. */
  subject?(work: Work): Job["subject_id"];
  /** Why there is nothing left to make it for, if so. */
  gone?(film: Film, work: Work): Gone | undefined;
  /** What the Queue screen shows of it, and links to. */
  setting?(film: Film, job: JobOf<Work>): JobSetting;
  /** `retry_takes` can do it again. */
  readonly retryable?: true;
  readonly hosted?: HostedWork<Work>;
  readonly local?: LocalSteps<Work>;
}

export interface JobSetting {
  /** Its Scene's heading. */
  heading?: string;
  take_label?: string;
  shot_label?: string;
  reference_set?: string;
  /** A Rendition or image that shows what it made, or else what it is making again. */
  picture?: string;
}

/** The part that a host's GPU does. */
export interface HostedWork<Work extends JobWork = JobWork> {
  readonly media: "video" | "image";
  /** Work of one recipe needs the same models and takes comparable times. */
  recipe(work: Work): string;
  /** Pixels times frames. */
  size(work: Work): number;
  /** In `VideoModel.cost`'s unit, where the model is known. */
  cost?(work: Work): number | undefined;
  venue(work: Work): { readonly rehearsal_only?: true; readonly real_only?: true };
  hold(film: Film, job: JobOf<Work>): Hold | undefined;
  /** What a host must have for it. */
  needs(project: Project, work: Work): RenderNeeds;
  /** With every input file in place. */
  request(project: Project, work: Work, slate: string, signal: AbortSignal): Promise<RenderRequest>;
  /** Makes the host's file safe in the Project. The function that it gives writes the record, and gives its id. */
  keep(project: Project, job: JobOf<Work>, delivery: Delivery): Promise<(tx: Transaction) => string>;
}

/** Why a Job may not start, whatever the hosts are doing. */
export interface Hold {
  readonly reason: Notice;
  /** It is waiting for another Job, which may lift it with nobody's help. */
  readonly behind?: Job;
  /** `releaseJob` lifts it. */
  readonly releasable?: true;
}

/** A file that has come from a host. */
export interface Delivery {
  readonly path: string;
  readonly extension: string;
  /** It has the size that the host itself stated. */
  readonly isExact: boolean;
  readonly host: Pick<Renderer, "name" | "rehearsal">;
  readonly signal: AbortSignal;
}

/** The part that this machine does. It never keeps a host waiting, and goes on while the queue is paused. */
export interface LocalSteps<Work extends JobWork = JobWork> {
  readonly lane: Lane;
  /** Its progress, until it reports any. */
  readonly stage: string;
  /** Is run again from the start if the studio stops meanwhile. An error fails the Job. */
  run(job: JobOf<Work>, bench: Bench): Promise<LocalOutcome>;
}

/** Kinds that share a lane take turns in it. */
export interface Lane {
  readonly atOnce: number;
}

/** What the studio lends to local work. */
export interface Workshop {
  readonly project: Project;
  readonly models: Models;
}

export interface Bench extends Workshop {
  /** Aborts when the Job is cancelled or the studio stops. */
  readonly signal: AbortSignal;
  progress(progress: RenderProgress): void;
}

export interface LocalOutcome extends Pick<Job, "result" | "failure"> {
  /** Work that follows from it, queued in the commit that ends the Job. */
  readonly next?: readonly JobWork[];
}
