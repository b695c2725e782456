import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { DENO_VERSION } from "./runtime.js";

/** Holds the path of the Deno that npx fetched, since asking npx takes a second. */
const NOTE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "second-unit", `deno-${DENO_VERSION}`);

/** Has no space or quote, so that it passes through Windows' shell as it is. */
const DESCRIBE = ["eval", "--no-config", "--print", "Deno.version.deno.concat(Deno.execPath())"];

/**
 * The Deno executable itself, never a wrapper: npm's wrappers do not pass signals on.
 * @returns {string}
 */
export function findDeno() {
  const found = executableBehind("deno", [], "ignore") ?? notedDeno() ?? fetchDeno();
  if (found) return found;
  console.error(
    `Second Unit runs on Deno ${DENO_VERSION} or a later 2.x. There is none on the PATH, and npx could not fetch ` +
      `one. Check the network, or install Deno from https://deno.com, then try again.`,
  );
  process.exit(1);
}

/** @returns {string | undefined} */
function notedDeno() {
  const noted = existsSync(NOTE) ? readFileSync(NOTE, "utf8") : "";
  return existsSync(noted) ? noted : undefined;
}

/** @returns {string | undefined} */
function fetchDeno() {
  console.error(`Fetching Deno ${DENO_VERSION} with npx, as there is none that new on the PATH.`);
  // Inside `npm install --global` or `npm pack --dry-run`, npx would inherit those settings.
  const words = ["--yes", "--global=false", "--dry-run=false", `deno@${DENO_VERSION}`];
  const fetched = executableBehind("npx", words, "inherit");
  if (!fetched) return undefined;
  try {
    mkdirSync(dirname(NOTE), { recursive: true });
    writeFileSync(NOTE, fetched);
  } catch {
    // With a read-only home folder, npx is asked at every start.
  }
  return fetched;
}

/**
 * @param {string} program
 * @param {string[]} words
 * @param {"ignore" | "inherit"} stderr
 * @returns {string | undefined}
 */
function executableBehind(program, words, stderr) {
  const command = [program, ...words, ...DESCRIBE];
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const options = { stdio: ["ignore", "pipe", stderr] };
  // On Windows npm installs programs as .cmd files, which only a shell starts.
  const { stdout } = process.platform === "win32"
    ? spawnSync(command.join(" "), { ...options, shell: true })
    : spawnSync(program, command.slice(1), options);
  const [, version, path] = String(stdout).match(/^(2\.\d+\.\d+)((?:\/|\\|[a-z]:).*)$/im) ?? [];
  return version && version.localeCompare(DENO_VERSION, "en", { numeric: true }) >= 0 ? path : undefined;
}
