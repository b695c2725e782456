import { z } from "zod";
import type { RenderEvent, RenderProgress } from "../../core/render/renderer.ts";
import type { HostAccess } from "../host_access.ts";
import { parsePythonJson } from "../python_json.ts";

/** A submit waits no longer than this for its socket. The events are a courtesy; polling is the truth. */
const OPENING_MS = 2_000;

/** A running job's socket is replaced after this long without a word, since one can stay open and go deaf. */
const SILENCE_MS = 60_000;

const MESSAGE = z.object({
  type: z.string(),
  data: z.object({
    prompt_id: z.string(),
    node: z.string().nullish(),
    value: z.number().optional(),
    max: z.number().optional(),
  }),
});

interface Followed {
  readonly socket: WebSocket;
  readonly opened: Promise<void>;
  heardAt: number;
}

/**
 * A WebSocket for each unfinished job, with the job's key as its client id. ComfyUI sends a job's events only to the id
 * that submitted it, so this is what lets a restarted studio hear a render that kept running.
 */
export class JobSockets {
  readonly #listeners = new Set<(event: RenderEvent) => void>();
  readonly #followed = new Map<string, Followed>();
  readonly #progress = new Map<string, RenderProgress>();

  constructor(private readonly access: HostAccess, private readonly silenceMs = SILENCE_MS) {}

  watch(listener: (event: RenderEvent) => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) [...this.#followed.keys()].forEach((key) => this.drop(key));
    }, { once: true });
  }

  /** Listens for a job, if anyone is watching. Resolves when its events can be heard, or cannot. */
  follow(key: string): Promise<void> {
    if (this.#listeners.size === 0) return Promise.resolve();
    return (this.#followed.get(key) ?? this.#open(key)).opened;
  }

  /** The last that was heard of a running job. */
  progressOf(key: string): RenderProgress | undefined {
    const followed = this.#followed.get(key);
    // The next poll opens the new one: ComfyUI forgets an id when any socket with that id closes, even an older one.
    if (followed && Date.now() - followed.heardAt >= this.silenceMs) this.#hangUp(key);
    return this.#progress.get(key);
  }

  drop(key: string): void {
    this.#hangUp(key);
    this.#progress.delete(key);
  }

  #hangUp(key: string): void {
    this.#followed.get(key)?.socket.close();
    this.#followed.delete(key);
  }

  #open(key: string): Followed {
    const socket = this.access.socket(`/ws?clientId=${key}`);
    const opening = Promise.withResolvers<void>();
    const timer = setTimeout(opening.resolve, OPENING_MS);
    const followed = { socket, opened: opening.promise.finally(() => clearTimeout(timer)), heardAt: Date.now() };
    this.#followed.set(key, followed);

    let hasSpoken = false;
    socket.onopen = (): void => opening.resolve();
    socket.onmessage = ({ data }): void => {
      const event = typeof data === "string" ? eventOf(data, key) : undefined;
      if (!event || this.#followed.get(key) !== followed) return;
      hasSpoken = true;
      followed.heardAt = Date.now();
      if (event.type === "progress") this.#progress.set(key, event.progress);
      if (event.type === "ended") this.drop(key);
      this.#tell(event);
    };
    socket.onclose = (): void => {
      opening.resolve();
      if (this.#followed.get(key) !== followed) return;
      this.#followed.delete(key);
      // A socket that never spoke is no news, and reporting it would poll and reconnect in a tight loop.
      if (hasSpoken) this.#tell({ type: "connection" });
    };
    return followed;
  }

  #tell(event: RenderEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}

function eventOf(text: string, key: string): RenderEvent | undefined {
  const message = MESSAGE.safeParse(parsePythonJson(text)).data;
  if (message?.data.prompt_id !== key) return undefined;
  const { node, value, max } = message.data;
  switch (message.type) {
    case "execution_start":
      return { type: "started", key };
    case "progress":
      return { type: "progress", key, progress: { stage: node ?? undefined, step: value, steps: max } };
    case "executing":
      // The success and error messages come before the result can be read. This one comes after.
      return node ? { type: "progress", key, progress: { stage: node } } : { type: "ended", key };
  }
}
