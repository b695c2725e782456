import { setTimeout as sleep } from "node:timers/promises";
import { connectHost } from "../../comfy/mod.ts";
import type { RehearsalOptions } from "../../comfy/rehearsal/mod.ts";
import type { QueuePace } from "../../core/render/queue/pace.ts";
import type { Renderer } from "../../core/render/renderer.ts";
import { type FaultyHost, type Match, startFaultyHost } from "../support/faults.ts";
import { type Stage, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";

const BRISK: Partial<QueuePace> = { poll: 100, ping: 100, askAgain: 200, lateSubmit: 2000 };

export interface RigOptions {
  /** One entry for each host. They are called gpu1, gpu2 and so on. */
  hosts?: RehearsalOptions[];
  stage?: Stage;
  script?: string;
  pace?: Partial<QueuePace>;
  /** Stands between the queue and each host. */
  intercept?: (renderer: Renderer) => void;
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** A locked film, and hosts that the studio takes for real ones and that a test can break. */
export async function startRig({ hosts: wanted = [{}], stage = "locked", script, pace, intercept }: RigOptions = {}) {
  await using stack = new AsyncDisposableStack();
  const hosts: FaultyHost[] = [];
  for (const options of wanted) {
    hosts.push(stack.use(await startFaultyHost({ msPerJob: 0, readyMade: true, ...options })));
  }
  const renderers = hosts.map(({ url }, index) => connectHost({ name: `gpu${index + 1}`, url }));
  for (const renderer of renderers) intercept?.(renderer);
  const studio = stack.use(await startFilm(stage, { script, renderers, pace: { ...BRISK, ...pace } }));
  const { call } = studio;
  const owned = stack.move();
  return {
    ...studio,
    hosts,
    host: hosts[0],
    /** Queues Takes of Shot 1A.1, which are 1A-1, 1A-2 and so on, and gives their Jobs' ids. */
    queue: async (count = 1, args: object = {}): Promise<string[]> =>
      (await call("queue_take", { shots: ["1A.1"], count, ...args })).job_ids,
    wait: (job_ids?: string[], timeout_seconds = 120): Promise<Json> =>
      call("wait_for_jobs", { job_ids, timeout_seconds }),
    control: (action: string, args: object = {}): Promise<Json> => call("control_queue", { action, ...args }),
    job: async (id: string): Promise<Json> => (await call("get_queue", { job_ids: [id] })).jobs[0],
    takes: async (args: object = {}): Promise<Json[]> => (await call("get_takes", { scene: "1", ...args })).takes,
    /** Closes the Project and opens it again, as a restart of the studio does. `meanwhile` happens in between. */
    async reopen(meanwhile?: () => unknown): Promise<void> {
      await studio.app.studio.close();
      await meanwhile?.();
      await call("open_project", { path: studio.projectFolder });
    },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}

/** Matches the host's jobs for one Take. */
export function slated(label: string): Match {
  return (job) => job.title === label;
}

/** The slates of the jobs that a host started, in order. */
export function started(host: FaultyHost): (string | undefined)[] {
  return host.jobs.filter((job) => job.startedAt !== undefined).sort((a, b) => a.startedAt! - b.startedAt!)
    .map((job) => job.title);
}

export function pending(host: FaultyHost): (string | undefined)[] {
  return host.jobs.filter((job) => job.state === "pending").map((job) => job.title);
}

/** Asks until the answer is true. */
export async function eventually(question: () => Promise<unknown>): Promise<void> {
  const deadline = Date.now() + 120_000;
  while (!await question()) {
    if (Date.now() > deadline) throw new Error(`Never became true: ${question}`);
    await sleep(40);
  }
}
