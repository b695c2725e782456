import { type Command, InvalidArgumentError, Option } from "commander";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { type AppSettings, variableSchema } from "../../core/studio/app_settings.ts";
import { hostAddress } from "../../core/studio/host_address.ts";

export interface Flags {
  configDir?: string;
  modelsDir?: string;
  port?: number;
  uiPort?: number;
  project?: string;
  comfy?: string[];
  comfyApi?: string[];
  /** The environment variable of each host that has one, by its address. */
  authEnv?: Record<string, string>;
  jobsAtOnce?: number;
  rehearsal?: boolean;
  spoil?: number;
  readRoot?: string[];
  writeRoot?: string[];
}

/** Flags are the program's own, so they may stand before or after the command's name. */
export function addFlags(program: Command): Command {
  let lastHost: string | undefined;
  const host = repeated((typed) => lastHost = hostAddress(typed));
  // An InvalidArgumentError would quote what was typed, which may be the secret itself.
  const authEnv = (name: string, earlier?: Flags["authEnv"]): Flags["authEnv"] => {
    if (!lastHost) return program.error("error: --auth-env goes after the --comfy or --comfy-api that it is for.");
    const { data, error } = variableSchema.safeParse(name);
    return error ? program.error(`error: --auth-env ${error.issues[0].message}.`) : { ...earlier, [lastHost]: data };
  };
  return program
    .option("--config-dir <dir>", "where App settings and the token are kept", parsePath)
    .option("--models-dir <dir>", "where the local models are kept", parsePath)
    .option("--port <n>", "the MCP port; 0 picks one (default 24240)", wholeNumber(0, 65535))
    .option("--ui-port <n>", "the UI's port; 0 picks one (default 24241)", wholeNumber(0, 65535))
    .option("--project <dir>", "the Project to open; for demo, where to make it", parsePath)
    .option("--comfy <url>", "a ComfyUI server; repeat for more", host)
    .option("--comfy-api <url>", "a Comfy API v2 service; its key is read from COMFY_API_KEY", host)
    .option("--auth-env <name>", "the variable with the token or user:password of the host just named", authEnv)
    .option("--jobs-at-once <n>", "how many Jobs each --comfy-api service runs at once", wholeNumber(1, 64))
    .addOption(new Option("--rehearsal", "make stand-in media with no GPU").conflicts(["comfy", "comfyApi"]))
    .option("--spoil <n>", "in rehearsal, spoil one Take in n, to try the checks and retakes", wholeNumber(1, 1000))
    .option("--read-root <dir>", "a folder that agents may read; repeat for more", repeated(parseRoot))
    .option("--write-root <dir>", "a folder that agents may write; repeat for more", repeated(parseRoot));
}

/** The App settings that these flags replace for one run. */
export function settingsFrom(flags: Flags): Partial<AppSettings> {
  const hosts = [
    ...(flags.comfy ?? []).map((url) => ({ url, api: "comfyui" as const })),
    ...(flags.comfyApi ?? []).map((url) => ({ url, api: "v2" as const, jobs_at_once: flags.jobsAtOnce })),
  ].map((host) => ({ ...host, auth_env: flags.authEnv?.[host.url] }));
  return {
    ...(flags.port !== undefined && { mcp_port: flags.port }),
    ...(flags.uiPort !== undefined && { ui_port: flags.uiPort }),
    ...(hosts.length > 0 && { hosts, rehearsal: false }),
    ...(flags.modelsDir && { models_dir: flags.modelsDir }),
    ...(flags.rehearsal && { rehearsal: true }),
    ...(flags.spoil && { spoil: flags.spoil }),
    ...(flags.readRoot && { read_roots: flags.readRoot }),
    ...(flags.writeRoot && { write_roots: flags.writeRoot }),
  };
}

/** A service manager passes `~` on unexpanded. */
export function parsePath(typed: string): string {
  return resolve(typed.replace(/^~(?=$|[\\/])/, () => homedir()));
}

function parseRoot(typed: string): string {
  try {
    if (Deno.statSync(parsePath(typed)).isDirectory) return parsePath(typed);
  } catch {
    // Refused below, like a file.
  }
  throw new InvalidArgumentError("There is no such folder.");
}

function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function repeated(parse: (typed: string) => string): (typed: string, earlier?: string[]) => string[] {
  return (typed, earlier = []) => [...earlier, parse(typed)];
}
