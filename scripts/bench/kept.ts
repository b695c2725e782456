import { existsSync } from "node:fs";
import { join } from "node:path";

/** Names the folder for what is slow to make and shared by the areas. Set it to keep those things between runs. */
export const KEPT_VARIABLE = "SECOND_UNIT_BENCH_FOLDER";

/** The folder of this name, which `make` fills unless it already has. */
export async function kept(name: string, make: (folder: string) => Promise<void>): Promise<string> {
  const parent = Deno.env.get(KEPT_VARIABLE);
  if (!parent) throw new Error(`Run this through deno task bench, or set ${KEPT_VARIABLE}.`);
  const folder = join(parent, name);
  if (existsSync(folder)) return folder;
  await Deno.mkdir(parent, { recursive: true });
  const unfinished = await Deno.makeTempDir({ dir: parent });
  await make(unfinished);
  await Deno.rename(unfinished, folder);
  return folder;
}

/** Runs a program to its end and gives what it printed. */
export async function outputOf(program: string, args: string[], options: { cwd?: string } = {}): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(program, { args, ...options }).output();
  if (!success) throw new Error(`${program} failed: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}
