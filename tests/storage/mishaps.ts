import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { finishJobs, planFilm, renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";

/** Takes a studio's film to one Take, has it backed up by hand, then edits it and renders a second Take. */
export async function shootAcrossBackup(studio: TestStudio): Promise<{ backup: string }> {
  const render = () => renderTakes(studio, { shots: ["1A.1"], allow_unlocked: true });
  await planFilm(studio);
  await render();
  const made = await studio.filmmaker("make_backup");
  await studio.call("update_project", { author: "After the backup" });
  await render();
  await finishJobs(studio);
  return made;
}

export async function slates(studio: TestStudio): Promise<string[]> {
  const { takes } = await studio.call("get_takes", { shot: "1A.1" });
  return takes.flatMap((take: Json) => take.status === "finished" ? take.label : []);
}

export async function nextSlate(studio: TestStudio): Promise<string> {
  await studio.call("control_queue", { action: "pause" });
  await studio.call("queue_take", { shots: ["1A.1"], allow_unlocked: true });
  return (await studio.call("get_takes", { shot: "1A.1" })).takes.at(-1).label;
}

/** Copies the open Project as a sync would that knows nothing of SQLite's log. */
export function copyWithoutLog(studio: TestStudio, name: string): string {
  const copy = studio.folder.join(name);
  rmSync(copy, { recursive: true, force: true });
  // By another process: closing a file in this one would drop the locks that SQLite holds on it.
  const script = `import { cpSync, rmSync } from "node:fs";
    cpSync(Deno.args[0], Deno.args[1], { recursive: true, filter: (path) => !/(-wal|-shm|unfinished.*|cache)$/.test(path) })`;
  new Deno.Command(Deno.execPath(), { args: ["eval", "--no-config", script, studio.projectFolder, copy] }).outputSync();
  return copy;
}

export function putBack(folder: string, backup: string): void {
  cpSync(join(folder, "backups", `${backup}.db`), join(folder, "project.db"));
}
