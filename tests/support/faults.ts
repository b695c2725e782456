import { setTimeout as sleep } from "node:timers/promises";
import { type HostJob, type RehearsalOptions, startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { NodeFailure } from "../../comfy/rehearsal/node_error.ts";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import { Relay } from "./relay.ts";

export type Match = (job: HostJob) => boolean;
export type FaultyHost = Awaited<ReturnType<typeof startFaultyHost>>;

/** How many matching jobs a fault strikes: one unless it is given. `Infinity` is allowed. */
interface Times {
  times?: number;
}

interface Trap<Context> {
  match: Match;
  times: number;
  spring(job: HostJob, context: Context): Promise<void> | void;
}

const SPOILERS = {
  black: ["-vf", "drawbox=c=black:t=fill", "-c:a", "copy"],
  frozen: ["-vf", "split[a][b];[a][b]freezeframes=first=0:last=9999:replace=0", "-c:a", "copy"],
  silent: ["-af", "volume=0", "-c:v", "copy"],
  clipped: ["-af", "volume=1000", "-c:v", "copy"],
  short: ["-frames:v", "12", "-c", "copy"],
  odd: ["-vf", "scale=113:65,format=yuv444p", "-c:a", "copy"],
  small: ["-vf", "scale=iw/2:ih/2", "-c:a", "copy"],
};

const anyJob: Match = () => true;

/** A rehearsal host that can be made to go wrong in the ways that real ones have. */
export async function startFaultyHost(
  { port, ...options }: Omit<RehearsalOptions, "whileSampling" | "afterSave"> = {},
) {
  const samplerTraps: Trap<AbortSignal>[] = [];
  const saveTraps: Trap<string>[] = [];
  const host = await startRehearsalHost({
    ...options,
    whileSampling: (job, signal) => springFirst(samplerTraps, job, signal),
    afterSave: (job, path) => springFirst(saveTraps, job, path),
  });
  const relay = new Relay(Number(new URL(host.url).port));
  const url = `http://127.0.0.1:${await relay.listen(port)}`;

  function restart(): void {
    relay.dropConnections();
    host.restart();
  }

  /** Keeps the next matching job in its sampler until it is released. */
  function pause(match: Match, { interruptible }: { interruptible: boolean }) {
    const reached = Promise.withResolvers<HostJob>();
    const released = Promise.withResolvers<void>();
    samplerTraps.push({
      match,
      times: 1,
      async spring(job, signal) {
        reached.resolve(job);
        let over = false;
        released.promise.then(() => over = true);
        const ended = () => over || job.state === "lost" || (interruptible && signal.aborted);
        await Promise.race([released.promise, until(ended, Infinity)]);
      },
    });
    return { reached: reached.promise, release: () => released.resolve() };
  }

  function failJobs(match = anyJob, { times = 1, message = "Something broke", type = "RuntimeError" } = {}): void {
    samplerTraps.push({ match, times, spring: () => Promise.reject(new NodeFailure(type, message)) });
  }

  let stopped: Promise<void> | undefined;
  const stop = () => stopped ??= relay.close().then(host.stop);
  return {
    ...host,
    url,
    stop,
    [Symbol.asyncDispose]: stop,
    requests: relay.requests as readonly string[],
    until,
    /** The queue, history and connections go; inputs and outputs stay. */
    restart,
    /** The network goes and the GPU carries on. Follow with `restart()` for a machine that went down. */
    goOffline(): void {
      relay.offline = true;
      relay.dropConnections();
    },
    goOnline: () => void (relay.offline = false),
    /** The job is queued, and the connection breaks before the reply. */
    loseNextSubmitReply: () => void relay.faults.submitRepliesToLose++,
    /** Sockets greet their clients and then say nothing. */
    silenceSockets: (silent = true) => void (relay.faults.silentSockets = silent),
    cutNextDownload: (times = 1) => void (relay.faults.downloadsToCut = times),
    hold: (match = anyJob) => pause(match, { interruptible: true }),
    /** Like `hold`, but a cancel has no effect: only a release or a restart frees the host. */
    stall: (match = anyJob) => pause(match, { interruptible: false }),
    failJobs,
    runOutOfMemory(match = anyJob, { times = 1 }: Times = {}): void {
      const message = "Allocation on device \nThis error means you ran out of memory on your GPU.";
      failJobs(match, { times, message, type: "torch.OutOfMemoryError" });
    },
    /** The host dies in the job's sampler and comes straight back. */
    crashOn: (match = anyJob, { times = 1 }: Times = {}) => void samplerTraps.push({ match, times, spring: restart }),
    /** The host dies with the file saved and no history of it. */
    crashAfterSave: (match = anyJob, { times = 1 }: Times = {}) =>
      void saveTraps.push({ match, times, spring: restart }),
    /** The job succeeds, with a file that is no good. */
    spoil(how: keyof typeof SPOILERS | "junk" | "missing", match = anyJob, { times = 1 }: Times = {}): void {
      saveTraps.push({ match, times, spring: (_job, path) => spoilFile(path, how) });
    },
    /** Another user's job, which holds the host from its turn until it is released. */
    async queueForeignJob() {
      const id = crypto.randomUUID();
      const held = pause((job) => job.id === id, { interruptible: true });
      const prompt = {
        image: { class_type: "EmptyImage", inputs: { width: 32, height: 32, batch_size: 1, color: 0 } },
        save: { class_type: "SaveImage", inputs: { images: ["image", 0], filename_prefix: `someone_else/${id}` } },
      };
      const body = JSON.stringify({ prompt, prompt_id: id, client_id: "someone-else" });
      await (await fetch(`${host.url}/prompt`, { method: "POST", body })).json();
      return { id, ...held };
    },
  };
}

/** Waits for something to become true of a host. */
export async function until(condition: () => unknown, timeoutMs = 60_000): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (!await condition()) {
    if (Date.now() > deadline) throw new Error(`Still not true after ${timeoutMs} ms: ${condition}`);
    await sleep(10);
  }
}

async function springFirst<Context>(traps: Trap<Context>[], job: HostJob, context: Context): Promise<void> {
  const trap = traps.find(({ times, match }) => times > 0 && match(job));
  if (!trap) return;
  trap.times--;
  await trap.spring(job, context);
}

async function spoilFile(path: string, how: keyof typeof SPOILERS | "junk" | "missing"): Promise<void> {
  if (how === "missing") return await Deno.remove(path);
  if (how === "junk") return await Deno.writeTextFile(path, "This is not a picture.");
  const spoiled = `${path}.mp4`;
  await ffmpeg(["-i", fileArgument(path), ...SPOILERS[how], "-preset", "ultrafast", fileArgument(spoiled)]);
  await Deno.rename(spoiled, path);
}
