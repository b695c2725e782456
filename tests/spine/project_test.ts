import { expect } from "expect";
import Libsql from "libsql";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Database } from "../../core/store/database.ts";
import { formatVersion, migrate, MIGRATIONS } from "../../core/store/migrations.ts";
import { unpackRelease } from "../releases/release.ts";
import { startStudio } from "../support/studio.ts";
import { tempFolder } from "../support/temp_folder.ts";

Deno.test("with no Project open, a tool says how to get one", async () => {
  await using studio = await startStudio({ project: false });

  expect(await studio.fail("get_project")).toEqual({
    kind: "no_project",
    message: expect.stringMatching(/create_project.*open_project/),
  });
});

Deno.test("an undo through MCP reverts an edit and announces the change, and a redo brings it back", async () => {
  await using studio = await startStudio();
  const before = await studio.call("get_project");
  const { undo_label, ...after } = await studio.call("update_project", { title: "Ferry", aspect_ratio: "21:9" });
  expect(after).toEqual({ ...before, title: "Ferry", aspect_ratio: "21:9" });

  expect(await studio.call("undo")).toEqual({ undone: undo_label, next_redo: undo_label });
  expect(await studio.call("get_project")).toEqual(before);
  expect(studio.events.at(-1)).toMatchObject({ type: "change", step: { action: "undo", label: undo_label } });
  expect((await studio.fail("undo")).message).toBe("There is nothing to undo.");

  await studio.call("redo");
  expect(await studio.call("get_project")).toEqual(after);
});

Deno.test("an edit that changes nothing is no step and keeps the chance to redo", async () => {
  await using studio = await startStudio();
  await studio.call("update_project", { author: "A. Writer" });
  await studio.call("undo");

  expect(await studio.call("update_project", { title: "Test Film" })).not.toHaveProperty("undo_label");
  expect((await studio.call("get_history")).steps).toMatchObject([{ undone: true, author: "agent" }]);
});

Deno.test("an agent undoes the filmmaker's step only by naming it", async () => {
  await using studio = await startStudio();
  const { undo_label: label } = await studio.filmmaker("update_project", { style: "16 mm" });

  expect(await studio.fail("undo")).toMatchObject({ kind: "refused", message: expect.stringContaining(label) });
  expect((await studio.fail("undo", { label: "Something else" })).kind).toBe("conflict");
  expect(await studio.call("undo", { label })).toMatchObject({ undone: label });
});

Deno.test("history pages from the newest step, undisturbed by steps made meanwhile", async () => {
  await using studio = await startStudio();
  for (const title of ["a", "b", "c"]) await studio.call("update_project", { title });

  const first = await studio.call("get_history", { limit: 2 });
  await studio.call("update_project", { title: "d" });
  const second = await studio.call("get_history", { limit: 2, cursor: first.next_cursor });

  expect([...first.steps, ...second.steps].map((step) => step.number)).toEqual([3, 2, 1]);
  expect(second).not.toHaveProperty("next_cursor");
});

Deno.test("a Project copied while closed opens whole, with its text exact and its undo log", async () => {
  await using studio = await startStudio();
  const style = `'); DROP TABLE settings; -- "quoted" \\ \u0000 \u{1F39E} \ud800 é`;
  await studio.call("update_project", { style });
  await studio.call("create_project", { path: studio.folder.join("other") });
  const copy = studio.folder.join("Ada's copy é #1?");
  cpSync(studio.projectFolder, copy, { recursive: true });

  expect(await studio.call("open_project", { path: copy })).toMatchObject({
    status: "opened",
    project: { path: copy, style },
  });
  await studio.call("undo");
  expect((await studio.call("get_project")).style).toBe("");
});

Deno.test("a folder that cannot be made or opened as a Project leaves the open one open", async () => {
  await using studio = await startStudio();
  const refusal = (tool: string, name: string) => studio.fail(tool, { path: studio.folder.join(name) });
  for (const name of ["full", "junk", "empty"]) Deno.mkdirSync(studio.folder.join(name));
  await studio.folder.write("full/notes.txt", "mine");
  await studio.folder.write("junk/project.db", "not a database, though long enough to be taken for one ".repeat(20));
  await studio.folder.write("empty/project.db", "");

  expect((await refusal("create_project", "film")).message).toContain("already holds a Project");
  expect((await refusal("create_project", "full")).message).toContain("is not empty");
  expect((await refusal("create_project", "full/notes.txt")).message).toContain("is a file");
  expect((await refusal("open_project", "nowhere")).kind).toBe("not_found");
  expect((await refusal("open_project", "full")).message).toContain("holds no project.db");
  expect((await refusal("open_project", "junk")).message).toContain("is damaged");
  expect((await refusal("open_project", "empty")).message).toContain("is empty");
  expect((await studio.call("get_project")).path).toBe(studio.projectFolder);
});

Deno.test("a format 1 Project that fails as it is carried over is let go, and leaves the open one open", async () => {
  await using studio = await startStudio({ renderers: [] });
  const path = unpackRelease("1.0.0", studio.folder.join("old"));
  const { catalogue } = studio.app.studio;
  const videoModel = (): never => {
    throw new Error("No space left on device (os error 28)");
  };

  Object.assign(studio.app.studio, { catalogue: { ...catalogue, videoModel } });
  expect((await studio.fail("open_project", { path })).message).toContain("disk");
  expect(await studio.call("update_project", { author: "Still here" })).toMatchObject({ path: studio.projectFolder });

  Object.assign(studio.app.studio, { catalogue });
  expect((await studio.call("open_project", { path })).status).toBe("opened");
});

Deno.test("a Project that another studio has open is refused until that one lets go", async () => {
  await using first = await startStudio();
  await using second = await startStudio({ project: false });

  expect((await second.fail("open_project", { path: first.projectFolder })).message).toContain("another Second Unit");
  await first.app.studio.close();
  expect((await second.call("open_project", { path: first.projectFolder })).status).toBe("opened");
});

Deno.test("a Project of a newer format is refused and left as it was", async () => {
  await using studio = await startStudio();
  await studio.app.studio.close();
  const path = join(studio.projectFolder, "project.db");
  const raw = new Libsql(path);
  raw.exec("PRAGMA user_version = 999; PRAGMA wal_checkpoint(TRUNCATE)");
  raw.close();
  const bytes = Deno.readFileSync(path);

  expect((await studio.fail("open_project", { path: studio.projectFolder })).message).toMatch(/format 999.*Update/);
  expect(Deno.readFileSync(path)).toEqual(bytes);
});

Deno.test("a migration keeps a backup of the old format, and one that fails changes nothing", async () => {
  await using folder = await tempFolder();
  const database = new Database(folder.join("project.db"));
  migrate(database);
  database.exec(`INSERT INTO props VALUES ('prop_1', '{"name":"Lamp"}')`);
  const rename = (database: Database) => database.exec(`UPDATE props SET record = json_set(record, '$.name', 'Torch')`);
  const names = (database: Database) => database.all("SELECT record ->> 'name' AS name FROM props");

  const broken = (database: Database) => database.exec("not sql");
  expect(() => migrate(database, [...MIGRATIONS, rename, broken])).toThrow();
  expect([formatVersion(database), names(database)]).toEqual([MIGRATIONS.length, [{ name: "Lamp" }]]);

  migrate(database, [...MIGRATIONS, rename]);
  expect([formatVersion(database), names(database)]).toEqual([MIGRATIONS.length + 1, [{ name: "Torch" }]]);
  const backupName = [...Deno.readDirSync(folder.path)].find(({ name }) => name.endsWith(".backup"))!.name;
  const backup = new Database(folder.join(backupName));
  expect([formatVersion(backup), names(backup)]).toEqual([MIGRATIONS.length, [{ name: "Lamp" }]]);
  backup.close();
  database.close();
});

Deno.test("a bad argument is named, with the values that would do", async () => {
  await using studio = await startStudio();
  const refusal = (args: object) => studio.fail("update_project", args);

  expect(await refusal({ titel: "x" })).toMatchObject({
    kind: "invalid_input",
    message: expect.stringContaining('no argument "titel". Valid, nearest first: title,'),
    valid: expect.arrayContaining(["title", "style"]),
  });
  expect((await refusal({ aspect_ratio: "2:1" })).valid).toEqual(["16:9", "9:16", "4:3", "3:4", "1:1", "21:9"]);
  expect((await refusal({ title: 7 })).message).toBe("update_project: title must be a string, not 7.");
  expect((await refusal({ reading_rates: { speed: 1 } })).message).toContain("action_words_per_minute");
  expect((await refusal({ max_line_seconds: 1 })).message).toContain("max_line_seconds must be at least 2.");
  expect((await studio.call("get_history")).steps).toEqual([]);
});
