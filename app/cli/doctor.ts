import { toStudioError } from "../../core/commands/command_error.ts";
import type { PreflightView } from "../../core/commands/profiles/get_preflight.ts";
import type { checkMedia } from "../../core/commands/storage/check_media.ts";
import { listBackups } from "../../core/store/backups.ts";
import { loadStore } from "../../core/studio/load_store.ts";
import { projectTroubles } from "../../core/studio/recovery.ts";
import { realPath } from "../../core/studio/roots.ts";
import { inspectFfmpeg } from "../../media/ffmpeg_build.ts";
import { whyNoLettering } from "../../media/image/lettering.ts";
import { PACK_NAMES, PACKS } from "../../media/local/catalogue.ts";
import { filesOf } from "../../media/local/inventory.ts";
import { App } from "../app.ts";
import { configFolder } from "../config_folder.ts";
import { listen } from "../loopback.ts";
import { mcpUrl, publishedMcpUrl } from "../mcp_address.ts";
import { connectToStudio } from "../studio_client.ts";
import { readToken } from "../token.ts";
import { type Flags, settingsFrom } from "./flags.ts";
import { log } from "./log.ts";
import type { Told } from "./upkeep.ts";

type Finding = readonly [verdict: "ok" | "note" | "FAIL", text: string];

/** Prints a line for each check, and gives exit code 1 if any failed. It starts no Job. */
export async function doctor(flags: Flags, { quick }: { quick?: boolean }): Promise<number> {
  const overrides = { ...settingsFrom(flags), mcp_enabled: false };
  await using app = await App.start({ configFolder: configFolder(flags.configDir), overrides, log, upkeep: true });
  // The Project comes before the hosts, so that they are checked against its own profile and image model.
  const checks: Record<string, () => Promise<Finding[]>> = {
    ffmpeg: checkFfmpeg,
    Images: checkImages,
    libSQL: checkLibsql,
    "Local models": () => checkModels(app, quick),
    Port: () => checkPort(app),
    Project: () => checkProject(app, flags.project, quick),
    Hosts: () => checkHosts(app),
  };
  let failed = false;
  for (const [name, check] of Object.entries(checks)) {
    const findings = await check().catch((error): Finding[] => [["FAIL", toStudioError(error, log).message]]);
    for (const [verdict, text] of findings) console.log("%s", `${verdict.padEnd(4)}  ${name}: ${text}`);
    failed ||= findings.some(([verdict]) => verdict === "FAIL");
  }
  return Number(failed);
}

async function checkFfmpeg(): Promise<Finding[]> {
  const { version, tooOld, missingEncoders } = await inspectFfmpeg();
  if (!tooOld && missingEncoders.length === 0) return [["ok", `${version}, with every encoder that is needed`]];
  return [
    ...tooOld ? [["FAIL", `${version} is too old. Install 5.1 or later.`] as const] : [],
    ...missingEncoders.map(({ name, neededFor }): Finding => [
      "FAIL",
      `no ${name} encoder, which ${neededFor} need. Install a full build of ffmpeg.`,
    ]),
  ];
}

async function checkImages(): Promise<Finding[]> {
  const lacking = await whyNoLettering();
  if (!lacking) return [["ok", "the image library loads and draws"]];
  return [["note", `slates, captions and Contact sheets will have no lettering: ${lacking}`]];
}

async function checkLibsql(): Promise<Finding[]> {
  return [["ok", `loads, with SQLite ${(await loadStore()).sqliteVersion()}`]];
}

async function checkModels({ models: { folder } }: App, quick?: boolean): Promise<Finding[]> {
  return await Promise.all(PACK_NAMES.map(async (name): Promise<Finding> => {
    const { purpose } = PACKS[name];
    if (!folder.has(name)) {
      return ["note", `${name}, which ${purpose}, is not in ${folder.path}. Get it with second-unit models install.`];
    }
    try {
      for (const file of quick ? [] : filesOf([name])) await folder.verified(file);
      return ["ok", `${name} is installed in ${folder.path}`];
    } catch (error) {
      return ["FAIL", toStudioError(error, log).message];
    }
  }));
}

async function checkPort({ settings: { mcp_port: port }, configFolder }: App): Promise<Finding[]> {
  try {
    await listen(port, "--port", () => new Response()).stop();
    return [["ok", `${port} is free for MCP`]];
  } catch (busy) {
    // The token goes only to an address that a studio of this config folder published.
    if (publishedMcpUrl(configFolder) !== mcpUrl(configFolder, port)) throw busy;
    const client = await connectToStudio(mcpUrl(configFolder), readToken(configFolder), "second-unit doctor")
      .catch(() => Promise.reject(busy));
    await client.close();
    return [["ok", `a studio is running and answers on ${port}`]];
  }
}

async function checkProject(app: App, named: string | undefined, quick?: boolean): Promise<Finding[]> {
  const folder = named ?? app.settings.recent_projects[0]?.path;
  if (!folder) return [["note", "none has been opened yet. Name one with --project DIR."]];
  try {
    await app.studio.open(realPath(folder));
  } catch (error) {
    const { kind, message } = toStudioError(error, log);
    return [kind === "conflict" ? ["note", `its files were not checked. ${message}`] : ["FAIL", message]];
  }
  const { project } = app.studio.requireProduction();
  const troubles = (projectTroubles(project) ?? []).map(({ message }): Finding => ["FAIL", message]);
  return [...troubles, ...await checkFiles(app, project.folder, quick), await checkBackups(project.folder)];
}

async function checkBackups(folder: string): Promise<Finding> {
  const { isWholeBackup } = await loadStore();
  const backups = listBackups(folder).filter(({ kind }) => kind !== "replaced");
  const whole = backups.findLast(isWholeBackup);
  if (!whole) return ["note", "it has no whole backup yet. Make one with second-unit storage back-up."];
  if (whole === backups.at(-1)) return ["ok", `its newest backup, of ${whole.at}, is whole`];
  return ["note", `its newest backup is damaged; the last whole one is of ${whole.at}.`];
}

async function checkFiles(app: App, folder: string, quick?: boolean): Promise<Finding[]> {
  const { files, problem_count, problems } = await app.dispatcher
    .dispatch("check_media", { quick }, { caller: "filmmaker" }) as Told<Awaited<ReturnType<typeof checkMedia.run>>>;
  if (problem_count === 0) return [["ok", `${folder} opens, and its ${files} media files are whole`]];
  return [
    ["FAIL", `${problem_count} of ${files} media files in ${folder} are missing or damaged`],
    ...problems.map(({ owner, file, problem, fix }): Finding => ["FAIL", `${owner}: ${file} is ${problem}. ${fix}`]),
  ];
}

async function checkHosts(app: App): Promise<Finding[]> {
  const { hosts, message = "" } = await app.dispatcher.dispatch("check_saved_hosts", {}, {
    caller: "filmmaker",
  }) as Told<PreflightView>;
  if (hosts.length === 0) return [["note", message]];
  return hosts.flatMap(({ name, status, version, reasons = [], warnings = [] }): Finding[] => [
    [
      status === "ready" ? "ok" : "FAIL",
      `${name} is ${status.replace("_", " ")}${version ? ` (ComfyUI ${version})` : ""}`,
    ],
    ...reasons.map((reason): Finding => ["FAIL", reason]),
    ...warnings.map((warning): Finding => ["note", warning]),
  ]);
}
