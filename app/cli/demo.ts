import type { Client } from "@modelcontextprotocol/client";
import { basename, dirname, extname, resolve } from "node:path";
import type { NextStep } from "../../core/commands/call_sheet/next_step.ts";
import type { ReadyCall } from "../../notices/fix.ts";
import type { ErrorView } from "../../core/commands/command_error.ts";
import type { PackageView } from "../../core/commands/cut/export_edit_package.ts";
import type { PreflightView } from "../../core/commands/profiles/get_preflight.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import { unusedPath } from "../../core/store/unused_path.ts";
import { ffmpeg, stopAllFfmpeg } from "../../media/ffmpeg.ts";
import { readScreenplay } from "../../media/screenplay/read_screenplay.ts";
import { makeWorkFolder } from "../../media/work_folder.ts";
import { App } from "../app.ts";
import { REHEARSAL_CANVAS, SAMPLE_CALLS, SAMPLE_SCRIPT } from "../sample/sample.ts";
import { connectToStudio, NO_TIMEOUT } from "../studio_client.ts";
import { readToken } from "../token.ts";
import { cliNotices } from "./cli_notices.ts";
import { type Flags, settingsFrom } from "./flags.ts";
import { log } from "./log.ts";
import { stopSignal } from "./stop_signal.ts";

/** The call sheet offers these when someone has to look at what went wrong. */
const NEEDS_A_PERSON = ["get_preflight", "get_script", "control_queue"];

const PROGRESS_GAP_MS = 2000;

/** As an MCP client gets it. */
type SentStep = Omit<NextStep, "why"> & { why: string };

type Send = <Result>(call: ReadyCall) => Promise<Result>;

/** Starts a studio of its own and, as an MCP client, follows its call sheet from a screenplay to an Edit package. */
export async function demo(script: string | undefined, flags: Flags): Promise<void> {
  // Found out first, so that a demo that cannot work leaves no folder behind.
  await Promise.all([ffmpeg(["-version"]), script && readScreenplay(script)]);
  const folder = flags.project ?? unusedPath(resolve("second-unit-demo"));
  const started = performance.now();

  await using stack = new AsyncDisposableStack();
  stack.defer(stopAllFfmpeg);
  // With no config folder given, the demo's Project must not become the one that `serve` reopens.
  const configFolder = flags.configDir ?? stack.use(await makeWorkFolder()).path;
  const roots = { read_roots: [dirname(script ?? SAMPLE_SCRIPT)], write_roots: [folder] };
  const overrides = { mcp_enabled: true, mcp_port: 0, rehearsal: true, ...roots, ...settingsFrom(flags) };
  const app = stack.use(await App.start({ configFolder, overrides, log }));
  if (!app.mcp.url) throw new StudioError("conflict", app.mcp.error!);
  const client = await connectToStudio(app.mcp.url, readToken(configFolder), "second-unit demo");
  stack.defer(() => client.close());
  const send = sender(client, stopSignal());

  requireHost(await send({ tool: "get_preflight", arguments: {} }));
  console.log(overrides.rehearsal ? "Rehearsal: stand-in media, with no GPU." : "Rendering on your ComfyUI.");
  const title = script ? basename(script, extname(script)).slice(0, 100) : "The Last Ferry";
  const opening = [
    { tool: "create_project", arguments: { path: folder, title } },
    ...overrides.rehearsal ? [REHEARSAL_CANVAS] : [],
    ...script ? [{ tool: "import_script", arguments: { path: script } }] : SAMPLE_CALLS,
  ];
  console.log(`import_script: ${script ?? "the sample screenplay"}`);
  for (const call of opening) await send(call);
  const { timelines, folder: packageFolder, takes, seconds } = await followCallSheet(send);

  console.log(
    `\nDone in ${Math.round((performance.now() - started) / 1000)} s: ${takes} Takes, ${
      Math.round(seconds)
    } s of film.`,
  );
  console.log(`Edit package: ${packageFolder}`);
  console.log(`Timeline for Resolve: ${timelines.xmeml}`);
  console.log(`Project: ${folder}`);
  console.log(
    `To watch it, start second-unit with --project and that folder${overrides.rehearsal ? ", and --rehearsal" : ""}.`,
  );
}

async function followCallSheet(send: Send): Promise<PackageView> {
  for (let lastTool = "";;) {
    const { next: [step], blocked = [] } = await send<{ next: SentStep[]; blocked?: SentStep[] }>({
      tool: "get_status",
      arguments: {},
    });
    const failure = blocked.find(({ tool }) => tool === "retry_takes");
    if (failure || !step || NEEDS_A_PERSON.includes(step.tool) || step.needs) {
      throw new StudioError("refused", cliNotices.demo_cannot_go_on({ said: (failure ?? step ?? blocked[0]).why }));
    }
    if (step.tool !== lastTool) console.log(`${step.tool}: ${step.why.split(/(?<=\.) /)[0]}`);
    lastTool = step.tool;
    if (step.tool === "export_edit_package") {
      for (const { why } of blocked) console.log(`  Not rendered: ${why}`);
      return await send({ tool: step.tool, arguments: {} });
    }
    await send(step.tool === "wait_for_jobs" ? { ...step, arguments: { timeout_seconds: 600 } } : step);
  }
}

function sender(client: Client, signal: AbortSignal): Send {
  let lastReport = 0;
  function onprogress({ progress, total = 1, message }: { progress: number; total?: number; message?: string }): void {
    if (performance.now() - lastReport < PROGRESS_GAP_MS) return;
    lastReport = performance.now();
    console.log(`  ${String(Math.floor(100 * progress / total)).padStart(3)}%  ${message ?? ""}`);
  }
  return async <Result>({ tool, arguments: args }: ReadyCall) => {
    const { structuredContent, isError } = await client
      .callTool({ name: tool, arguments: args }, { signal, onprogress, timeout: NO_TIMEOUT })
      .catch((error) => Promise.reject(signal.aborted ? new StudioError("refused", cliNotices.demo_stopped()) : error));
    if (!isError) return structuredContent as Result;
    const { kind, message } = (structuredContent as { error: ErrorView }).error;
    throw new StudioError(kind, cliNotices.demo_cannot_go_on({ said: message }));
  };
}

function requireHost({ status, hosts }: PreflightView): void {
  const reasons = hosts.map(({ name, reasons = [] }) => `${name}: ${reasons.join("\n  ")}`).join("\n");
  if (status === "offline") throw new StudioError("offline", cliNotices.demo_host_offline({ reasons }));
  if (status === "not_ready") console.log(`Some work may not be possible. ${reasons}`);
}
