import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CACHE = join(dirname(fileURLToPath(import.meta.url)), "..", "..", ".cache", "python");
const WINDOWS = Deno.build.os === "windows";

/**
 * The path of a Python that has these pinned packages (`name==1.2.3`). Each set gets its own virtual environment under
 * `.cache/`, made on first use.
 */
export async function pythonWith(packages: readonly string[]): Promise<string> {
  const unpinned = packages.find((requirement) => !requirement.includes("=="));
  if (unpinned) throw new Error(`Pin ${unpinned} to one version, as name==1.2.3.`);

  const folder = join(CACHE, createHash("sha256").update(packages.toSorted().join()).digest("hex").slice(0, 12));
  const python = WINDOWS ? join(folder, "Scripts", "python.exe") : join(folder, "bin", "python");
  const complete = join(folder, "installed.txt");

  await Deno.mkdir(CACHE, { recursive: true });
  // Test files may run side by side; closing the file releases the lock.
  using lock = await Deno.open(`${folder}.lock`, { create: true, write: true });
  await lock.lock(true);
  if (await Deno.stat(complete).then(() => true, () => false)) return python;

  await run(WINDOWS ? "python" : "python3", ["-m", "venv", "--clear", folder]);
  await run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...packages]);
  await Deno.writeTextFile(complete, packages.join("\n"));
  return python;
}

/** Runs a program to its end and returns what it printed. */
export async function run(program: string, args: readonly string[]): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(program, { args: [...args] }).output();
  if (!success) throw new Error(`${program} ${args.join(" ")} failed:\n${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}
