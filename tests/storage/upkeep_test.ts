import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "expect";
import { storageCommands } from "../../core/commands/storage/mod.ts";
import { runCli } from "../support/studio_process.ts";
import { startShoot } from "./shoot.ts";

Deno.test("no agent reaches a storage command, directly or in a batch", async () => {
  await using studio = await startShoot();
  const listed = (await studio.client.listTools()).tools.map(({ name }) => name);
  for (const { name } of storageCommands) {
    expect(listed).not.toContain(name);
    for (const attempt of [studio.raw(name), studio.raw("run_batch", { steps: [{ tool: name, arguments: {} }] })]) {
      expect(await attempt.then(JSON.stringify, String)).toContain("There is no tool");
    }
  }
});

Deno.test("deleting a Source sheet is final, and what was cropped from it stays", async () => {
  await using studio = await startShoot();
  await studio.call("import_source_sheet", { path: await studio.picture("#ff0000"), name: "Turnaround" });
  const crop = { x: 0, y: 0, width: 64, height: 64 };
  const { version } = await studio.call("import_tile_image", {
    owner: "Ada",
    tile: "face",
    source_sheet: "sheet_1",
    crop,
  });
  await studio.call("lock_reference_set", { owner: "Ada" });
  const before = await studio.filmmaker("get_storage");

  const plan = await studio.filmmaker("delete_source_sheets", { sheets: ["turnaround"], dry_run: true });
  expect(await studio.filmmaker("delete_source_sheets", { sheets: ["turnaround"] })).toEqual(plan);
  expect(plan.bytes).toBeGreaterThan(0);
  expect((await studio.filmmaker("get_storage")).bytes.media).toBe(before.bytes.media - plan.bytes);
  expect((await studio.view("view_image", { image: version })).images).toHaveLength(1);

  for (const direction of ["undo", "undo", "undo", "redo", "redo", "redo"]) await studio.call(direction);
  expect((await studio.filmmaker("get_storage")).source_sheets).toEqual([]);
});

Deno.test("the media check names what is missing, cut short or changed, and how to mend it", async () => {
  await using studio = await startShoot();
  const [gone, short, changed] = await studio.render(3);
  await Deno.remove(gone.master);
  await Deno.truncate(short.master, 100);
  await Deno.writeFile(changed.master, (await Deno.readFile(changed.master)).reverse());

  const expected = [
    { owner: gone.label, problem: "missing", fix: expect.stringContaining("rebuild") },
    { owner: short.label, problem: "damaged" },
    { owner: changed.label, problem: "damaged" },
  ];
  expect((await studio.filmmaker("check_media")).problems).toMatchObject(expected);
  expect((await studio.filmmaker("check_media", { quick: true })).problems).toMatchObject(expected.slice(0, 2));
});

Deno.test("Compact shrinks the database and keeps the undo history", async () => {
  await using studio = await startShoot();
  // Called this way, no timer can empty the log between the edit and the measuring.
  await studio.filmmaker("update_project", { title: "Renamed" });
  const { bytes_before, bytes_after } = await studio.filmmaker("compact");
  expect(bytes_after).toBeLessThan(bytes_before);
  await studio.filmmaker("undo");
  expect((await studio.call("get_project")).title).toBe("Test Film");
});

Deno.test("deleting the transcodes leaves packages whole, and frees all their room", async () => {
  await using studio = await startShoot();
  await studio.render(1);
  const exportIt = () => studio.call("export_edit_package", { scenes: ["1"] });
  const sizes = async () => (await studio.filmmaker("get_storage")).bytes;
  const [first, second] = [await exportIt(), await exportIt()];
  const clips = [...Deno.readDirSync(join(first.folder, "media"))].map(({ name }) => join(first.folder, "media", name));
  const clipBytes = clips.reduce((sum, clip) => sum + Deno.statSync(clip).size, 0);
  const { exports, cache } = await sizes();
  expect(exports).toBeGreaterThan(2 * clipBytes);

  expect(await studio.filmmaker("delete_transcodes")).toEqual({ files: first.transcoded, bytes: clipBytes });
  expect((await sizes()).cache).toBe(cache - clipBytes);
  expect(clips.every((clip) => existsSync(clip))).toBe(true);
  const third = await exportIt();
  expect([second.transcoded, third.transcoded]).toEqual([0, first.transcoded]);
});

Deno.test("no file is taken from under an export, whether it is waited for or a Job", async () => {
  await using studio = await startShoot();
  const [take] = await studio.render(2);
  const choice = { items: [take.id] };
  const { plan } = await studio.filmmaker("plan_purge", choice);
  const attempts = () =>
    Promise.all(
      [studio.filmmaker("purge", { ...choice, plan }), studio.filmmaker("delete_transcodes")]
        .map((attempt) => attempt.then(() => "done", (error) => error.message)),
    );
  const refused = Array(2).fill(expect.stringContaining("An export is reading"));

  let during: Promise<string[]> | undefined;
  const onProgress = () => void (during ??= attempts());
  await studio.app.dispatcher.dispatch("export_edit_package", { scenes: ["1"] }, { caller: "agent", onProgress });
  expect(await during).toEqual(refused);

  await studio.filmmaker("render_animatic", { scenes: ["1"], wait: false });
  expect(await attempts()).toEqual(refused);
  await studio.settle();
  expect(await attempts()).toEqual(["done", "done"]);
});

Deno.test("from the command line a Purge needs the studio stopped and a yes, and leaves the queue alone", async () => {
  await using studio = await startShoot();
  const [take] = await studio.render(2);
  const held = studio.host.hold();
  await studio.call("queue_take", { shots: [studio.shot], allow_unlocked: true });
  await held.reached;
  const purge = (...more: string[]) =>
    runCli(["storage", "purge", "unplayed-takes", "--config-dir", studio.app.configFolder, ...more]);
  expect(await purge("--yes")).toMatchObject({ code: 1, stderr: expect.stringContaining("Stop that one first") });

  await studio.app.studio.close();
  const unasked = await purge();
  expect(unasked).toMatchObject({ code: 1, stderr: expect.stringContaining("--yes") });
  expect(unasked.stdout).toContain(`Take ${take.label}`);
  expect(existsSync(take.master)).toBe(true);
  expect(await purge("--yes")).toMatchObject({ code: 0, stdout: expect.stringContaining("Moved") });
  expect(existsSync(take.master)).toBe(false);

  held.release();
  await studio.call("open_project", { path: studio.projectFolder });
  await studio.settle();
  expect((await studio.takes()).map(({ master }) => master !== undefined)).toEqual([false, true, true]);
  expect(studio.host.jobs).toHaveLength(3);
});
