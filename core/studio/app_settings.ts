import { z } from "zod";
import { hostAddress, isSameHost } from "./host_address.ts";

const FORMAT = 1;

/** Of hosts, and of each kind of root. */
export const MAX_LISTED = 64;

export const portSchema = z.int().min(0).max(65535);

/** Capitals alone, so that a token which is put here by mistake is refused, and not stored and shown as a name. */
export const variableSchema = z.string().trim().refine((name) => /^[A-Z_][A-Z\d_]{0,63}$/.test(name), {
  error: "must be the name of an environment variable, in capitals, and not the secret itself",
  params: { plainRule: "must be a name in capitals, and not the secret itself" },
});

export const hostSchema = z.strictObject({
  url: z.string().transform(hostAddress),
  /** `v2` is the Comfy API v2. */
  api: z.enum(["comfyui", "v2"]).default("comfyui"),
  jobs_at_once: z.int().min(1).max(64).optional(),
  /** The environment variable that holds its token, or `user:password`. */
  auth_env: variableSchema.optional(),
});

/** The same server named twice would be handed twice the work. */
export function distinctHosts<Host extends { url: string }>(hosts: readonly Host[]): Host[] {
  return hosts.filter((host, index) => hosts.findLastIndex(({ url }) => isSameHost(url, host.url)) === index);
}

/** Loose, so that a setting this version does not know survives a save. */
export const settingsSchema = z.looseObject({
  format: z.int().max(FORMAT, "is newer than this Second Unit reads; update it").default(FORMAT),
  mcp_enabled: z.boolean().default(false),
  mcp_port: portSchema.default(24240),
  ui_port: portSchema.default(24241),
  hosts: z.array(hostSchema).default([]).transform(distinctHosts),
  /** Renders on the built-in host in place of `hosts`. */
  rehearsal: z.boolean().default(false),
  /** The built-in host spoils one Take in this many. */
  spoil: z.int().min(1).optional(),
  read_roots: z.array(z.string()).default([]),
  write_roots: z.array(z.string()).default([]),
  /** The filmmaker removed the last of these roots, so an empty list means none and not the defaults. */
  closed_roots: z.array(z.enum(["read", "write"])).default([]),
  /** Where the local models are kept, if not in the usual place. */
  models_dir: z.string().optional(),
  /** Newest first. The first is reopened at the next start. */
  recent_projects: z.array(z.object({ path: z.string(), title: z.string() })).default([]),
});

export type HostSetting = z.output<typeof hostSchema>;

/** What belongs to this machine and not to a film. It is outside every undo log. */
export type AppSettings = z.output<typeof settingsSchema>;
