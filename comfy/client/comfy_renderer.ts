import { z } from "zod";
import type { RenderNeeds, RenderRequest } from "../../core/render/render_request.ts";
import {
  type Download,
  type HostSurvey,
  type PreparedRender,
  type Renderer,
  RenderError,
  type RenderEvent,
  type RenderOutput,
  type RenderStatus,
  type Ticket,
} from "../../core/render/renderer.ts";
import type { Notice } from "../../notices/notice.ts";
import { downloadWhole } from "../download.ts";
import { NO_JOB, SUBMIT_MS } from "../failures.ts";
import { type Graph, HOST_FOLDER, withUploads } from "../graphs/graph.ts";
import type { HostAccess } from "../host_access.ts";
import { HostInventory } from "../preflight/host_inventory.ts";
import { preflightNotices } from "../preflight/preflight_notices.ts";
import { versionWarnings } from "../preflight/version_warnings.ts";
import { isRefusal, rejection } from "../rejection.ts";
import { ComfyHttp } from "./comfy_http.ts";
import { HostFiles } from "./host_files.ts";
import { JobSockets } from "./job_sockets.ts";
import { hostFileOf, isNoSuchJob, jobStatus, outputOf } from "./job_status.ts";
import { Uploads } from "./uploads.ts";

const SYSTEM_STATS = z.object({
  system: z.object({ comfyui_version: z.string().optional() }),
  devices: z.array(z.object({ name: z.string(), vram_total: z.number() })).catch([]),
});

const ACCEPTED = z.object({ prompt_id: z.string(), node_errors: z.record(z.string(), z.unknown()).catch({}) });
const CANCELLED = z.object({ cancelled: z.boolean() });

/** How savers end the first file under a new prefix: core's, then Video Helper Suite's with and without sound. */
const FIRST_FILE = {
  image: ["_00001_.png"],
  video: ["_00001_.mp4", "_00001_.webm", "_00001_.mkv", "_00001-audio.mp4", "_00001.mp4"],
};

/** A ComfyUI server, spoken to in its own HTTP and WebSocket protocol. No disk is shared with it. */
export class ComfyRenderer implements Renderer {
  readonly name: string;
  readonly jobsAtOnce = 1;
  readonly #http: ComfyHttp;
  readonly #inventory: HostInventory;
  readonly #files: HostFiles;
  readonly #uploads: Uploads;
  readonly #sockets: JobSockets;

  constructor(private readonly access: HostAccess, readonly rehearsal: boolean) {
    this.name = access.name;
    this.#http = new ComfyHttp(access);
    this.#inventory = new HostInventory(this.#http);
    this.#files = new HostFiles(this.#http);
    this.#uploads = new Uploads(this.#http, this.#files);
    this.#sockets = new JobSockets(access);
  }

  /** A host is of no use unless it can be polled, so that is what is tried. */
  async ping(signal: AbortSignal): Promise<void> {
    const reply = await this.#http.send(`/api/jobs/${NO_JOB}`, signal);
    if (isNoSuchJob(reply)) return;
    if (reply.status !== 404) throw this.#http.unexpected(reply.status);
    // Some proxies put a page of their own on every 404, the host's included.
    await this.#http.get("/system_stats", SYSTEM_STATS, signal);
  }

  async lacks(needs: RenderNeeds, signal: AbortSignal): Promise<Notice[]> {
    return [...(await this.#inventory.check([needs], signal)).lacks[0]];
  }

  async survey(needs: readonly RenderNeeds[], signal: AbortSignal): Promise<HostSurvey> {
    const { system, devices } = await this.#http.get("/system_stats", SYSTEM_STATS, signal);
    return {
      version: system.comfyui_version,
      devices: devices.map(({ name, vram_total }) => `${name}, ${Math.round(vram_total / 2 ** 30)} GB`),
      warnings: [...this.access.warnings, ...versionWarnings(needs, system.comfyui_version)],
      ...await this.#inventory.check(needs, signal),
    };
  }

  async prepare(request: RenderRequest, key: string, signal: AbortSignal): Promise<PreparedRender> {
    const fitted = await this.#inventory.fit(request, key, signal);
    if (fitted.lacks.length > 0) {
      throw new RenderError("rejected", preflightNotices.host_cannot_render({ host: this.name, lacks: fitted.lacks }));
    }
    const graph = await withUploads(fitted.graph, (path) => this.#uploads.ensure(path, signal));
    return { submit: (signal) => this.#submit(graph, key, signal) };
  }

  async #submit(graph: Graph, key: string, signal: AbortSignal): Promise<Ticket> {
    // Nothing is replayed, so the socket opens first.
    await this.#sockets.follow(key);
    // ComfyUI queues a repeated id as a second job.
    const body = { prompt: graph, prompt_id: key, client_id: key };
    const reply = await this.#http.send("/prompt", signal, { body, once: true, timeoutMs: SUBMIT_MS });
    if (reply.status !== 400 || !isRefusal(reply.json)) {
      if (Object.keys(this.#http.read(reply, ACCEPTED).node_errors).length === 0) return { key };
      // Accepted in part: it would run the branches that are valid, save no Take, and call that a success.
      await this.cancel({ key }, signal);
    }
    this.#sockets.drop(key);
    this.#inventory.forget();
    throw rejection(this.name, reply.json);
  }

  async status({ key }: Ticket, signal: AbortSignal): Promise<RenderStatus> {
    const status = await jobStatus(this.#http, key, signal);
    if (status.state === "waiting" || status.state === "running") void this.#sockets.follow(key);
    else this.#sockets.drop(key);
    return status.state === "running" ? { ...status, progress: this.#sockets.progressOf(key) } : status;
  }

  async findOutput({ key }: Ticket, media: "video" | "image", signal: AbortSignal): Promise<RenderOutput | undefined> {
    const files = FIRST_FILE[media].map((ending) => ({
      filename: key + ending,
      subfolder: HOST_FOLDER,
      type: "output",
    }));
    const found = await this.#files.firstHeld(files, signal);
    return found && outputOf(found);
  }

  download(output: RenderOutput, path: string, signal: AbortSignal): Promise<Download> {
    const file = hostFileOf(output);
    return downloadWhole(
      {
        host: this.name,
        open: (range, signal) => this.#files.view(file, range, signal),
        isGone: async (signal) => !await this.#files.firstHeld([file], signal),
      },
      path,
      signal,
    );
  }

  withdraw({ key }: Ticket, signal: AbortSignal): Promise<void> {
    return this.#http.post("/queue", { delete: [key] }, signal);
  }

  /** Never `/interrupt`: servers that predate its `prompt_id` stop whichever job is running. */
  async cancel({ key }: Ticket, signal: AbortSignal): Promise<void> {
    this.#http.read(await this.#http.send(`/api/jobs/${key}/cancel`, signal, { body: {} }), CANCELLED);
  }

  freeMemory(signal: AbortSignal): Promise<void> {
    return this.#http.post("/free", { unload_models: true, free_memory: true }, signal);
  }

  watch(listener: (event: RenderEvent) => void, signal: AbortSignal): void {
    this.#sockets.watch(listener, signal);
  }
}
