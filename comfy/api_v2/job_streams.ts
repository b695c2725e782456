import type { ComfyLow } from "@comfyorg/sdk/low";
import type { RenderEvent, RenderProgress } from "../../core/render/renderer.ts";
import { progressOf } from "./api_status.ts";

const ENDED = ["succeeded", "failed", "canceled", "expired"];

/** The event stream of each unfinished job. One that fails is opened again at the job's next poll. */
export class JobStreams {
  readonly #watchers = new Set<(event: RenderEvent) => void>();
  readonly #open = new Map<string, AbortController>();
  readonly #progress = new Map<string, RenderProgress>();

  watch(listener: (event: RenderEvent) => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#watchers.add(listener);
    signal.addEventListener("abort", () => {
      this.#watchers.delete(listener);
      if (this.#watchers.size === 0) [...this.#open.keys()].forEach((key) => this.drop(key));
    }, { once: true });
  }

  follow(api: ComfyLow, key: string, id: string): void {
    if (this.#watchers.size === 0 || this.#open.has(key)) return;
    const stream = new AbortController();
    this.#open.set(key, stream);
    // Not every deployment streams, and polling is the truth, so a failure here loses nothing.
    this.#read(api, key, id, stream.signal).catch(() => {}).finally(() => {
      if (this.#open.get(key) === stream) this.#open.delete(key);
    });
  }

  progressOf(key: string): RenderProgress | undefined {
    return this.#progress.get(key);
  }

  drop(key: string): void {
    this.#open.get(key)?.abort();
    this.#open.delete(key);
    this.#progress.delete(key);
  }

  async #read(api: ComfyLow, key: string, id: string, signal: AbortSignal): Promise<void> {
    const tell = (event: RenderEvent): void => this.#watchers.forEach((listener) => listener(event));
    for await (const { event, data } of api.getJobEvents(id, { signal })) {
      if (event === "progress") {
        const progress = progressOf(data);
        if (progress.step !== undefined || progress.stage) this.#progress.set(key, progress);
        tell({ type: "progress", key, progress });
      }
      if (event === "status" && data.status === "running") tell({ type: "started", key });
      if (event === "status" && ENDED.includes(String(data.status))) tell({ type: "ended", key });
    }
  }
}
