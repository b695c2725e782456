import {
  CLIENT_INFO_META_KEY,
  createMcpHandler,
  type McpHttpHandler,
  readRequestBody,
} from "@modelcontextprotocol/server";
import type { Dispatcher } from "../core/commands/dispatcher.ts";
import { Clients } from "./clients.ts";
import { doorTo, serverFactory } from "./server.ts";

const SESSION_HEADER = "mcp-session-id";

/** The little that is read of a message before the SDK checks it. */
interface Message {
  id?: unknown;
  method?: unknown;
  params?: { requestId?: unknown; clientInfo?: ClientInfo; _meta?: { [CLIENT_INFO_META_KEY]?: ClientInfo } };
}

interface ClientInfo {
  name?: unknown;
}

/**
 * Streamable HTTP for both generations of client. Every request is served on its own, so a client outlives a restart
 * of the studio. A 2025 client is still given a session id: its cancellation comes as a separate request, and the id
 * says whose call that means.
 */
export class McpEndpoint {
  readonly clients: Clients;
  readonly #handler: McpHttpHandler;
  readonly #calls = new Map<Request, { key: string; controller: AbortController }>();

  constructor(dispatcher: Dispatcher, version: string, onClientsChange: () => void) {
    const createServer = serverFactory(doorTo(dispatcher), version);
    this.clients = new Clients(onClientsChange);
    this.#handler = createMcpHandler(
      ({ requestInfo }) => createServer(requestInfo && this.#calls.get(requestInfo)?.controller.signal),
      // A stream starts at once and carries keep-alives; a client gives up on a long call that has sent no byte.
      { responseMode: "sse" },
    );
  }

  /** `completed` settles when the response has been sent or its connection has closed. */
  async fetch(request: Request, completed: Promise<void>): Promise<Response> {
    const given = request.headers.get(SESSION_HEADER);
    if (given && this.clients.hasLeft(given)) return protocolError(404, -32001, "That session has ended.");
    if (request.method === "DELETE" && given) {
      this.clients.left(given);
      return new Response(null, { status: 200 });
    }
    if (request.method !== "POST") return await this.#handler.fetch(request);

    const body = await readRequestBody(request);
    if (body.tooLarge) return protocolError(413, -32600, "A request is at most 4 MiB. Pass files by path.");
    let message: Message | null;
    try {
      message = JSON.parse(body.text);
    } catch {
      return protocolError(400, -32700, "Parse error: the body is not JSON.");
    }
    const session = message?.method === "initialize" ? crypto.randomUUID() : given;
    this.#track(request, message ?? {}, session, completed);
    const response = await this.#handler.fetch(request, { parsedBody: message });
    if (session && session !== given && response.ok) response.headers.set(SESSION_HEADER, session);
    return response;
  }

  /** Cancels every call in flight. */
  async close(): Promise<void> {
    for (const { controller } of this.#calls.values()) controller.abort();
    await this.#handler.close();
  }

  #track(request: Request, message: Message, session: string | null, completed: Promise<void>): void {
    const callKey = (id: unknown): string => JSON.stringify([session, id]);
    if (message.method === "notifications/cancelled") {
      const key = callKey(message.params?.requestId);
      for (const call of this.#calls.values()) if (call.key === key) call.controller.abort();
    }
    const named = (message.params?._meta?.[CLIENT_INFO_META_KEY] ?? message.params?.clientInfo)?.name;
    const name = typeof named === "string" ? named : undefined;
    const ended = this.clients.arrived(session ?? name ?? "", name);
    this.#calls.set(request, { key: callKey(message.id), controller: new AbortController() });
    completed.catch(() => {}).then(() => {
      this.#calls.delete(request);
      ended();
    });
  }
}

function protocolError(status: number, code: number, message: string): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status });
}
