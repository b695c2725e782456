import { expect } from "expect";
import { Buffer } from "node:buffer";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readSettings } from "../../app/settings_file.ts";
import Libsql from "libsql";
import { VERSION } from "../../app/version.ts";
import { finishJobs } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { AUTHORED_TABLES, recordsOf } from "../support/records.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import {
  correctedReads,
  projectFiles,
  readFixture,
  recordReads,
  RELEASES,
  storedProjects,
  storedReleases,
  unpackRelease,
  withoutWording,
} from "./release.ts";

Deno.test("this version has its fixtures", () => {
  expect(storedReleases()).toContain(VERSION);
});

for (const version of storedReleases()) {
  Deno.test(`a Project made by ${version} opens whole, undoes, and carries on`, async () => {
    await using studio = await startQuickStudio({ project: false });
    await studio.call("open_project", { path: unpackRelease(version, studio.projectFolder) });
    const { film, history } = studio.app.studio.requireProduction().project;

    expect(recordsOf(film)).toMatchObject(readFixture(version, "records.json"));
    const reads = correctedReads(version);
    expect(await recordReads(studio, reads)).toMatchObject(withoutWording(reads));
    expect((await studio.call("get_takes", { stale: true })).takes).toEqual([]);
    expect((await studio.filmmaker("check_media")).problems).toEqual([]);
    const repeated = await studio.call("queue_take", { only_missing: true, request_key: "first pass" });
    expect(repeated.job_ids[0]).toBe("job_1");

    const authored = recordsOf(film, AUTHORED_TABLES);
    let steps = 0;
    for (; history.nextUndo(); steps++) await studio.filmmaker("undo");
    expect((await studio.call("get_script")).scenes).toEqual([]);
    for (; steps > 0; steps--) await studio.filmmaker("redo");
    expect(recordsOf(film, AUTHORED_TABLES)).toEqual(authored);
    await studio.call("redo");
    expect((await studio.call("get_project")).author).toBe("Somebody Else");

    await studio.call("control_queue", { action: "resume" });
    await studio.call("promote_takes", { takes: ["1B-1"] });
    await finishJobs(studio);
    expect((await studio.call("export_edit_package", { codec: "source" })).gaps).toEqual([]);
  });

  Deno.test(`the settings file of ${version} is read as it was written`, () => {
    expect(readSettings(join(RELEASES, version))).toMatchObject(readFixture(version, "settings.json"));
  });
}

Deno.test("a draft that was seen in format 1 stays seen, until it is promoted", async () => {
  await using studio = await startQuickStudio({ project: false });
  const path = unpackRelease("1.0.0", studio.projectFolder);
  const database = new Libsql(join(path, "project.db"));
  database.exec(`INSERT INTO seen VALUES ('take_2', '{"id": "take_2", "at": "2026-01-01T00:00:00.000Z"}')`);
  database.close();
  await studio.call("open_project", { path });
  const seen = async () => (await studio.call("get_takes", { seen: true })).takes.map(({ label }: Json) => label);
  expect(await seen()).toEqual(["1A-1", "1B-1"]);

  const { job_ids } = await studio.call("promote_takes", { takes: ["1B-1"] });
  await studio.call("control_queue", { action: "resume" });
  await finishJobs(studio, job_ids);
  expect(await seen()).toEqual(["1A-1"]);
});

for (const version of storedProjects()) {
  Deno.test(`the fixtures of ${version} are small, and hold no path of the machine that made them`, () => {
    const files = readdirSync(join(RELEASES, version)).map((name) => Deno.readFileSync(join(RELEASES, version, name)));
    const unpacked = Object.values(projectFiles(version));

    expect(files.reduce((sum, file) => sum + file.length, 0)).toBeLessThan(400_000);
    const path = /second-unit-(test|rehearsal)-|\/(tmp|home|Users|root|var|work)\/|[A-Z]:\\+Users/;
    expect([...files, ...unpacked].flatMap((file) => Buffer.from(file).toString("latin1").match(path) ?? [])).toEqual(
      [],
    );
  });
}
