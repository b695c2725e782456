import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import type { ClientSetup, McpStatus } from "../../studio/app_controls.ts";
import { type AppSettings, distinctHosts, hostSchema, MAX_LISTED, portSchema } from "../../studio/app_settings.ts";
import { isProjectFolder } from "../../store/project_folder.ts";
import { studioNotices } from "../../studio/studio_notices.ts";
import { CHANGES, type Context, defineCommand, READS, SETS } from "../command.ts";
import { rootFolder } from "./roots.ts";

type Shown = "mcp_enabled" | "mcp_port" | "hosts" | "rehearsal" | "read_roots" | "write_roots" | "closed_roots";

export interface AppSettingsView extends Pick<AppSettings, Shown> {
  /** The addresses that have a saved token or password. */
  hosts_with_secret: string[];
  mcp: McpStatus;
  token: string;
  setups: ClientSetup[];
  /** The folders that agents can reach now, defaults included. */
  roots: { read: string[]; write: string[] };
  recent_projects: { path: string; title: string; missing: boolean }[];
  /** Why the last Project was not reopened. */
  unopened?: Notice;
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
    hosts: z.array(hostSchema).max(MAX_LISTED).transform(distinctHosts).optional(),
    rehearsal: z.boolean().optional(),
    read_roots: z.array(z.string()).max(MAX_LISTED).optional(),
    write_roots: z.array(z.string()).max(MAX_LISTED).optional(),
  }),
  hints: SETS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run(changes, context) {
    const { studio } = context;
    const reopened = (["read", "write"] as const).filter((access) => changes[`${access}_roots`]?.length === 0);
    for (const key of ["read_roots", "write_roots"] as const) {
      if (changes[key]) changes[key] = [...new Set(changes[key].map((typed) => rootFolder(typed, studio)))];
    }
    const closed_roots = studio.app.settings.closed_roots.filter((access) => !reopened.includes(access));
    await studio.app.changeSettings({ ...changes, ...reopened.length > 0 && { closed_roots } });
    const warnings = reopened.map((access) =>
      studioNotices.default_roots_open({ access, roots: studio.roots.folders(access) })
    );
    return { ...settingsView(context), warnings: warnings.length > 0 ? warnings : undefined };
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

function settingsView({ studio: { app, roots } }: Context): AppSettingsView {
  const { mcp_enabled, mcp_port, hosts, rehearsal, read_roots, write_roots, closed_roots, recent_projects } =
    app.settings;
  return {
    mcp_enabled,
    mcp_port,
    hosts,
    hosts_with_secret: app.hostsWithSecret(),
    rehearsal,
    read_roots,
    write_roots,
    closed_roots,
    unopened: app.unopened,
    mcp: app.mcp,
    ...app.access(),
    roots: { read: roots.folders("read"), write: roots.folders("write") },
    recent_projects: recent_projects.map((project) => ({ ...project, missing: !isProjectFolder(project.path) })),
  };
}
