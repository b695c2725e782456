import { join } from "node:path";
import { running, RUNTIME_FOLDER } from "../../bin/runtime.js";
import { DATABASE_FILE } from "../../core/store/project_folder.ts";
import { CHECKOUT, startProcess } from "../../tests/support/studio_process.ts";
import { tempFolder } from "../../tests/support/temp_folder.ts";
import { kept, outputOf } from "./kept.ts";

/** The bundle that the package and the binary run, started as they start it. */
export const LAUNCH = [Deno.execPath(), ...running(join(CHECKOUT, RUNTIME_FOLDER), "main.js")];

export type ServedStudio = Awaited<ReturnType<typeof serveStudio>>;

/** The folder of a feature that nobody has edited. Another process builds it, which leaves this one's heap small. */
export function builtFeature(scale: number): Promise<string> {
  return kept(`feature-${scale}`, async (folder) => {
    await outputOf(Deno.execPath(), ["run", "-A", join(import.meta.dirname!, "feature.ts"), folder, String(scale)]);
  });
}

/** A real `serve` process in rehearsal, with no Project open. With `scale`, `projectFolder` holds a feature to open. */
export async function serveStudio({ scale }: { scale?: number } = {}) {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(await tempFolder());
  const projectFolder = folder.join("film");
  if (scale) await copyProject(await builtFeature(scale), projectFolder);
  const studio = stack.use(await startProcess(folder.join("config"), ["--rehearsal"], { command: LAUNCH }));
  // Stopped cleanly, the rehearsal host clears its own folder away.
  stack.defer(async () => void await studio.kill("SIGTERM"));
  const owned = stack.move();
  return { ...studio, folder, projectFolder, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

/** Media is immutable, so the copy shares it. */
async function copyProject(from: string, to: string): Promise<void> {
  await Deno.mkdir(to);
  await Deno.copyFile(join(from, DATABASE_FILE), join(to, DATABASE_FILE));
  await Deno.symlink(join(from, "media"), join(to, "media"), { type: "dir" });
}

/** A process's resident memory, in millions of bytes. */
export async function residentMegabytes(pid: number): Promise<number> {
  return Number(await outputOf("ps", ["-o", "rss=", "-p", String(pid)])) * 1024 / 1e6;
}
