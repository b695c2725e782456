import { MediaError } from "../../../media/media_error.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { JobId } from "../../model/ids.ts";
import { isUnfinished, type Job, type JobFailure, type JobWork } from "../../model/job.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { RenderProgress } from "../renderer.ts";
import { kindOf } from "../work/kinds.ts";
import type { Lane, LocalOutcome, LocalSteps, Workshop } from "../work/work_kind.ts";
import { addJob } from "./add_job.ts";
import { isMachineFault, jobFailure, noticeOf } from "./faults.ts";
import { endJob } from "./job_changes.ts";
import { needsRender } from "./rules/job_facts.ts";
import { jobLabel } from "./rules/job_label.ts";

interface Task {
  readonly lane: Lane;
  readonly stopping: AbortController;
  progress?: RenderProgress;
  ended?: Promise<void>;
}

/** Runs the part of each Job that is done on this machine. */
export class LocalWork {
  readonly #tasks = new Map<JobId, Task>();
  /** Jobs whose end could not be stored. They are done again when the queue resumes. */
  readonly #unrecorded = new Set<JobId>();

  constructor(
    private readonly workshop: Workshop,
    private readonly queue: {
      changed(): void;
      progressed(): void;
      pause(fault: Notice): void;
      log(message: string): void;
    },
  ) {}

  get isStopping(): boolean {
    return this.#tasks.values().some((task) => task.stopping.signal.aborted);
  }

  progressOf(job: Job): RenderProgress | undefined {
    const steps = job.state === "running" ? dueSteps(job) : undefined;
    return steps && (this.#tasks.get(job.id)?.progress ?? { stage: steps.stage });
  }

  /** Starts what is due and has room in its lane, in the order given, and stops whatever has been cancelled. */
  keepUp(unfinished: readonly Job[], paused: boolean): void {
    const { project } = this.workshop;
    for (const [id, task] of this.#tasks) {
      if (!isUnfinished(project.film.jobs.require(id))) task.stopping.abort();
    }
    if (!paused) this.#unrecorded.clear();
    for (const job of unfinished) {
      const steps = dueSteps(job);
      if (!steps || this.#tasks.has(job.id) || this.#unrecorded.has(job.id) || !this.#hasRoom(steps.lane)) continue;
      if (job.state === "running") this.#start(job, steps);
      else if (!job.held) this.#start(project.record((tx) => tx.patch("jobs", job.id, started())), steps);
    }
  }

  /** Starts work at once, with steps that only the caller knows. */
  startNow(work: JobWork, run: LocalSteps["run"]): Job {
    const job = this.workshop.project.record((tx) => addJob(tx, work, started()));
    this.#start(job, { ...kindOf(work).local!, run });
    return job;
  }

  async stop(): Promise<void> {
    const tasks = [...this.#tasks.values()];
    for (const task of tasks) task.stopping.abort();
    await Promise.all(tasks.map((task) => task.ended));
  }

  #hasRoom(lane: Lane): boolean {
    return [...this.#tasks.values()].filter((task) => task.lane === lane).length < lane.atOnce;
  }

  #start(job: Job, steps: LocalSteps): void {
    const { project } = this.workshop;
    const task: Task = { lane: steps.lane, stopping: new AbortController() };
    const { signal } = task.stopping;
    const progress = (progress: RenderProgress): void => {
      task.progress = { stage: steps.stage, ...progress };
      this.queue.progressed();
    };
    this.#tasks.set(job.id, task);
    task.ended = Promise.try(() => steps.run(job, { ...this.workshop, signal, progress }))
      .catch((error): LocalOutcome => {
        if (signal.aborted) return {};
        const failure = localFailure(error);
        const detail = failure.cause === "internal" ? error?.stack : failure.message;
        this.queue.log(`${jobLabel(project.film, job)} failed: ${detail}`);
        return { failure };
      })
      .then(({ next = [], ...fields }) => {
        if (signal.aborted) return;
        project.record((tx) => {
          endJob(tx, job.id, fields.failure ? "failed" : "finished", fields);
          for (const work of next) addJob(tx, work);
        });
      })
      .catch((error) => {
        this.#unrecorded.add(job.id);
        this.queue.pause(noticeOf(error));
      })
      .finally(() => {
        this.#tasks.delete(job.id);
        this.queue.changed();
      });
  }
}

function dueSteps(job: Job): LocalSteps | undefined {
  return needsRender(job) ? undefined : kindOf(job.work).local;
}

function started(): Partial<Job> {
  return { state: "running", started_at: new Date().toISOString() };
}

function localFailure(error: unknown): JobFailure {
  if (isMachineFault(error)) return jobFailure("disk_full", noticeOf(error));
  const isInput = [StudioError, MediaError, Deno.errors.NotFound].some((kind) => error instanceof kind);
  return jobFailure(isInput ? "missing_input" : "internal", noticeOf(error));
}
