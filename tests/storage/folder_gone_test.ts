import { expect } from "expect";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { finishJobs, planFilm } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";
import { startShoot } from "./shoot.ts";

// Windows does not let the folder of an open database be moved or deleted.
const test = Deno.build.os === "windows" ? Deno.test.ignore : Deno.test;

/** Renames the folder while the first of two Takes is being rendered. */
async function renameInMidRender() {
  const studio = await startShoot();
  const sampling = studio.host.hold();
  await studio.call("queue_take", { shots: [studio.shot], count: 2, allow_unlocked: true });
  await sampling.reached;
  const renamed = studio.folder.join("renamed");
  Deno.renameSync(studio.projectFolder, renamed);
  sampling.release();
  return { ...studio, renamed };
}

test("a renamed folder pauses the queue and refuses edits, and its Takes arrive at the new path, rendered once", async () => {
  await using studio = await renameInMidRender();
  const gone = expect.stringContaining("has been moved, renamed or deleted");

  expect(await studio.call("wait_for_jobs", { timeout_seconds: 120 })).toMatchObject({ outcome: "paused" });
  const writes: [string, object][] = [
    ["update_project", { author: "Lost" }],
    ["undo", {}],
    ["queue_take", { shots: [studio.shot], allow_unlocked: true }],
    ["import_tile_image", { owner: "Ada", tile: "face", path: await studio.picture("#123456") }],
    ["render_animatic", {}],
  ];
  for (const [tool, args] of writes) expect(await studio.fail(tool, args)).toEqual({ kind: "conflict", message: gone });
  expect(await studio.call("get_status")).toMatchObject({ warnings: [gone], next: [{ tool: "open_project" }] });
  expect(studio.logs).toEqual([gone]);

  expect(await studio.call("open_project", { path: studio.renamed })).not.toHaveProperty("warnings");
  await finishJobs(studio);
  expect(existsSync(studio.projectFolder)).toBe(false);
  expect((await studio.filmmaker("check_media")).problems).toEqual([]);
  expect(await studio.takes()).toMatchObject([{ status: "finished" }, { status: "finished" }]);
  expect(studio.host.jobs).toHaveLength(2);
});

test("a folder that is put back goes on by itself", async () => {
  await using studio = await renameInMidRender();
  await studio.call("wait_for_jobs", { timeout_seconds: 120 });

  Deno.renameSync(studio.renamed, studio.projectFolder);
  await studio.call("update_project", { author: "Back" });
  await finishJobs(studio);

  expect(await studio.call("get_status")).not.toHaveProperty("warnings");
  expect(studio.host.jobs).toHaveLength(2);
});

test("a deleted folder is not made again, and a new Project in its place is not harmed by the old one closing", async () => {
  await using studio = await startStudio();
  await using other = await startStudio({ project: false });
  const path = studio.projectFolder;
  rmSync(path, { recursive: true });

  expect((await studio.fail("update_project", { author: "Lost" })).kind).toBe("conflict");
  expect((await studio.fail("open_project", { path })).message).toContain("does not exist");
  await other.call("create_project", { path, title: "Newcomer" });
  await other.call("update_project", { author: "New" });
  expect((await studio.fail("update_project", { author: "Lost" })).kind).toBe("conflict");
  await studio.app.studio.close();
  await other.app.studio.close();

  const opened = await studio.call("open_project", { path });
  expect([opened.project.title, opened.project.author, opened.warnings]).toEqual(["Newcomer", "New", undefined]);
});

test("a database that is deleted while it is open is rescued whole, as a backup", async () => {
  await using studio = await startStudio();
  await planFilm(studio);
  const history = await studio.call("get_history");
  rmSync(join(studio.projectFolder, "project.db"));

  expect((await studio.fail("update_project", { author: "Lost" })).message).toContain("restore the newest backup");
  await studio.filmmaker("restore_backup");

  expect(await studio.call("get_history")).toEqual(history);
  await studio.call("update_project", { author: "Kept" });
});
