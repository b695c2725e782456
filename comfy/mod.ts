import type { Renderer } from "../core/render/renderer.ts";
import { ApiRenderer } from "./api_v2/api_renderer.ts";
import { ComfyRenderer } from "./client/comfy_renderer.ts";
import { hostAddress } from "../core/studio/host_address.ts";
import type { HostSignIn } from "../core/studio/host_secret.ts";
import { HostAccess } from "./host_access.ts";

export { comfyCatalogue } from "./catalogue.ts";

/** Holds the key of every API v2 service that has no sign-in of its own. */
const API_KEY_VARIABLE = "COMFY_API_KEY";

export interface HostOptions {
  /** How Jobs and messages name it. It must stay the same across restarts. */
  readonly name: string;
  readonly url: string;
  readonly rehearsal?: boolean;
  /** ComfyUI's own protocol (the default), or the Comfy API v2. */
  readonly api?: "comfyui" | "v2";
  /** How many Jobs a v2 service renders at once. A ComfyUI server renders one. */
  readonly concurrency?: number;
  /** Its saved token, or `user:password`. */
  readonly secret?: string;
  /** The environment variable that holds one instead. */
  readonly variable?: string;
  readonly environment?: Pick<Deno.Env, "get">;
}

/** The Renderer for a host. Nothing is sent until it is used; a malformed address is refused at once. */
export function connectHost(options: HostOptions): Renderer {
  const { name, rehearsal = false, concurrency = 1 } = options;
  const access = new HostAccess(name, hostAddress(options.url), signInOf(options));
  return options.api === "v2" ? new ApiRenderer(access, rehearsal, concurrency) : new ComfyRenderer(access, rehearsal);
}

function signInOf({ api, secret, variable, environment = Deno.env }: HostOptions): HostSignIn {
  if (variable) return { variable, secret: environment.get(variable)?.trim() };
  if (secret || api !== "v2") return { secret };
  const key = environment.get(API_KEY_VARIABLE)?.trim();
  return { variable: API_KEY_VARIABLE, secret: key && `Bearer ${key}` };
}
