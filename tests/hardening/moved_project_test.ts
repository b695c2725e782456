import { expect } from "expect";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { recordReads, unpackRelease } from "../releases/release.ts";
import { finishJobs } from "../support/films.ts";
import { startQuickStudio } from "../support/whole_film.ts";

Deno.test("a Project that is moved opens whole, finishes its queue and exports from its new place", async () => {
  await using studio = await startQuickStudio({ project: false });
  const [from, to] = [studio.folder.join("before"), studio.folder.join("Ada's film é 100% #2")];
  await studio.call("open_project", { path: unpackRelease("1.0.0", from) });
  const earlier = await studio.call("export_edit_package", { codec: "source" });
  const before = await recordReads(studio);
  await studio.app.studio.close();
  await Deno.rename(from, to);
  await studio.call("open_project", { path: to });

  expect(await recordReads(studio)).toEqual(before);
  expect(JSON.stringify(await studio.call("get_status"))).not.toContain(JSON.stringify(from).slice(1, -1));
  expect(existsSync(join(to, "exports", basename(earlier.folder)))).toBe(true);
  await studio.call("control_queue", { action: "resume" });
  await finishJobs(studio);
  const { folder, timelines, gaps } = await studio.call("export_edit_package", { codec: "source" });
  expect([dirname(folder), gaps]).toEqual([join(to, "exports"), []]);
  expect(Deno.readTextFileSync(timelines.xmeml)).not.toContain("before");
  expect((await studio.filmmaker("check_media")).problems).toEqual([]);
});

Deno.test("what a killed export left is removed: at once in the Project, and after a day elsewhere", async () => {
  await using studio = await startQuickStudio({ project: false });
  const path = unpackRelease("1.0.0", studio.projectFolder);
  const [exports, shared] = [join(path, "exports"), studio.folder.join("shared")];
  const [old, recent, theirs] = [".Film_1.0123abcd.partial", ".Film_2.0123abcd.partial", ".notes.partial"];
  for (const folder of [exports, shared]) {
    for (const name of [old, recent, theirs]) Deno.mkdirSync(join(folder, name, "media"), { recursive: true });
    for (const name of [old, theirs]) Deno.utimeSync(join(folder, name), 0, 0);
  }

  await studio.call("open_project", { path });
  const { folder } = await studio.call("export_edit_package", { codec: "source", folder: shared });

  expect(readdirSync(exports)).toEqual([theirs]);
  expect(readdirSync(shared).sort()).toEqual([recent, theirs, basename(folder)]);
});
