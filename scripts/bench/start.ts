import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { ownCommand } from "../../app/install/own_command.ts";
import { readToken } from "../../app/token.ts";
import { startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { tempFolder } from "../../tests/support/temp_folder.ts";
import { type Figure, median, rounded, sample, timed } from "./figure.ts";
import { kept, outputOf } from "./kept.ts";
import { LAUNCH, residentMegabytes, serveStudio } from "./served_feature.ts";

const PEER = "comfyui-mcp@0.52.203";
const PEER_NODE = "node@22.23.3";
const STARTS = 9;
const OPENINGS = 3;

const INITIALIZE = JSON.stringify({
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bench", version: "1" } },
});

interface Start {
  /** From spawning the process until it has answered `initialize`. */
  milliseconds: number;
  megabytes: number;
}

export async function run(): Promise<Figure[]> {
  const [feature, tenfold] = [await opening(1), await opening(10)];
  return [
    ...await startFigures(),
    { name: "Open the feature", value: feature, unit: "ms", target: { atMost: 500 } },
    {
      name: "Open one 10 times the size",
      value: tenfold / feature,
      unit: "× the feature",
      target: { atMost: 12 },
      baseline: `${rounded(tenfold)} ms, against ${rounded(feature)} ms`,
    },
  ];
}

/** Each time in a process that has just started. */
async function opening(scale: number): Promise<number> {
  return median(
    await sample(OPENINGS, async () => {
      await using studio = await serveStudio({ scale });
      return await timed(() => studio.call("open_project", { path: studio.projectFolder }));
    }),
  );
}

async function startFigures(): Promise<Figure[]> {
  const installed = await kept("peer", installPeer);
  await using host = await startRehearsalHost();
  await using folder = await tempFolder();
  const rounds = await sample(STARTS, async () => ({
    ours: await startStudio(LAUNCH, folder.join("config"), host.url),
    sources: await startStudio(ownCommand(), folder.join("config"), host.url),
    peer: await startPeer(installed, folder.path, host.url),
  }));
  const [ours, sources, peer] = (["ours", "sources", "peer"] as const).map((side) => ({
    milliseconds: median(rounds.map((round) => round[side].milliseconds)),
    megabytes: median(rounds.map((round) => round[side].megabytes)),
  }));
  const described = (start: Start): string => `${rounded(start.milliseconds)} ms and ${rounded(start.megabytes)} MB`;
  return [{
    name: "Start to first reply",
    value: ours.milliseconds / peer.milliseconds,
    unit: "× the peer",
    target: { atMost: 0.5 },
    baseline: `${described(ours)}, against ${described(peer)} for \`${PEER}\``,
  }, {
    name: "The same from a checkout's sources",
    value: sources.milliseconds / peer.milliseconds,
    unit: "× the peer",
    baseline: described(sources),
  }];
}

async function startStudio([program, ...launch]: string[], configFolder: string, hostUrl: string): Promise<Start> {
  const headers = {
    authorization: `Bearer ${readToken(configFolder)}`,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  };
  const args = [...launch, "serve", "--config-dir", configFolder, "--port", "0", "--comfy", hostUrl];
  const started = performance.now();
  await using child = new Deno.Command(program, { args, stdout: "piped", stderr: "null" }).spawn();
  const url = (await firstLine(child)).replace("MCP listening on ", "");
  return await answered(child, started, await (await fetch(url, { method: "POST", headers, body: INITIALIZE })).text());
}

/** Over standard input and output, which is its default. It is given no environment but this. */
async function startPeer(installed: string, home: string, hostUrl: string): Promise<Start> {
  const env = {
    HOME: home,
    TMPDIR: home,
    COMFYUI_URL: hostUrl,
    COMFYUI_MCP_AUTOUPDATE: "0",
    COMFYUI_MCP_PANEL_AUTOINSTALL: "0",
  };
  const started = performance.now();
  await using child = new Deno.Command(join(installed, "node_modules/node/bin/node"), {
    args: [join(installed, "node_modules/comfyui-mcp/dist/index.js")],
    cwd: home,
    clearEnv: true,
    env,
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  await child.stdin.getWriter().write(new TextEncoder().encode(`${INITIALIZE}\n`));
  return await answered(child, started, await firstLine(child));
}

/** Without its optional packages, which are whole coding agents and cloud clients that it loads only on demand. */
async function installPeer(cwd: string): Promise<void> {
  await outputOf("npm", ["install", "--prefix", ".", "--ignore-scripts", "--omit=optional", PEER, PEER_NODE], { cwd });
  // The one install script that is needed: it fetches this system's build of Node.
  await outputOf("npm", ["rebuild", "--prefix", ".", "node"], { cwd });
}

async function answered(child: Deno.ChildProcess, started: number, reply: string): Promise<Start> {
  const milliseconds = performance.now() - started;
  if (!reply.includes('"serverInfo"')) throw new Error(`That is no answer to initialize: ${reply}`);
  return { milliseconds, megabytes: await residentMegabytes(child.pid) };
}

async function firstLine(child: Deno.ChildProcess): Promise<string> {
  for await (const line of createInterface({ input: Readable.from(child.stdout) })) return line;
  throw new Error("The process ended before it printed anything.");
}
