import { Buffer } from "node:buffer";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export const STAGES = ["upload", "submit", "poll", "download"] as const;
export type ProxyStage = typeof STAGES[number];

interface Answer {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: Uint8Array | string;
}

/** One request on its way through. */
interface Exchange {
  /** Sends it on to the host, without the headers that are named, and gives the host's answer. */
  forward(...without: string[]): Promise<Answer>;
  readonly response: ServerResponse;
}

export type Mishap = (exchange: Exchange) => Promise<unknown> | unknown;

function answer({ response }: Exchange, { status, headers, body }: Answer): void {
  response.writeHead(status, { ...headers, "content-length": Buffer.byteLength(body) }).end(body);
}

const page = (status: number): Answer => ({
  status,
  headers: { "content-type": "text/html" },
  body: `<html><body><h1>${status}</h1><p>The service behind this address cannot be reached.</p></body></html>`,
});

/** The host never hears of the request, and the proxy answers with a page of its own. */
export const errorPage = (status: number): Mishap => (exchange) => answer(exchange, page(status));

/** The host acts on the request, and its answer is replaced. */
export const spoiltAnswer = (status: number): Mishap => async (exchange) => {
  await exchange.forward();
  answer(exchange, page(status));
};

/** What some tunnels answer when they have lost their host. ComfyUI's own 404 for a file looks the same. */
export const bare404: Mishap = (exchange) => answer(exchange, { status: 404, headers: {}, body: "" });

export const hangUp: Mishap = ({ response }) => response.destroy();

export const lostAnswer: Mishap = async ({ forward, response }) => {
  await forward();
  response.destroy();
};

/** Part of the body comes, with no Content-Length, and then ends as if that were all. */
export const cutShort = (share: number, { ranges = true } = {}): Mishap => async ({ forward, response }) => {
  const { status, headers, body } = await (ranges ? forward() : forward("range"));
  response.writeHead(status, headers).write(body.slice(0, Math.floor(body.length * share)));
  response.end();
};

/** The proxy gives up waiting at once, and the request reaches the host once `arrival` has resolved. */
export const late = (arrival: () => Promise<unknown>): Mishap => async (exchange) => {
  answer(exchange, page(504));
  await arrival();
  await exchange.forward();
};

/** The request waits at the proxy until `release` has resolved, and then goes through. */
export const heldUp = (release: () => Promise<unknown>): Mishap => async (exchange) => {
  await release();
  answer(exchange, await exchange.forward());
};

/** The host's JSON gains numbers that only Python writes. */
export const withNaN: Mishap = async (exchange) => {
  const { status, headers, body } = await exchange.forward();
  const text = Buffer.from(body).toString().replace(/^\{/, '{"peak": NaN, "range": [-Infinity, Infinity], ');
  answer(exchange, { status, headers, body: text });
};

const untouched: Mishap = async (exchange) => answer(exchange, await exchange.forward());

/** For ComfyUI's own protocol and for the Comfy API v2. */
function stageOf(method: string, path: string): ProxyStage | undefined {
  if (method === "POST") {
    if (/\/(upload\/image|assets)$/.test(path)) return "upload";
    return /\/(prompt|jobs)$/.test(path) ? "submit" : undefined;
  }
  if (path.startsWith("/view?")) return path.includes("type=input") ? "upload" : "download";
  if (path.endsWith("/content")) return "download";
  return /\/(jobs|history)\b/.test(path) ? "poll" : undefined;
}

/** The kind of HTTP proxy that a rented host sits behind. Like many, it passes on no WebSocket or event stream. */
export async function startFaultyProxy(target: string) {
  type Choice = (request: { method: string; path: string; body: Buffer }) => Mishap | undefined;
  const choices = new Map<ProxyStage, Choice>();
  /** How many requests of each stage have met a mishap. */
  const struck = { upload: 0, submit: 0, poll: 0, download: 0 };

  async function pass(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", url: path = "/" } = request;
    const sent = await buffer(request);
    async function forward(...without: string[]): Promise<Answer> {
      const headers = ["content-type", "range", "authorization", "idempotency-key"]
        .filter((name) => request.headers[name] && !without.includes(name))
        .map((name): [string, string] => [name, String(request.headers[name])]);
      const body = method === "GET" ? undefined : new Uint8Array(sent);
      // A connection of its own, since `fetch` repeats a request when a reused one breaks.
      using client = method === "GET" ? undefined : Deno.createHttpClient({});
      const reply = await fetch(target + path, { method, headers, body, ...client && { client } });
      const kept = [...reply.headers].filter(([name]) => name === "content-type" || name === "content-range");
      return { status: reply.status, headers: Object.fromEntries(kept), body: await reply.bytes() };
    }
    const exchange = { forward, response };
    if (/^\/ws\b|\/events$/.test(path)) return answer(exchange, page(502));
    const stage = stageOf(method, path);
    const mishap = stage && choices.get(stage)?.({ method, path, body: sent });
    if (mishap) struck[stage]++;
    await (mishap ?? untouched)(exchange);
  }

  const server = createServer((request, response) => void pass(request, response).catch(() => response.destroy()));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    struck,
    /** The next `times` requests of a stage meet the mishap: of those that `only` picks, if it is given. */
    strike(stage: ProxyStage, mishap: Mishap, times = 1, only = /./): void {
      choices.set(stage, ({ method, path }) => only.test(`${method} ${path}`) && times-- > 0 ? mishap : undefined);
    },
    /** `choice` says what each request of a stage meets. */
    strikeBy: (stage: ProxyStage, choice: Choice) => void choices.set(stage, choice),
    mend: () => choices.clear(),
    async [Symbol.asyncDispose](): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
