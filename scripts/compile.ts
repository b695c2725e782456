// Builds the binary into dist/.

import { Command, Option } from "commander";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../app/install/package_root.ts";
import { compileBinary } from "./binary/deno_compile.ts";
import { binaryName, TARGETS } from "./binary/targets.ts";
import { fail } from "./fail.ts";

const { target, all } = new Command("deno task compile")
  .description("Builds dist/second-unit for this machine, or dist/second-unit-TARGET.")
  .addOption(new Option("--target <target>", "the system to build for").choices(Object.keys(TARGETS)))
  .addOption(new Option("--all", "build for every target").conflicts("target"))
  .parse(Deno.args, { from: "user" })
  .opts<{ target?: string; all?: boolean }>();

if (!target && !all && !TARGETS[Deno.build.target]) {
  fail(`There is no binary for ${Deno.build.target}. Choose a --target: ${Object.keys(TARGETS).join(", ")}.`);
}
for (const named of all ? Object.keys(TARGETS) : [target]) await build(named);

async function build(named?: string): Promise<void> {
  const output = join(PACKAGE_ROOT, "dist", binaryName(named));
  // An older binary must not pass for the result of a build that failed.
  await rm(output, { force: true });
  const { success, report } = await compileBinary(named ?? Deno.build.target, output);
  if (success) return console.log(`${output} (${Math.round(Deno.statSync(output).size / 1e6)} MB)`);

  await rm(output, { force: true });
  const runtime = report.includes("Setting up base binary") && report.match(/https:\S+denort\S+\.zip/)?.[0];
  if (!runtime) fail(`${report}\nNo binary was made.`);
  fail(
    `No binary was made: Deno's runtime could not be downloaded from ${runtime}. Build where that address can be ` +
      `reached (HTTPS_PROXY is honoured), or install with npm, which needs no binary: see docs/install.md.`,
  );
}
