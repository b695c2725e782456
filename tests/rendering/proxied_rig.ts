import { createHash } from "node:crypto";
import { connectHost } from "../../comfy/mod.ts";
import type { QueuePace } from "../../core/render/queue/pace.ts";
import { startFaultyProxy } from "../support/faulty_proxy.ts";
import { startRig } from "./rig.ts";

/** Puts a service that speaks the Comfy API v2 in front of a ComfyUI. */
export type ApiService = (comfyUrl: string) => Promise<AsyncDisposable & { url: string; key: string }>;

export type ProxiedRig = Awaited<ReturnType<typeof startProxiedRig>>;

/** A rig whose one host, gpu, is reached through a faulty proxy. */
export async function startProxiedRig(service?: ApiService, pace?: Partial<QueuePace>) {
  await using stack = new AsyncDisposableStack();
  const rig = stack.use(await startRig({ pace: { poll: 20, ping: 30, lateSubmit: 1500, ...pace } }));
  const api = service && stack.use(await service(rig.host.url));
  const proxy = stack.use(await startFaultyProxy(api?.url ?? rig.host.url));
  /** The same host, as the studio sees it under any name. */
  const connect = (name: string, url = proxy.url) =>
    connectHost({ name, url, api: api && "v2", environment: { get: () => api?.key } });
  rig.app.studio.hosts = [connect("gpu")];
  const owned = stack.move();
  return { ...rig, proxy, connect, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

export function digestOf(path: string): string {
  return createHash("sha256").update(Deno.readFileSync(path)).digest("hex");
}
