import { join } from "node:path";
import { z } from "zod";
import { StudioError } from "../core/model/studio_error.ts";
import { readIfPresent, writePrivately } from "./config_folder.ts";

const FORMAT = 1;

export const portSchema = z.int().min(0).max(65535);

export const hostSchema = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: "must be an address such as http://127.0.0.1:8188" }),
  /** `v2` is the Comfy API v2, whose key comes from the environment. */
  api: z.enum(["comfyui", "v2"]).default("comfyui"),
  jobs_at_once: z.int().min(1).max(64).optional(),
});

/** Loose, so that a setting this version does not know survives a save. */
const settingsSchema = z.looseObject({
  format: z.int().max(FORMAT, "is newer than this Second Unit reads; update it").default(FORMAT),
  mcp_enabled: z.boolean().default(false),
  mcp_port: portSchema.default(24240),
  ui_port: portSchema.default(24241),
  hosts: z.array(hostSchema).default([]),
  /** Renders on the built-in host in place of `hosts`. */
  rehearsal: z.boolean().default(false),
  read_roots: z.array(z.string()).default([]),
  write_roots: z.array(z.string()).default([]),
  /** Newest first. The first is reopened at the next start. */
  recent_projects: z.array(z.object({ path: z.string(), title: z.string() })).default([]),
});

export type HostSetting = z.output<typeof hostSchema>;

/** What belongs to this machine and not to a film. It is outside every undo log. */
export type AppSettings = z.output<typeof settingsSchema>;

export function readSettings(configFolder: string): AppSettings {
  const path = join(configFolder, "settings.json");
  try {
    return settingsSchema.parse(JSON.parse(readIfPresent(path)?.trim() || "{}"));
  } catch (error) {
    const cause = error instanceof z.ZodError
      ? error.issues.map((issue) => `${z.core.toDotPath(issue.path)} ${issue.message}`).join("; ")
      : (error as Error).message;
    throw new StudioError("invalid_input", `${path} cannot be read: ${cause}. Mend it, or remove it to start afresh.`);
  }
}

export function saveSettings(configFolder: string, changes: Partial<AppSettings>): AppSettings {
  const settings = { ...readSettings(configFolder), ...changes };
  writePrivately(join(configFolder, "settings.json"), `${JSON.stringify(settings, null, 2)}\n`);
  return settings;
}
