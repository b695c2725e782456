import { createHash, timingSafeEqual } from "node:crypto";
import { StudioError } from "../core/model/studio_error.ts";
import { studioNotices } from "../core/studio/studio_notices.ts";

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Whether a request names only this machine. A page that rebinds its own name to 127.0.0.1 fails this. */
export function isLoopbackRequest(request: Request): boolean {
  const origin = request.headers.get("origin");
  return LOOPBACK.test(request.headers.get("host") ?? "") &&
    (origin === null || (/^https?:\/\//i.test(origin) && LOOPBACK.test(origin.replace(/^https?:\/\//i, ""))));
}

/** Compares in constant time; hashing first hides the length too. */
export function isSameSecret(given: string | null | undefined, secret: string): boolean {
  const digest = (text: string): Uint8Array => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given ?? ""), digest(secret));
}

export interface Listener {
  /** `http://127.0.0.1:PORT` */
  readonly origin: string;
  /** Closes open streams too. */
  stop(): Promise<void>;
}

/** Serves on 127.0.0.1 only. `flag` is the one that chooses another port. */
export function listen(port: number, flag: string, handler: Deno.ServeHandler<Deno.NetAddr>): Listener {
  const stopping = new AbortController();
  try {
    const server = Deno.serve({ hostname: "127.0.0.1", port, signal: stopping.signal, onListen: () => {} }, handler);
    return {
      origin: `http://127.0.0.1:${server.addr.port}`,
      async stop() {
        stopping.abort();
        await server.finished;
      },
    };
  } catch (error) {
    const cause = error instanceof Deno.errors.AddrInUse ? undefined : (error as Error).message;
    throw new StudioError("conflict", studioNotices.port_unavailable({ port, flag, cause }));
  }
}
