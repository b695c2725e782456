import { basename, dirname, extname, resolve } from "node:path";
import type { NextStep } from "../../core/commands/call_sheet/next_step.ts";
import type { PackageView } from "../../core/commands/cut/export_edit_package.ts";
import type { AnimaticMovieView } from "../../core/commands/cut/render_animatic.ts";
import type { NightReport } from "../../core/commands/rendering/get_night_report.ts";
import type { LineView } from "../../core/commands/script/script_views.ts";
import type { PreflightView } from "../../core/commands/profiles/get_preflight.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import { unusedPath } from "../../core/store/unused_path.ts";
import { ffmpeg, stopAllFfmpeg } from "../../media/ffmpeg.ts";
import { readScreenplay } from "../../media/screenplay/read_screenplay.ts";
import { makeWorkFolder } from "../../media/work_folder.ts";
import { App } from "../app.ts";
import { DEMO_CALLS, DEMO_SCRIPT, DEMO_TITLE, directedOpening } from "../sample/demo_film.ts";
import { REHEARSAL_CANVAS } from "../sample/sample.ts";
import { connectToStudio } from "../studio_client.ts";
import { readToken } from "../token.ts";
import { cliNotices } from "./cli_notices.ts";
import { type Send, sender, type Sent } from "./demo_client.ts";
import { type Flags, settingsFrom } from "./flags.ts";
import { log } from "./log.ts";
import { stopSignal } from "./stop_signal.ts";

/** The call sheet offers these when someone has to look at what went wrong. */
const NEEDS_A_PERSON = ["get_preflight", "get_script", "control_queue"];

/** One Take in this many of the demo's own film is spoiled, so that there is something for the checks to catch. */
const SPOIL = 5;

/** Starts a studio of its own and, as an MCP client, follows its call sheet from a screenplay to a movie and a package. */
export async function demo(script: string | undefined, flags: Flags): Promise<void> {
  // Found out first, so that a demo that cannot work leaves no folder behind.
  await Promise.all([ffmpeg(["-version"]), script && readScreenplay(script)]);
  const folder = flags.project ?? unusedPath(resolve("second-unit-demo"));
  const started = performance.now();

  await using stack = new AsyncDisposableStack();
  stack.defer(stopAllFfmpeg);
  // With no config folder given, the demo's Project must not become the one that `serve` reopens.
  const configFolder = flags.configDir ?? stack.use(await makeWorkFolder()).path;
  const roots = { read_roots: [dirname(script ?? DEMO_SCRIPT)], write_roots: [folder] };
  const overrides = {
    mcp_enabled: true,
    mcp_port: 0,
    rehearsal: true,
    ...!script && { spoil: SPOIL },
    ...roots,
    ...settingsFrom(flags),
  };
  const app = stack.use(await App.start({ configFolder, overrides, log }));
  if (!app.mcp.url) throw new StudioError("conflict", app.mcp.error!);
  const client = await connectToStudio(app.mcp.url, readToken(configFolder), "second-unit demo");
  stack.defer(() => client.close());
  const send = sender(client, stopSignal());

  requireHost(await send<PreflightView>({ tool: "get_preflight", arguments: {} }));
  console.log(overrides.rehearsal ? "Rehearsal: stand-in media, with no GPU." : "Rendering on your ComfyUI.");
  const title = script ? basename(script, extname(script)).slice(0, 100) : DEMO_TITLE;
  const opening = [
    { tool: "create_project", arguments: { path: folder, title } },
    ...overrides.rehearsal ? [REHEARSAL_CANVAS] : [],
    ...script ? [{ tool: "import_script", arguments: { path: script } }] : DEMO_CALLS,
  ];
  console.log(`import_script: ${script ?? DEMO_TITLE}`);
  for (const call of opening) await send(call);
  if (!script) await directOpening(send);
  const { timelines, folder: packageFolder, takes, seconds } = await followCallSheet(send, overrides.rehearsal);
  const movie = await send<AnimaticMovieView>({ tool: "render_animatic", arguments: {} });
  const { report } = await send<{ report?: NightReport }>({ tool: "get_night_report", arguments: {} });
  if (report) printReport(report);

  console.log(
    `\nDone in ${Math.round((performance.now() - started) / 1000)} s: ${takes} Takes, ${
      Math.round(seconds)
    } s of film.`,
  );
  console.log(`Movie: ${movie.path}`);
  console.log(`Edit package: ${packageFolder}`);
  console.log(`Timeline for Resolve: ${timelines.xmeml}`);
  console.log(`Project: ${folder}`);
  console.log(
    `To open it in the window, start second-unit with --project and that folder${
      overrides.rehearsal ? ", and --rehearsal" : ""
    }.`,
  );
}

/** Retakes are free in rehearsal. On a real GPU, nobody has asked for them. */
async function followCallSheet(send: Send, retakes: boolean): Promise<Sent<PackageView>> {
  const added: Record<string, object> = {
    queue_take: retakes ? { until_good: 3 } : {},
    wait_for_jobs: { timeout_seconds: 600 },
  };
  for (let lastTool = "";;) {
    const { next: [step], blocked = [] } = await send<{ next: NextStep[]; blocked?: NextStep[] }>({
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
      return await send<PackageView>({ tool: step.tool, arguments: {} });
    }
    await send({ tool: step.tool, arguments: { ...step.arguments, ...added[step.tool] } });
  }
}

/** The agent's part: one Scene by its own shot list. */
async function directOpening(send: Send): Promise<void> {
  const { lines } = await send<{ lines: LineView[] }>({
    tool: "get_script",
    arguments: { scene: "1", production_only: true },
  });
  await send(directedOpening(lines.map(({ id }) => id)));
  console.log("direct_scene: Scene 1 gets a director's own two Shots. The planner will do the others.");
}

function printReport({ summary, retaken }: Sent<NightReport>): void {
  console.log(`get_night_report: ${summary}`);
  for (const { shot, failed, good } of retaken) {
    const faults = failed.map(({ take, check }) => `${take} failed: ${check?.message}`).join(" ");
    console.log(`  Shot ${shot}: ${faults}${good ? ` ${good} is good.` : ""}`);
  }
}

function requireHost({ status, hosts }: Sent<PreflightView>): void {
  const reasons = hosts.map(({ name, reasons = [] }) => `${name}: ${reasons.join("\n  ")}`).join("\n");
  if (status === "offline") throw new StudioError("offline", cliNotices.demo_host_offline({ reasons }));
  if (status === "not_ready") console.log(`Some work may not be possible. ${reasons}`);
}
