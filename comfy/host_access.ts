import { RenderError } from "../core/render/renderer.ts";
import { authorizationFor, type HostSignIn } from "../core/studio/host_secret.ts";
import type { Notice } from "../notices/notice.ts";
import { accessNotices } from "./access_notices.ts";

const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 10;
const SIGN_IN_PAGE = /log.?in|sign.?in|\bo?auth|\bsso\b/i;

/** This machine, a home or office network, or a VPN such as Tailscale. */
const NEARBY = [
  /^(127|10|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/,
  /^\[(::1\]|f[cd])|^[^.[]+$|\.(local|lan|internal|ts\.net)$/,
];

/** The one way to a host. Its secret goes with every request to that host, to no other, and into no message. */
export class HostAccess {
  readonly #authorization?: string;
  readonly #state: "none" | "unusable" | "sent";
  readonly #variable?: string;

  constructor(readonly name: string, readonly url: string, { secret, variable }: HostSignIn = {}) {
    this.#authorization = secret ? authorizationFor(secret) : undefined;
    this.#state = this.#authorization ? "sent" : secret ? "unusable" : "none";
    this.#variable = variable;
  }

  get warnings(): Notice[] {
    const { protocol, hostname } = new URL(this.url);
    const isExposed = this.#authorization && protocol === "http:" && !NEARBY.some((names) => names.test(hostname));
    return isExposed ? [accessNotices.secret_unencrypted()] : [];
  }

  /** For an answer of 401 or 403. The server's own words are left out, since some repeat what they were sent. */
  refusal(status: number): RenderError {
    const facts = { host: this.name, status, state: this.#state, variable: this.#variable };
    return new RenderError("denied", accessNotices.host_denied(facts));
  }

  socket(path: string): WebSocket {
    const url = this.url.replace(/^http/, "ws") + path;
    // Deno's own WebSocket takes headers, which the DOM's types do not know.
    const options = this.#authorization && { headers: { authorization: this.#authorization } };
    return new WebSocket(url, (options || undefined) as string[] | undefined);
  }

  /** Redirects are followed here, since `fetch` would pass the secret on to any subdomain. */
  async fetch(address: string, request: RequestInit = {}): Promise<Response> {
    let url = new URL(address);
    let { method, body } = request;
    let isOwn = true;
    for (let hops = 0;; hops++) {
      const headers = new Headers(request.headers);
      isOwn &&= this.#isOwn(url);
      if (isOwn && this.#authorization) headers.set("authorization", this.#authorization);
      const response = await fetch(url, { ...request, method, body, headers, redirect: "manual" });
      const location = REDIRECTS.includes(response.status) && hops < MAX_REDIRECTS && response.headers.get("location");
      const next = location && URL.parse(location, url);
      if (!next || !/^https?:$/.test(next.protocol)) return await this.#answer(response, hops > 0 ? url : undefined);
      await response.body?.cancel();
      // A proxy's 301 to HTTPS means the same request, which a browser would turn into a GET.
      const isRepeated = response.status >= 307 || (response.status < 303 && next.pathname === url.pathname);
      if (!isRepeated) [method, body] = ["GET", undefined];
      url = next;
    }
  }

  #isOwn(url: URL): boolean {
    return [this.url, this.url.replace(/^http:/, "https:")].some((own) => new URL(own).origin === url.origin);
  }

  async #answer(response: Response, redirectedTo?: URL): Promise<Response> {
    const type = response.headers.get("content-type") ?? "";
    // Some proxies refuse by sending the caller to their sign-in page.
    if (redirectedTo && type.includes("html") && SIGN_IN_PAGE.test(redirectedTo.host + redirectedTo.pathname)) {
      await response.body?.cancel();
      return new Response(null, { status: 401 });
    }
    if (!this.#authorization || response.status < 400 || !type.includes("json")) return response;
    // A host's reasons are quoted in a Job's failure, which is stored in the Project.
    const text = (await response.text()).replaceAll(this.#authorization.split(" ")[1], "(hidden)");
    return new Response(text, { status: response.status, headers: { "content-type": type } });
  }
}
