import { once } from "node:events";
import { StudioError } from "../../core/model/studio_error.ts";
import { realPath } from "../../core/studio/roots.ts";
import { stopAllFfmpeg } from "../../media/ffmpeg.ts";
import { App } from "../app.ts";
import { configFolder } from "../config_folder.ts";
import { type Flags, settingsFrom } from "./flags.ts";
import { log } from "./log.ts";
import { stopSignal } from "./stop_signal.ts";

/** Runs the studio until it is told to stop. */
export async function serve(flags: Flags): Promise<void> {
  const stopped = once(stopSignal(), "abort");
  // One stray rejection must not end a night's rendering.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    log(`Unexpected: ${event.reason?.stack ?? event.reason}`);
  });

  await using stack = new AsyncDisposableStack();
  stack.defer(stopAllFfmpeg);
  const overrides = { ...settingsFrom(flags), mcp_enabled: true };
  const app = stack.use(await App.start({ configFolder: configFolder(flags.configDir), overrides, log }));
  if (app.mcp.error) throw new StudioError("conflict", app.mcp.error);
  if (flags.project) await app.studio.open(realPath(flags.project));
  else await app.reopenLastProject();

  log(`Project: ${app.studio.production?.project.folder ?? "none open"}`);
  log(`Hosts: ${app.studio.hosts.map((host) => host.name).join(", ") || "none; add --comfy URL or --rehearsal"}`);
  console.log(`MCP listening on ${app.mcp.url}`);
  await stopped;
  log("Stopping. Renders that are running carry on, and are picked up at the next start.");
}
