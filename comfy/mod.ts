import type { Renderer } from "../core/render/renderer.ts";
import { API_KEY_VARIABLE } from "./api_v2/api_faults.ts";
import { ApiRenderer } from "./api_v2/api_renderer.ts";
import { ComfyRenderer } from "./client/comfy_renderer.ts";
import { hostAddress } from "../core/studio/host_address.ts";

export { comfyCatalogue } from "./catalogue.ts";

export interface HostOptions {
  /** How Jobs and messages name it. It must stay the same across restarts. */
  readonly name: string;
  readonly url: string;
  readonly rehearsal?: boolean;
  /** ComfyUI's own protocol (the default), or the Comfy API v2. */
  readonly api?: "comfyui" | "v2";
  /** How many Jobs a v2 service renders at once. A ComfyUI server renders one. */
  readonly concurrency?: number;
  /** Where a v2 service's key is read from. */
  readonly environment?: Pick<Deno.Env, "get">;
}

/** The Renderer for a host. Nothing is sent until it is used; a malformed address is refused at once. */
export function connectHost(options: HostOptions): Renderer {
  const { name, rehearsal = false, concurrency = 1, environment = Deno.env } = options;
  const url = hostAddress(options.url);
  if (options.api !== "v2") return new ComfyRenderer(name, url, rehearsal);
  const apiKey = environment.get(API_KEY_VARIABLE)?.trim() || undefined;
  return new ApiRenderer({ name, url, rehearsal, jobsAtOnce: concurrency, apiKey });
}
