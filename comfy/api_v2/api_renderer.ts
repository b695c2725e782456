import { extname } from "node:path";
import type { ComfyLow, Job } from "@comfyorg/sdk/low";
import { getMimeType } from "hono/utils/mime";
import { z } from "zod";
import type { RenderNeeds, RenderRequest } from "../../core/render/render_request.ts";
import {
  type Download,
  type HostSurvey,
  type PreparedRender,
  type Renderer,
  type RenderEvent,
  type RenderOutput,
  type RenderStatus,
  type Ticket,
} from "../../core/render/renderer.ts";
import type { Notice } from "../../notices/notice.ts";
import { downloadWhole } from "../download.ts";
import { NO_JOB, SUBMIT_MS } from "../failures.ts";
import { graphFor } from "../graph_for.ts";
import { type Graph, HOST_FOLDER, withUploads } from "../graphs/graph.ts";
import type { HostAccess } from "../host_access.ts";
import { type InputFile, readInput, uploadTimeoutMs } from "../input_file.ts";
import { preflightNotices } from "../preflight/preflight_notices.ts";
import { apiFault, isApiError, unlessNotFound } from "./api_faults.ts";
import { apiFetch, isNotFound } from "./api_fetch.ts";
import { statusOf } from "./api_status.ts";
import { JobStreams } from "./job_streams.ts";
import { UnansweredJobs } from "./unanswered_jobs.ts";

/** The SDK gives whatever came with status 200 as the thing that was asked for. */
const RECORD = z.object({ id: z.string() });
const JOB = z.object({
  status: z.enum(["queued", "running", "canceling", "succeeded", "failed", "canceled", "expired"]),
});

/** Comfy Cloud, a serverless deployment or `comfy-api-proxy`: a service that schedules its own GPUs. */
export class ApiRenderer implements Renderer {
  readonly name: string;
  readonly #streams = new JobStreams();
  /** Asset ids by the name of their content. */
  readonly #assets = new Map<string, Promise<string>>();
  readonly #unanswered = new UnansweredJobs();
  readonly #withdrawn = new Set<string>();

  constructor(private readonly access: HostAccess, readonly rehearsal: boolean, readonly jobsAtOnce: number) {
    this.name = access.name;
  }

  ping(signal: AbortSignal): Promise<void> {
    return this.#call(signal, async (api) => void await readJob(api, NO_JOB, signal));
  }

  /** The API does not list nodes or models. It checks each graph as it is submitted. */
  lacks(): Promise<Notice[]> {
    return Promise.resolve([]);
  }

  async survey(needs: readonly RenderNeeds[], signal: AbortSignal): Promise<HostSurvey> {
    await this.ping(signal);
    const warning = preflightNotices.nodes_unlisted();
    return { devices: [], warnings: [...this.access.warnings, warning], lacks: needs.map(() => []), substitutes: {} };
  }

  async prepare(request: RenderRequest, key: string, signal: AbortSignal): Promise<PreparedRender> {
    const wanted = graphFor(request, key);
    const upload = (signal: AbortSignal): Promise<Graph> =>
      withUploads(wanted, async (path) => {
        const id = await this.#assetFor(await readInput(path), signal);
        return { __type: "core/ASSET", info: { id } };
      });
    const graph = await upload(signal);

    const submit = (signal: AbortSignal): Promise<Ticket> =>
      this.#call(signal, async (api) => {
        const options = { idempotencyKey: key, signal, timeoutMs: SUBMIT_MS };
        const sent = await api.postJobs(graph, options).catch(async (error: unknown) => {
          // Assets expire. A refused submit made no job, so it is safe to upload and send again.
          if (!isApiError(error) || error.code !== "missing_asset") throw error;
          this.#assets.clear();
          return await api.postJobs(await upload(signal), options);
        });
        const job = RECORD.parse(sent);
        this.#streams.follow(api, key, job.id);
        return { key, remoteId: job.id };
      });
    return { submit };
  }

  status(ticket: Ticket, signal: AbortSignal): Promise<RenderStatus> {
    return this.#call(signal, async (api) => {
      const id = await this.#idOf(api, ticket, signal);
      const job = id && await readJob(api, id, signal);
      const gone = !job || (job.status === "canceled" && this.#withdrawn.has(job.id));
      const status: RenderStatus = gone ? { state: "unknown" } : statusOf(job, ticket.key);

      if (job && (status.state === "waiting" || status.state === "running")) {
        this.#streams.follow(api, ticket.key, job.id);
      } else this.#streams.drop(ticket.key);
      if (status.state !== "running" || status.progress?.step !== undefined) return status;
      return { state: "running", progress: this.#streams.progressOf(ticket.key) ?? status.progress };
    });
  }

  /** An output is reached only through its job, which the service keeps for as long as the output. */
  findOutput(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  async download({ location, bytes }: RenderOutput, path: string, signal: AbortSignal): Promise<Download> {
    const api = await this.#connect();
    const asset = `/assets/${encodeURIComponent(location)}`;
    return await downloadWhole(
      {
        host: this.name,
        bytes,
        open(range, signal): Promise<Response> {
          const headers = { "accept-encoding": "identity", range };
          return api.request("GET", `${asset}/content`, { headers, signal, timeoutMs: null });
        },
        async isGone(signal): Promise<boolean> {
          return await isNotFound(
            await api.request("GET", `${asset}/content`, { signal, headers: { range: "bytes=0-0" } }),
          );
        },
      },
      path,
      signal,
    );
  }

  /** The API has only cancel, so a job that starts between the question and the cancel loses that instant's work. */
  withdraw(ticket: Ticket, signal: AbortSignal): Promise<void> {
    return this.#call(signal, async (api) => {
      const id = await this.#idOf(api, ticket, signal);
      const job = id && await readJob(api, id, signal);
      if (!job || job.status !== "queued") return;
      this.#withdrawn.add(job.id);
      await api.cancelJob(job.id, { signal });
    });
  }

  cancel(ticket: Ticket, signal: AbortSignal): Promise<void> {
    return this.#call(signal, async (api) => {
      const id = await this.#idOf(api, ticket, signal);
      if (id) await api.cancelJob(id, { signal }).then(JOB.parse, unlessNotFound);
    });
  }

  /** The service manages its own workers' memory. */
  freeMemory(): Promise<void> {
    return Promise.resolve();
  }

  watch(listener: (event: RenderEvent) => void, signal: AbortSignal): void {
    this.#streams.watch(listener, signal);
  }

  async #connect(): Promise<ComfyLow> {
    const { ComfyLow } = await import("@comfyorg/sdk/low");
    return new ComfyLow(this.access.url.replace(/\/api\/v2$/, ""), undefined, {
      fetch: (url, request) => apiFetch(this.access, String(url), request),
      clientInfo: "second-unit",
    });
  }

  async #assetFor(file: InputFile, signal: AbortSignal): Promise<string> {
    // Another Job's upload may have failed or been cancelled with that Job, so only its success is shared.
    const earlier = this.#assets.get(file.name);
    const known = earlier && await earlier.catch(() => undefined);
    if (known) return known;

    const type = getMimeType(extname(file.name)) ?? "application/octet-stream";
    const options = { signal, timeoutMs: uploadTimeoutMs(file) };
    const upload = this.#call(signal, async (api) => {
      return RECORD.parse(await api.postAssets(file.content, type, `${HOST_FOLDER}-${file.name}`, options)).id;
    });
    this.#assets.set(file.name, upload);
    return await upload;
  }

  async #idOf(api: ComfyLow, { key, remoteId }: Ticket, signal: AbortSignal): Promise<string | undefined> {
    return remoteId ?? await this.#unanswered.idOf(api, key, signal);
  }

  async #call<Result>(signal: AbortSignal, call: (api: ComfyLow) => Promise<Result>): Promise<Result> {
    try {
      return await call(await this.#connect());
    } catch (error) {
      signal.throwIfAborted();
      throw apiFault(this.access, error);
    }
  }
}

/** `comfy-api-proxy` calls a job expired if it ends while being looked up, so that answer is asked for twice. */
async function readJob(api: ComfyLow, id: string, signal: AbortSignal): Promise<Job | undefined> {
  const read = (): Promise<Job | undefined> =>
    api.getJob(id, { signal }).then((job) => JOB.parse(job) && job, unlessNotFound);
  const job = await read();
  return job?.status === "expired" ? await read() : job;
}
