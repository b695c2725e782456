import type { z } from "zod";
import { RenderError } from "../../core/render/renderer.ts";
import { isGatewayTimeout, noAnswer } from "../failures.ts";
import type { HostAccess } from "../host_access.ts";
import { hostNotices } from "../host_notices.ts";
import { parsePythonJson } from "../python_json.ts";

/** ComfyUI's one event loop can stall for many seconds while a model loads. */
const ANSWER_MS = 30_000;

/** An answer that arrived whole. */
export interface Reply {
  readonly status: number;
  readonly text: string;
  /** The parsed body, if it is JSON. */
  readonly json: unknown;
}

interface SendOptions {
  /** Makes it a POST. Anything but a form is sent as JSON. */
  readonly body?: FormData | object;
  readonly timeoutMs?: number;
  /** For a request that must not be repeated: `fetch` quietly sends it again when a reused connection breaks. */
  readonly once?: boolean;
}

/** Requests to one ComfyUI, each bounded in time. No answer, or one that is not ComfyUI's, is `offline`. */
export class ComfyHttp {
  readonly name: string;

  constructor(private readonly access: HostAccess) {
    this.name = access.name;
  }

  /** The answer as it comes, with no limit of time. */
  open(path: string, request: RequestInit): Promise<Response> {
    return this.access.fetch(this.access.url + path, request);
  }

  async send(path: string, signal: AbortSignal, options: SendOptions = {}): Promise<Reply> {
    const { body, timeoutMs, once } = options;
    using client = once ? Deno.createHttpClient({}) : undefined;
    const content = body instanceof FormData
      ? { body }
      : body && { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
    return await this.bounded(signal, async (signal) => {
      const method = body ? "POST" : "GET";
      const response = await this.open(path, { method, signal, ...client && { client }, ...content });
      const text = await response.text();
      const isJson = response.headers.get("content-type")?.includes("json");
      return { status: response.status, text, json: isJson ? parsePythonJson(text) : undefined };
    }, timeoutMs);
  }

  /** Runs a request that is given up if it takes too long. */
  async bounded<Answer>(
    signal: AbortSignal,
    request: (signal: AbortSignal) => Promise<Answer>,
    timeoutMs = ANSWER_MS,
  ): Promise<Answer> {
    try {
      return await request(AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]));
    } catch (error) {
      signal.throwIfAborted();
      throw noAnswer(this.name, error);
    }
  }

  async get<Shape>(path: string, shape: z.ZodType<Shape>, signal: AbortSignal): Promise<Shape> {
    return this.read(await this.send(path, signal), shape);
  }

  async post(path: string, body: object, signal: AbortSignal): Promise<void> {
    const reply = await this.send(path, signal, { body });
    if (reply.status !== 200) throw this.unexpected(reply.status);
  }

  read<Shape>(reply: Reply, shape: z.ZodType<Shape>): Shape {
    const parsed = shape.safeParse(reply.json);
    if (reply.status !== 200 || !parsed.success) throw this.unexpected(reply.status);
    return parsed.data;
  }

  /** A tunnel or proxy answers for a host that is down, so an odd reply says nothing about any Job. */
  unexpected(status: number): RenderError {
    if (status === 401 || status === 403) return this.access.refusal(status);
    return new RenderError("offline", hostNotices.host_not_comfyui({ host: this.name, status }), {
      mayYetArrive: isGatewayTimeout(status),
    });
  }
}
