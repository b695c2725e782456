import type { z } from "zod";
import { RenderError } from "../../core/render/renderer.ts";
import { noAnswer } from "../failures.ts";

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
  constructor(readonly name: string, readonly url: string) {}

  async send(path: string, signal: AbortSignal, options: SendOptions = {}): Promise<Reply> {
    const { body, timeoutMs = ANSWER_MS, once } = options;
    using client = once ? Deno.createHttpClient({}) : undefined;
    const content = body instanceof FormData
      ? { body }
      : body && { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
    try {
      const response = await fetch(this.url + path, {
        method: body ? "POST" : "GET",
        signal: AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]),
        ...client && { client },
        ...content,
      });
      const text = await response.text();
      const isJson = response.headers.get("content-type")?.includes("json") && text !== "";
      return { status: response.status, text, json: isJson ? JSON.parse(text) : undefined };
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

  /** Some of a file that the host holds, left unread for the caller. */
  view(file: HostFile, range: string | undefined, signal: AbortSignal): Promise<Response> {
    // With any other encoding the length would not be the file's, and nothing could be verified or resumed.
    const headers = { "accept-encoding": "identity", ...range && { range } };
    return fetch(`${this.url}/view?${new URLSearchParams({ ...file })}`, { headers, signal });
  }

  /** The size of a file that the host holds: 0 when it is absent. */
  async sizeOf(file: HostFile, signal: AbortSignal): Promise<number> {
    const bounded = AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)]);
    const response = await this.view(file, "bytes=0-0", bounded).catch((error: unknown) => {
      signal.throwIfAborted();
      throw noAnswer(this.name, error);
    });
    await response.body?.cancel().catch(() => {});
    if (response.status === 404 || response.status === 416) return 0;
    if (!response.ok) throw this.unexpected(response.status);
    return fileSize(response) ?? 0;
  }

  /** A tunnel or proxy answers for a host that is down, so an odd reply says nothing about any Job. */
  unexpected(status: number): RenderError {
    if (status === 401 || status === 403) {
      const fix = "Reach a protected ComfyUI through an SSH tunnel or a VPN.";
      return new RenderError("denied", `${this.name} refused the request (HTTP ${status}). ${fix}`);
    }
    const fix = "Check that ComfyUI is running at that address.";
    return new RenderError("offline", `${this.name} did not answer as ComfyUI does (HTTP ${status}). ${fix}`);
  }
}

export interface HostFile {
  readonly filename: string;
  readonly subfolder: string;
  readonly type: string;
}

/** The size of the whole file that a response holds all or part of. */
export function fileSize({ status, headers }: Response): number | undefined {
  const size = status === 206 ? headers.get("content-range")?.match(/\/(\d+)$/)?.[1] : headers.get("content-length");
  return size ? Number(size) : undefined;
}
