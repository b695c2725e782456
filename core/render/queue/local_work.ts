import pLimit from "p-limit";
import { MediaError } from "../../../media/media_error.ts";
import type { JobId, RenditionId } from "../../model/ids.ts";
import type { Job, JobFailure } from "../../model/job.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Project } from "../../store/project.ts";
import { runPostSteps } from "../post_steps.ts";
import type { RenderProgress } from "../renderer.ts";
import { addJob } from "./add_job.ts";
import { machineFault, messageOf } from "./faults.ts";
import { endJob } from "./job_changes.ts";
import { isUnfinished } from "./rules/job_facts.ts";

/** Each encode already uses several cores. */
const POST_STEPS_AT_ONCE = Math.max(1, Math.floor(navigator.hardwareConcurrency / 4) + 1);

/** Resolves to the folder or file that it made. */
export type Export = (signal: AbortSignal, onProgress: (done: number, total: number) => void) => Promise<string>;

interface Task {
  readonly stopping: AbortController;
  progress?: RenderProgress;
  ended?: Promise<void>;
}

/** The Jobs that run on this machine: post-steps, and exports. */
export class LocalWork {
  readonly #tasks = new Map<JobId, Task>();
  /** Jobs whose end could not be stored. They are done again when the queue resumes. */
  readonly #unrecorded = new Set<JobId>();
  readonly #limit = pLimit(POST_STEPS_AT_ONCE);

  constructor(
    private readonly project: Project,
    private readonly queue: {
      changed(): void;
      progressed(): void;
      pause(reason: string): void;
      log(message: string): void;
    },
  ) {}

  get isStopping(): boolean {
    return this.#tasks.values().some((task) => task.stopping.signal.aborted);
  }

  progressOf(id: JobId): RenderProgress | undefined {
    return this.#tasks.get(id)?.progress;
  }

  /** Starts the post-steps that are due, and stops whatever has been cancelled. */
  keepUp(running: readonly Job[], paused: boolean): void {
    for (const [id, task] of this.#tasks) {
      if (!isUnfinished(this.project.film.jobs.require(id))) task.stopping.abort();
    }
    if (!paused) this.#unrecorded.clear();
    for (const job of running) {
      if (this.#tasks.has(job.id) || this.#unrecorded.has(job.id)) continue;
      if (job.work.kind === "export") {
        const message = "Second Unit stopped before the export was done. Export again.";
        this.#start(job, () => Promise.resolve({ failure: { cause: "interrupted", message } }));
      } else if (job.result) this.#start(job, (task) => this.#postSteps(job.result as RenditionId, task));
    }
  }

  startExport(label: string, write: Export): Job {
    const started_at = new Date().toISOString();
    const job = this.project.record((tx) => addJob(tx, { kind: "export", label }, { state: "running", started_at }));
    this.#start(job, async (task) => ({
      result: await write(task.stopping.signal, (step, steps) => {
        task.progress = { stage: "exporting", step, steps };
        this.queue.progressed();
      }),
    }));
    return job;
  }

  async stop(): Promise<void> {
    const tasks = [...this.#tasks.values()];
    for (const task of tasks) task.stopping.abort();
    await Promise.all(tasks.map((task) => task.ended));
  }

  async #postSteps(rendition: RenditionId, task: Task): Promise<Partial<Job>> {
    const { signal } = task.stopping;
    task.progress = { stage: "post-steps" };
    await this.#limit(() => {
      signal.throwIfAborted();
      return runPostSteps(this.project, rendition, { signal });
    });
    return {};
  }

  #start(job: Job, work: (task: Task) => Promise<Partial<Job>>): void {
    const task: Task = { stopping: new AbortController() };
    this.#tasks.set(job.id, task);
    task.ended = work(task)
      // A failed post-step never fails its Take.
      .catch((error): Partial<Job> => {
        if (job.work.kind !== "export" || task.stopping.signal.aborted) return {};
        const failure = exportFailure(error);
        this.queue.log(`${job.work.label} failed: ${failure.cause === "internal" ? error?.stack : failure.message}`);
        return { failure };
      })
      .then((fields) => {
        if (task.stopping.signal.aborted) return;
        this.project.record((tx) => endJob(tx, job.id, fields.failure ? "failed" : "finished", fields));
      })
      .catch((error) => {
        this.#unrecorded.add(job.id);
        this.queue.pause(machineFault(error) ?? messageOf(error));
      })
      .finally(() => {
        this.#tasks.delete(job.id);
        this.queue.changed();
      });
  }
}

function exportFailure(error: unknown): JobFailure {
  const message = messageOf(error);
  if (machineFault(error)) return { cause: "disk_full", message };
  const isInput = [StudioError, MediaError, Deno.errors.NotFound].some((kind) => error instanceof kind);
  return { cause: isInput ? "missing_input" : "internal", message };
}
