import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { tempFolder } from "../../tests/support/temp_folder.ts";
import { buildRuntime } from "../build_runtime.ts";
import type { Figure } from "./figure.ts";
import { figureTable, isMissed } from "./figure_table.ts";
import { KEPT_VARIABLE } from "./kept.ts";

/** Each is a file of this folder that exports `run`, with the heading of its table. */
const AREAS: Readonly<Record<string, string>> = {
  start: "Starting and opening",
  calls: "Calls",
  memory: "Memory",
  busy: "Reads during long work",
  script: "Screenplays",
  coverage: "Coverage",
  planning: "What a plan costs",
  images: "Images",
  sound: "Sound and post-steps",
  checks: "Checks with the local models",
  queue: "The Render queue",
  export: "Export",
  limits: "Refusals",
  window: "The window",
  agent: "A short film, by an agent",
};

const unknown = Deno.args.filter((area) => !Object.hasOwn(AREAS, area));
if (unknown.length > 0) {
  console.error(`There is no benchmark "${unknown[0]}". Choose from: ${Object.keys(AREAS).join(", ")}.`);
  Deno.exit(2);
}

await buildRuntime();
await using folder = await tempFolder();
const kept = Deno.env.get(KEPT_VARIABLE) ?? folder.path;
const measured: Figure[] = [];
console.log(`Measured on ${hardware()}.`);
for (const area of Deno.args.length > 0 ? Deno.args : Object.keys(AREAS)) {
  const started = Date.now();
  const figures = await runArea(area);
  console.error(`(${area} took ${Math.round((Date.now() - started) / 1000)} s)`);
  console.log(`\n### ${AREAS[area]}\n\n${figures ? figureTable(figures) : "This benchmark failed."}`);
  if (figures) measured.push(...figures);
  else Deno.exitCode = 1;
}
const missed = measured.filter(isMissed);
console.log(`\n### Missed targets\n\n${missed.length} of ${measured.filter(({ target }) => target).length}.`);
if (missed.length > 0) console.log(`\n${missed.map(({ name }) => `- ${name}`).join("\n")}`);

/** In a process of its own, so that no area inherits another's heap or compiled code. */
async function runArea(area: string): Promise<Figure[] | undefined> {
  const results = folder.join(`${area}.json`);
  const args = ["run", "-A", join(import.meta.dirname!, "run_area.ts"), area, results];
  const { success } = await new Deno.Command(Deno.execPath(), { args, env: { [KEPT_VARIABLE]: kept } }).spawn().status;
  return success ? JSON.parse(await Deno.readTextFile(results)) : undefined;
}

function hardware(): string {
  const cores = `${navigator.hardwareConcurrency} cores of ${cpus()[0].model.trim()}`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB of memory`;
  return `${cores} with ${memory}, ${Deno.build.os} ${Deno.build.arch}, Deno ${Deno.version.deno}`;
}
