import { expect } from "expect";
import Libsql from "libsql";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { unpackRelease } from "../releases/release.ts";
import { startQuickStudio } from "../support/whole_film.ts";

Deno.test("a database whose log was left behind is refused, not opened as an empty film", async () => {
  await using studio = await startQuickStudio({ project: false });
  const path = unpackRelease("1.0.0", studio.projectFolder);
  // What format 1 had in project.db until it was closed: the header page, and no table.
  rmSync(join(path, "project.db"));
  const bare = new Libsql(join(path, "project.db"));
  bare.exec("PRAGMA journal_mode = WAL");
  bare.close();

  expect((await studio.fail("open_project", { path })).message).toMatch(
    /is empty.*project\.db-wal.*Copy the whole folder/,
  );
  expect(Deno.statSync(join(path, "project.db")).size).toBe(4096);
});
