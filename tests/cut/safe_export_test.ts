import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { expect } from "expect";
import { requireRoom } from "../../core/export/destination.ts";
import { fileStem } from "../../media/file_stem.ts";
import { startFilm } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";
import { type CutStudio, namesIn, numbers, startCutStudio } from "./cut_studio.ts";
import { frameNumbers } from "./numbered_footage.ts";

/** Makes Scene 2 a gap that takes long enough to encode for a test to act meanwhile. */
async function lengthen(studio: CutStudio): Promise<void> {
  await studio.call("update_lines", { lines: [{ line: studio.lines[5], seconds: 600 }] });
}

Deno.test("a second export transcodes only the changed Take, and leaves the first package alone", async () => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  const progress: { progress: number; total?: number }[] = [];
  const first = await studio.call("export_edit_package", {}, { onprogress: (each) => progress.push(each) });
  expect(first).toMatchObject({ transcoded: 4, reused: 0 });
  expect(progress[0].total).toBe(132 + 84 + 84 + 24);

  await studio.shoot("1B.1", { kind: "final" });
  const second = await studio.call("export_edit_package");
  expect(second).toMatchObject({ transcoded: 1, reused: 4 });
  expect(namesIn(join(studio.projectFolder, "exports"))).toEqual([first.timeline_name, second.timeline_name]);
  expect(namesIn(join(first.folder, "media"))).toHaveLength(4);
});

Deno.test("writing to a clip changes neither a package already delivered nor the next one", async () => {
  await using studio = await startCutStudio();
  await studio.shoot("2A.1");
  const exportedClip = async (): Promise<string> =>
    join((await studio.call("export_edit_package", { scenes: ["2"] })).folder, "media", "2A-1.mov");
  const [delivered, graded] = [await exportedClip(), await exportedClip()];
  await Deno.writeTextFile(graded, "graded");

  for (const clip of [delivered, await exportedClip()]) expect(await frameNumbers(clip)).toEqual(numbers(1000, 36));
  expect(await Deno.readTextFile(graded)).toBe("graded");

  const cache = join(studio.projectFolder, "cache", "edit");
  for (const name of namesIn(cache)) await Deno.writeTextFile(join(cache, name), "written through an old link");
  expect(await frameNumbers(await exportedClip())).toEqual(numbers(1000, 36));
});

Deno.test("a package is current only while it is there and holds today's masters", async () => {
  await using studio = await startFilm("rendered");
  const { project } = studio.app.studio.requireProduction();
  const exported = async (): Promise<string> => (await studio.call("export_edit_package", { codec: "source" })).folder;
  const standing = async (): Promise<unknown[]> => {
    const { stages, last_package } = await studio.call("get_status");
    return [stages.at(-1).state, last_package];
  };
  const first = await exported();
  for (const part of [first, join(first, "media"), join(first, `${basename(first)}.xml`)]) {
    expect(await standing()).toEqual(["done", first]);
    await Deno.rename(part, `${part}.away`);
    expect(await standing()).toEqual(["todo", undefined]);
    await Deno.rename(`${part}.away`, part);
  }

  // A rehearsal render comes out the same each time, and a GPU's need not, so the lost master is made to differ.
  const [rendition] = project.film.renditions.all();
  const master = { ...rendition.master, sha256: "0".repeat(64) };
  project.record((tx) => tx.patch("renditions", rendition.id, { master }));
  const second = await exported();
  expect(await standing()).toEqual(["done", second]);
  await Deno.remove(project.media.path(master));
  const { job_ids } = await studio.call("retry_takes", { takes: [rendition.take_id], rebuild: true });
  await studio.call("wait_for_jobs", { job_ids });
  expect(await standing()).toEqual(["todo", second]);

  project.record((tx) => tx.patch("last_export", "package", { masters: undefined }));
  expect(await standing()).toEqual(["todo", second]);
});

Deno.test("exports at the same moment get names of their own, even in different folders", async () => {
  await using studio = await startCutStudio();
  const folders = ["a", "a", "b"].map((name) => studio.folder.join(name));
  const results = await Promise.all(
    folders.map((folder) => studio.call("export_edit_package", { scenes: ["2"], folder })),
  );
  expect(new Set(results.map((result) => result.timeline_name)).size).toBe(3);
  for (const { folder } of results) expect(namesIn(join(folder, "media"))).toEqual(["gap_2A_1.mov"]);
});

Deno.test("a repeat with the same request key gives the first package and writes no other", async () => {
  await using studio = await startCutStudio();
  const args = { scenes: ["2"], request_key: "handover" };
  const first = await studio.call("export_edit_package", args);
  expect(await studio.call("export_edit_package", args)).toMatchObject({ folder: first.folder });
  expect(namesIn(join(studio.projectFolder, "exports"))).toEqual([first.timeline_name]);
});

Deno.test("a damaged Take fails the export by name and leaves only what was already there", async () => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  const master = studio.masterPath("1B-1");
  await Deno.writeFile(master, new Uint8Array((await Deno.stat(master)).size));
  const folder = studio.folder.join("handover");
  await Deno.mkdir(folder);
  await Deno.writeTextFile(join(folder, "mine.txt"), "mine");

  for (const tool of ["export_edit_package", "render_animatic"]) {
    expect((await studio.fail(tool, { folder: join(folder, "new") })).message).toMatch(/1B-1.*retry_takes/s);
    expect(namesIn(folder)).toEqual(["mine.txt"]);
  }
  expect(namesIn(join(studio.projectFolder, "cache", "scratch"))).toEqual([]);
});

Deno.test("a missing or truncated Take is refused if the Cut plays it, and otherwise left out with a warning", async () => {
  await using studio = await startCutStudio();
  await studio.shoot("2A.1");
  await studio.shoot("2A.1");
  await Deno.truncate(studio.masterPath("2A-2"), 1000);
  expect((await studio.fail("export_edit_package")).message).toMatch(/incomplete, 1 in all: 2A-2/);

  await Deno.remove(studio.masterPath("2A-2"));
  await studio.call("mark_takes", { takes: ["2A-1"], pinned: true });
  expect((await studio.call("export_edit_package", { scenes: ["2"] })).warnings.join()).toMatch(/incomplete: 2A-2/);
});

for (const tool of ["export_edit_package", "render_animatic"]) {
  Deno.test(`cancelling ${tool} leaves nothing behind, and other calls are answered while it runs`, async () => {
    await using studio = await startCutStudio();
    await lengthen(studio);
    const folder = studio.folder.join("handover");
    const { job_ids } = await studio.call(tool, { folder, wait: false });
    expect((await studio.call("get_animatic", { scene: "2" })).seconds).toBe(600);
    await studio.call("control_queue", { action: "cancel", job_ids });
    expect((await studio.call("wait_for_jobs", { job_ids })).jobs).toMatchObject([{ state: "cancelled" }]);

    // Closing the Project waits for the export to finish clearing up.
    await studio.call("create_project", { path: studio.folder.join("next") });
    expect(existsSync(folder)).toBe(false);
    expect(namesIn(join(studio.projectFolder, "cache", "scratch"))).toEqual([]);
  });
}

Deno.test("a caller that gives up in mid-export stops it, and the next export picks up its transcodes", async () => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  await lengthen(studio);
  const folder = studio.folder.join("handover");
  await studio.call("export_edit_package", { scenes: ["1"] });

  const caller = new AbortController();
  const options = { signal: caller.signal, onprogress: () => caller.abort() };
  await expect(studio.call("export_edit_package", { folder }, options)).rejects.toThrow();
  await studio.call("update_lines", { lines: [{ line: studio.lines[5], seconds: 1 }] });
  const next = await studio.call("export_edit_package", { folder });
  expect(next).toMatchObject({ transcoded: 1, reused: 3 });
  expect(namesIn(folder)).toEqual([next.timeline_name]);
});

Deno.test("as a Job, an export holds the film as it was at the call", async () => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  const { job_ids, folder, manifest } = await studio.call("export_edit_package", { wait: false });
  await studio.call("delete_coverage", { setups: ["1A", "1B"] });

  const waited = await studio.call("wait_for_jobs", { job_ids, timeout_seconds: 600 });
  expect(waited.outcome).toBe("finished");
  expect(JSON.stringify(waited)).toContain(basename(folder));
  expect(JSON.parse(await Deno.readTextFile(manifest)).clips).toHaveLength(3);
});

Deno.test("an export that cannot fit, has nowhere to go or has nothing to play is refused first", async () => {
  await using studio = await startStudio();
  expect((await studio.fail("export_edit_package")).message).toMatch(/import_script/);
  await studio.call("import_script", { path: await studio.folder.write("a.fountain", "INT. HALL - DAY\n\nDust.\n") });

  const file = await studio.folder.write("file.txt", "mine");
  expect((await studio.fail("export_edit_package", { folder: file })).message).toMatch(/is a file/);
  expect((await studio.fail("render_animatic", { folder: studio.projectFolder })).kind).toBe("forbidden_path");
  await expect(requireRoom(studio.folder.join("new"), 5e18, "movie")).rejects
    .toThrow(/needs about 5000000000\.\d GB .* is free\. Nothing was written/);
});

Deno.test("file names are plain ASCII whatever the title or Scene number", () => {
  const titles = ["L'Été: à/b\\c?", "../..", "-y", "12A_B-3", "東京"];
  expect(titles.map(fileStem)).toEqual(["LEte_a_b_c", "", "y", "12A_B-3", ""]);
});
