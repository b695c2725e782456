import { spawn } from "node:child_process";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { findDeno } from "./find_deno.js";

/** The checkout, or the installed package. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs Deno, and ends as it ends.
 * @param {string[]} args
 * @returns {void}
 */
export function runDeno(args) {
  const child = spawn(findDeno(), args, { stdio: "inherit", env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" } });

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
