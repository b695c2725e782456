import { Hono } from "hono/tiny";
import type { Dispatcher } from "../core/commands/dispatcher.ts";
import { McpEndpoint } from "../mcp/endpoint.ts";
import { isLoopbackRequest, isSameSecret, listen } from "./loopback.ts";
import { publishMcpUrl } from "./mcp_address.ts";
import { readToken } from "./token.ts";
import { VERSION } from "./version.ts";

export interface McpListener {
  readonly url: string;
  /** The names of the clients that are connected. */
  clients(): string[];
  /** Ends every call and stream, and carries on listening. */
  dropClients(): Promise<void>;
  stop(): Promise<void>;
}

export interface McpListenerOptions {
  port: number;
  configFolder: string;
  onClientsChange: () => void;
}

export function startMcpListener(dispatcher: Dispatcher, options: McpListenerOptions): McpListener {
  const { port, configFolder, onClientsChange } = options;
  let token = readToken(configFolder);
  let endpoint = new McpEndpoint(dispatcher, VERSION, onClientsChange);

  async function dropClients(): Promise<void> {
    const last = endpoint;
    [token, endpoint] = [readToken(configFolder), new McpEndpoint(dispatcher, VERSION, onClientsChange)];
    await last.close();
  }

  const routes = new Hono<{ Bindings: Deno.ServeHandlerInfo }>()
    .use(async (c, next) => {
      if (!isLoopbackRequest(c.req.raw)) return refusal(403, "The Host and Origin must be this machine's loopback.");
      const given = c.req.header("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
      // `second-unit token --regenerate` changes the file from another process.
      if (readToken(configFolder) !== token) await dropClients();
      if (isSameSecret(given, token)) return await next();
      return refusal(401, "Send the header Authorization: Bearer TOKEN. `second-unit token` prints the token.");
    })
    .all("/mcp", (c) => endpoint.fetch(c.req.raw, c.env.completed));
  const listener = listen(port, "--port", (request, info) => routes.fetch(request, info));
  const url = `${listener.origin}/mcp`;
  const withdrawUrl = publishMcpUrl(configFolder, url);
  return {
    url,
    clients: () => endpoint.clients.connected(),
    dropClients,
    async stop() {
      withdrawUrl();
      await endpoint.close();
      await listener.stop();
    },
  };
}

function refusal(status: 401 | 403, message: string): Response {
  const headers = status === 401 ? { "www-authenticate": 'Bearer realm="second-unit"' } : undefined;
  return Response.json({ jsonrpc: "2.0", id: null, error: { code: -32000, message } }, { status, headers });
}
