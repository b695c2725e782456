import { statSync } from "node:fs";
import { z } from "zod";
import { StudioError } from "../../model/studio_error.ts";
import type { ClientSetup, McpStatus } from "../../studio/app_controls.ts";
import { type AppSettings, hostSchema, portSchema } from "../../studio/app_settings.ts";
import { isProjectFolder } from "../../store/project_folder.ts";
import { CHANGES, type Context, defineCommand, READS, SETS } from "../command.ts";

type Shown = "mcp_enabled" | "mcp_port" | "hosts" | "rehearsal" | "read_roots" | "write_roots";

export interface AppSettingsView extends Pick<AppSettings, Shown> {
  mcp: McpStatus;
  token: string;
  setups: ClientSetup[];
  /** The folders that agents can reach now, defaults included. */
  roots: { read: string[]; write: string[] };
  recent_projects: { path: string; title: string; missing: boolean }[];
}

export const getAppSettings = defineCommand({
  name: "get_app_settings",
  title: "Read the App settings",
  description: "MCP with its token and client set-up, hosts, roots and recent Projects.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  run: (_, context) => settingsView(context),
});

export const updateAppSettings = defineCommand({
  name: "update_app_settings",
  title: "Change the App settings",
  description: "These belong to the machine and are outside every undo log. An empty list of roots means the defaults.",
  input: z.strictObject({
    mcp_enabled: z.boolean().optional(),
    mcp_port: portSchema.optional(),
    hosts: z.array(hostSchema).max(64).optional(),
    rehearsal: z.boolean().optional(),
    read_roots: z.array(z.string()).max(64).optional(),
    write_roots: z.array(z.string()).max(64).optional(),
  }),
  hints: SETS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run(changes, context) {
    for (const key of ["read_roots", "write_roots"] as const) {
      if (changes[key]) changes[key] = changes[key].map((typed) => rootFolder(typed, context));
    }
    await context.studio.app.changeSettings(changes);
    return settingsView(context);
  },
});

export const regenerateToken = defineCommand({
  name: "regenerate_token",
  title: "Replace the MCP token",
  description: "The old token and its open streams stop at once.",
  input: z.strictObject({}),
  hints: CHANGES,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run(_, context) {
    await context.studio.app.regenerateToken();
    return settingsView(context);
  },
});

function rootFolder(typed: string, { studio }: Context): string {
  const path = studio.roots.check(typed, "read", "filmmaker");
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  throw new StudioError("invalid_input", `${typed} is not a folder on this machine.`);
}

function settingsView({ studio: { app, roots } }: Context): AppSettingsView {
  const { mcp_enabled, mcp_port, hosts, rehearsal, read_roots, write_roots, recent_projects } = app.settings;
  return {
    mcp_enabled,
    mcp_port,
    hosts,
    rehearsal,
    read_roots,
    write_roots,
    mcp: app.mcp,
    ...app.access(),
    roots: { read: roots.folders("read"), write: roots.folders("write") },
    recent_projects: recent_projects.map((project) => ({ ...project, missing: !isProjectFolder(project.path) })),
  };
}
