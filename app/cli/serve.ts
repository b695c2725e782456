import { once } from "node:events";
import { StudioError } from "../../core/model/studio_error.ts";
import type { AppSettings } from "../../core/studio/app_settings.ts";
import { realPath } from "../../core/studio/roots.ts";
import { stopAllFfmpeg } from "../../media/ffmpeg.ts";
import { App } from "../app.ts";
import { configFolder } from "../config_folder.ts";
import { type Flags, settingsFrom } from "./flags.ts";
import { goesToJournal, log } from "./log.ts";
import { stopSignal } from "./stop_signal.ts";

/** Headless: MCP is on whatever the settings say, and a port that cannot be had is fatal. */
export function serve(flags: Flags, { ui }: { ui?: boolean }): Promise<void> {
  return runUntilStopped(flags, { mcp_enabled: true }, async (app, stack) => {
    if (app.mcp.error) throw new StudioError("conflict", app.mcp.error);
    await openProject(app, flags);
    if (ui) await startUi(app, stack);
  });
}

/** With a window: MCP follows the settings, and the window shows a port that cannot be had. */
export function workstation(flags: Flags, { browser }: { browser: boolean }): Promise<void> {
  return runUntilStopped(flags, {}, async (app, stack) => {
    if (app.mcp.error) log(app.mcp.error.message);
    await openProject(app, flags);
    const link = await startUi(app, stack);
    if (!browser) return;
    const { default: open } = await import("open");
    await open(link).then((opener) => opener.on("error", () => {}), () => log("No browser opened. Open the link."));
  });
}

async function runUntilStopped(
  flags: Flags,
  forced: Partial<AppSettings>,
  start: (app: App, stack: AsyncDisposableStack) => Promise<void>,
): Promise<void> {
  const stopped = once(stopSignal(), "abort");
  // One stray rejection must not end a night's rendering.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    log(`Unexpected: ${event.reason?.stack ?? event.reason}`);
  });

  await using stack = new AsyncDisposableStack();
  stack.defer(stopAllFfmpeg);
  const overrides = { ...settingsFrom(flags), ...forced };
  const app = stack.use(await App.start({ configFolder: configFolder(flags.configDir), overrides, log }));
  await start(app, stack);

  log(`Project: ${app.studio.production?.project.folder ?? "none open"}`);
  log(`Hosts: ${app.studio.hosts.map((host) => host.name).join(", ") || "none; add --comfy URL or --rehearsal"}`);
  if (app.mcp.url) console.log(`MCP listening on ${app.mcp.url}`);
  await stopped;
  log("Stopping. Renders that are running carry on, and are picked up at the next start.");
}

async function openProject(app: App, { project }: Flags): Promise<void> {
  if (project) await app.studio.open(realPath(project));
  else await app.reopenLastProject();
}

async function startUi(app: App, stack: AsyncDisposableStack): Promise<string> {
  const { origin, link } = stack.use(await (await import("../ui_listener.ts")).startUiListener(app));
  // The link holds the UI's secret, and other people read a journal.
  console.log(`UI at ${goesToJournal("stdout") ? `${origin}; \`second-unit token --ui\` prints its link` : link}`);
  return link;
}
