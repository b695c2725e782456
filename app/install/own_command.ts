import { denoArguments } from "../../bin/runtime.js";
import { PACKAGE_ROOT } from "./package_root.ts";

/** The words that start this very program from anywhere. A desktop app does not have the terminal's PATH. */
export function ownCommand(): string[] {
  return Deno.build.standalone ? [Deno.execPath()] : [Deno.execPath(), ...denoArguments(PACKAGE_ROOT)];
}
