import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { findDeno } from "./find_deno.js";
import { PACKAGE_CONFIG_FOLDER, RUNTIME_FLAGS } from "./runtime.js";

/**
 * Runs one of the package's scripts under Deno, and ends as it ends.
 * @param {string} script A path from the package's root.
 * @param {string[]} args
 * @returns {void}
 */
export function runDeno(script, args) {
  const isCheckout = existsSync(inPackage("deno.lock"));
  const config = inPackage(isCheckout ? "deno.json" : `${PACKAGE_CONFIG_FOLDER}/deno.json`);
  const child = spawn(findDeno(), ["run", ...RUNTIME_FLAGS, "--config", config, inPackage(script), ...args], {
    stdio: "inherit",
    env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
  });

  if (process.platform === "win32") {
    // The console tells Deno itself, and `kill` would end it with no time to stop.
    for (const signal of ["SIGINT", "SIGBREAK"]) process.on(signal, () => {});
  } else {
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
      process.on(signal, () => child.kill(signal));
    }
  }
  child.on("error", (error) => {
    console.error(`Deno could not be started: ${error.message}`);
    process.exit(1);
  });
  child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

/**
 * @param {string} file
 * @returns {string}
 */
function inPackage(file) {
  return fileURLToPath(new URL(`../${file}`, import.meta.url));
}
