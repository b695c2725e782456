import { existsSync } from "node:fs";
import { join } from "node:path";

/** The Deno that is fetched where there is none, and the oldest that is used. */
export const DENO_VERSION = "2.9.6";

/** How Deno runs the studio, in the npm package and in the binary alike. */
export const RUNTIME_FLAGS = [
  "--allow-all",
  "--no-check",
  "--frozen-lockfile",
  // Left to itself, V8 lets garbage grow to several times the film before it collects any.
  "--v8-flags=--max-semi-space-size=4,--heap-growing-percent=60",
];

/** Where a package keeps the studio's bundle, and the configuration and lock file that it runs with. */
export const RUNTIME_FOLDER = "dist/runtime";

/**
 * What Deno is given to run the studio: a checkout's sources, or a package's bundle.
 * @param {string} root
 * @returns {string[]}
 */
export function denoArguments(root) {
  return existsSync(join(root, "deno.lock"))
    ? running(root, "main.ts")
    : running(join(root, RUNTIME_FOLDER), "main.js");
}

/**
 * What Deno is given to run a script with the configuration of a folder.
 * @param {string} folder
 * @param {string} script A path from that folder.
 * @returns {string[]}
 */
export function running(folder, script) {
  return ["run", ...RUNTIME_FLAGS, "--config", join(folder, "deno.json"), join(folder, script)];
}
