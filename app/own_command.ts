import { existsSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_CONFIG_FOLDER, RUNTIME_FLAGS } from "../bin/runtime.js";

/** The words that start this very program from anywhere. A desktop app does not have the terminal's PATH. */
export function ownCommand(): string[] {
  if (Deno.build.standalone) return [Deno.execPath()];
  const root = join(import.meta.dirname!, "..");
  const config = join(root, existsSync(join(root, "deno.lock")) ? "" : PACKAGE_CONFIG_FOLDER, "deno.json");
  return [Deno.execPath(), "run", ...RUNTIME_FLAGS, "--config", config, join(root, "main.ts")];
}
