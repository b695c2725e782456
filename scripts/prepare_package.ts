// Builds what the npm package carries in dist/: the UI, and a configuration that names only what the studio imports.
// Deno fetches every package that its configuration names, and the checkout's names the test tools too.

import { join } from "node:path";
import { PACKAGE_CONFIG_FOLDER } from "../bin/runtime.js";
import checkout from "../deno.json" with { type: "json" };
import { builtUi } from "../ui/server/bundle.ts";

const ROOT = join(import.meta.dirname!, "..");

/** sharp asks for it by itself where its native build does not load. */
const IMAGE_FALLBACK = "@img/sharp-wasm32";

interface ModuleGraph {
  modules: { dependencies?: { specifier: string }[] }[];
}

await builtUi();

const { modules }: ModuleGraph = JSON.parse(await deno("info", "--json", "main.ts"));
const used = [IMAGE_FALLBACK, ...modules.flatMap(({ dependencies = [] }) => dependencies.map((to) => to.specifier))];
const isUsed = (name: string): boolean => used.some((specifier) => `${specifier}/`.startsWith(`${name}/`));
const imports = Object.fromEntries(Object.entries(checkout.imports).filter(([name]) => isUsed(name)));

const { nodeModulesDir, unstable } = checkout;
const config = join(ROOT, PACKAGE_CONFIG_FOLDER, "deno.json");
await Deno.mkdir(join(ROOT, PACKAGE_CONFIG_FOLDER), { recursive: true });
await Deno.writeTextFile(config, JSON.stringify({ nodeModulesDir, unstable, imports }, null, 2));
// Deno prunes the copy, so the versions and checksums stay those that were tested.
await Deno.copyFile(join(ROOT, "deno.lock"), join(ROOT, PACKAGE_CONFIG_FOLDER, "deno.lock"));
await deno("install", "--lockfile-only", "--config", config);

async function deno(...args: string[]): Promise<string> {
  const { success, stdout } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT, stderr: "inherit" }).output();
  if (!success) throw new Error(`deno ${args.join(" ")} failed.`);
  return new TextDecoder().decode(stdout);
}
