import type { HostJob } from "./host_job.ts";
import type { Sockets } from "./sockets.ts";

const HISTORY_LIMIT = 10_000;

/** Runs a job to its end, says how it ended, and never throws. */
export type JobRunner = (job: HostJob, signal: AbortSignal) => Promise<"completed" | "failed" | "cancelled">;

const now = (): number => performance.timeOrigin + performance.now();

/** ComfyUI's queue: one job at a time, lowest number first, then into the history. */
export class HostQueue {
  pending: HostJob[] = [];
  running?: HostJob;
  readonly history = new Map<string, HostJob>();
  #count = 0;
  #interruption = new AbortController();
  #worker?: Promise<void>;

  constructor(private readonly sockets: Sockets, private readonly run: JobRunner) {}

  get status(): object {
    return { exec_info: { queue_remaining: this.pending.length + (this.running ? 1 : 0) } };
  }

  nextNumber(): number {
    return this.#count++;
  }

  /** An id that is already here queues a second job, as it does in ComfyUI. */
  add(job: HostJob): void {
    this.pending = [...this.pending, job].sort((a, b) => a.number - b.number);
    this.#announce();
    this.#worker ??= this.#work();
  }

  find(id: string): HostJob | undefined {
    return this.history.get(id) ?? [this.running, ...this.pending].find((job) => job?.id === id);
  }

  /** Takes a waiting job out. It leaves no history. */
  withdraw(id: string): boolean {
    const job = this.pending.find((waiting) => waiting.id === id);
    if (!job) return false;
    job.state = "cancelled";
    this.pending = this.pending.filter((waiting) => waiting !== job);
    this.#announce();
    return true;
  }

  /** Stops the running job: the one named, or whoever's it is. */
  interrupt(id?: string): boolean {
    if (!this.running || (id !== undefined && id !== this.running.id)) return false;
    this.#interruption.abort();
    return true;
  }

  /** Loses the queue and the history at once. The promise is for the work that was under way to wind down. */
  wipe(): Promise<void> {
    for (const job of [this.running, ...this.pending]) {
      if (job) job.state = "lost";
    }
    this.pending = [];
    this.running = undefined;
    this.history.clear();
    this.#count = 0;
    this.#interruption.abort();
    return this.#worker ?? Promise.resolve();
  }

  async #work(): Promise<void> {
    for (let job = this.pending.shift(); job; job = this.pending.shift()) {
      this.running = job;
      this.#interruption = new AbortController();
      job.state = "running";
      job.startedAt = now();
      this.#announce();
      const ending = await this.run(job, this.#interruption.signal);
      if (this.running === job) this.#finish(job, ending);
    }
    this.#worker = undefined;
  }

  #finish(job: HostJob, ending: HostJob["state"]): void {
    job.state = ending;
    job.endedAt = now();
    this.running = undefined;
    this.history.set(job.id, job);
    if (this.history.size > HISTORY_LIMIT) this.history.delete(this.history.keys().next().value!);
    this.#announce();
    const { client_id } = job.extraData;
    if (client_id) this.sockets.send("executing", { node: null, prompt_id: job.id }, client_id);
  }

  #announce(): void {
    this.sockets.send("status", { status: this.status });
  }
}
