// Runs the main suite. Deno loads the whole studio afresh for each test file, which takes longer than most of their
// tests do, so the files are loaded several to a module. Arguments go to `deno test`.

import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "../app/install/package_root.ts";
import { tempFolder } from "../tests/support/temp_folder.ts";

const OTHER_SUITES = /^tests[\\/](?:models|package|peers|soak)[\\/]/;
const FILES_A_MODULE = 8;

/** Tests also wait, on timers and on other programs, so one more of them than there are cores keeps every core busy. */
const JOBS = Deno.env.get("DENO_JOBS") ?? String(navigator.hardwareConcurrency + 1);

// Backwards, so that the window's tests, which are the longest, do not run last on one core.
const files = globSync("tests/**/*_test.ts", { cwd: PACKAGE_ROOT }).filter((file) => !OTHER_SUITES.test(file))
  .sort().reverse();

await using folder = await tempFolder();
const modules = await Promise.all(
  [...Map.groupBy(files, (_, at) => Math.floor(at / FILES_A_MODULE))].map(([number, group]) => {
    const imports = group.map((file) => `import ${JSON.stringify(pathToFileURL(join(PACKAGE_ROOT, file)))};`);
    return folder.write(`part_${String(number).padStart(2, "0")}.ts`, imports.join("\n"));
  }),
);
const flags = ["-A", "--no-check", "--parallel", "--config=deno.json", "--preload=./tests/support/deadline.ts"];
const args = ["test", ...flags, ...Deno.args, ...modules];
const run = new Deno.Command(Deno.execPath(), { args, cwd: PACKAGE_ROOT, env: { DENO_JOBS: JOBS } }).spawn();
Deno.exitCode = (await run.status).code;
