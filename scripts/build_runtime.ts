import { rm } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../app/install/package_root.ts";
import { RUNTIME_FOLDER } from "../bin/runtime.js";
import checkout from "../deno.json" with { type: "json" };

const FOLDER = join(PACKAGE_ROOT, RUNTIME_FOLDER);

/** The libraries that weigh on start-up. The others are fetched as they are, since some find files beside themselves. */
const BUNDLED = ["zod", "@modelcontextprotocol/server", "hono"];

/** sharp asks for it by itself where its native build does not load. */
const IMAGE_FALLBACK = "@img/sharp-wasm32";

interface ModuleGraph {
  modules: { dependencies?: { specifier: string }[] }[];
  npmPackages: Record<string, { dependencies: string[]; localPath: string }>;
}

/** Builds what the package and the binary run: the studio as a bundle, and a configuration for it. */
export async function buildRuntime(): Promise<void> {
  await rm(FOLDER, { recursive: true, force: true });
  await bundleStudio();
  const graph: ModuleGraph = JSON.parse(await deno("info", "--json", "main.ts"));
  await writeLicences(graph);
  await writeConfiguration(graph);
}

/**
 * Loading a thousand small modules doubles the time to start. Functions keep their names, for the stacks in the log.
 * There are no source maps, which Deno would hold in memory.
 */
async function bundleStudio(): Promise<void> {
  const outside = Object.keys(checkout.imports).filter((name) => !BUNDLED.includes(name));
  const flags = ["--quiet", "--minify", "--keep-names", "--code-splitting", `--outdir=${FOLDER}`];
  await deno("bundle", ...flags, ...outside.map((name) => `--external=${name}`), "main.ts");
}

async function writeLicences({ npmPackages }: ModuleGraph): Promise<void> {
  const imports: Record<string, string> = checkout.imports;
  const ids = new Set(BUNDLED.map((name) => imports[name].replace("npm:", "")));
  for (const id of ids) for (const needed of npmPackages[id].dependencies) ids.add(needed);
  const texts = [...ids].map((id) => `${id}\n\n${Deno.readTextFileSync(join(npmPackages[id].localPath, "LICENSE"))}`);
  await Deno.writeTextFile(join(FOLDER, "LICENCES.txt"), texts.join("\n\n"));
}

/** Deno fetches every package that its configuration names, and the checkout's names the test tools too. */
async function writeConfiguration({ modules }: ModuleGraph): Promise<void> {
  const used = [IMAGE_FALLBACK, ...modules.flatMap(({ dependencies = [] }) => dependencies.map((to) => to.specifier))];
  const isUsed = (name: string): boolean => used.some((specifier) => `${specifier}/`.startsWith(`${name}/`));
  const imports = Object.fromEntries(Object.entries(checkout.imports).filter(([name]) => isUsed(name)));

  const { nodeModulesDir, unstable } = checkout;
  const config = join(FOLDER, "deno.json");
  await Deno.writeTextFile(config, JSON.stringify({ nodeModulesDir, unstable, imports }, null, 2));
  // Deno prunes the copy, so the versions and checksums stay those that were tested.
  await Deno.copyFile(join(PACKAGE_ROOT, "deno.lock"), join(FOLDER, "deno.lock"));
  await deno("install", "--quiet", "--lockfile-only", "--config", config);
}

async function deno(...args: string[]): Promise<string> {
  const command = new Deno.Command(Deno.execPath(), { args, cwd: PACKAGE_ROOT, stderr: "inherit" });
  const { success, stdout } = await command.output();
  if (!success) throw new Error(`deno ${args.join(" ")} failed.`);
  return new TextDecoder().decode(stdout);
}
