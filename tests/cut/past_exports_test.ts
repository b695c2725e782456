import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { namesIn, startCutStudio } from "./cut_studio.ts";

Deno.test("the filmmaker cannot start an export twice, nor delete it while it runs", async () => {
  await using studio = await startCutStudio();
  await studio.call("update_lines", { lines: [{ line: studio.lines[5], seconds: 600 }] });
  const start = (): Promise<Json> => studio.window("render_animatic", { wait: false });
  const outcomes = await Promise.allSettled([start(), start()]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(start()).rejects.toThrow("already under way");

  const { exports: [{ name, job_id }, ...others] } = await studio.window("list_exports", {});
  expect(others).toEqual([]);
  await expect(studio.window("delete_export", { name })).rejects.toThrow("still being made");
  await studio.call("control_queue", { action: "cancel", job_ids: [job_id] });
  await start();
  expect((await studio.window("list_exports", {})).exports).toMatchObject([{ state: "running" }, {
    state: "cancelled",
  }]);
});

Deno.test("deleting an export takes only what it made, whether or not it has a record", async () => {
  await using studio = await startCutStudio();
  await studio.perform([1, 2], [2.5, 3], [5, 6]);
  await studio.shoot("1A.1");
  const { project } = studio.app.studio.requireProduction();
  const exported = (): Promise<Json> => studio.call("export_edit_package", { codec: "source" });
  const [edited, old, bare, moved] = [await exported(), await exported(), await exported(), await exported()];
  const remove = ({ folder }: Json): Promise<Json> => studio.window("delete_export", { name: basename(folder) });
  await Deno.writeTextFile(join(edited.folder, "media", "graded.mov"), "mine");
  await Deno.writeTextFile(join(edited.folder, `${edited.timeline_name}_recut.xml`), "mine");
  await Deno.mkdir(join(studio.projectFolder, "exports", "mine"));
  await Deno.remove(bare.manifest);
  await Deno.rename(moved.folder, studio.folder.join("delivered"));
  // As format 1 left one: no record, and no list of media in the manifest.
  project.record((tx) => tx.remove("exports", old.timeline_name));
  await Deno.writeTextFile(
    old.manifest,
    JSON.stringify({ ...JSON.parse(await Deno.readTextFile(old.manifest)), media: undefined }),
  );

  const states = async (): Promise<Json> =>
    Object.fromEntries((await studio.window("list_exports", {})).exports.map(({ path, state }: Json) => [path, state]));
  expect(await states())
    .toEqual({ [edited.folder]: "ready", [old.folder]: "ready", [bare.folder]: "ready", [moved.folder]: "gone" });
  await expect(studio.window("open_export", { name: moved.timeline_name })).rejects.toThrow("moved or deleted");
  for (const name of ["mine", ".."]) {
    await expect(studio.window("delete_export", { name })).rejects.toThrow("no export");
  }
  await expect(remove(bare)).rejects.toThrow("nothing was deleted");

  expect((await remove(edited)).warnings).toMatchObject([{ code: "others_files_kept" }]);
  expect(namesIn(edited.folder)).toEqual([`${edited.timeline_name}_recut.xml`, "media"]);
  expect(namesIn(join(edited.folder, "media"))).toEqual(["graded.mov"]);
  for (const each of [old, moved]) expect((await remove(each)).warnings).toEqual([]);
  expect([existsSync(old.folder), existsSync(studio.folder.join("delivered", "media"))]).toEqual([false, true]);
  expect(await states()).toEqual({ [bare.folder]: "ready" });
});
