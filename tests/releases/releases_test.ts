import { expect } from "expect";
import { Buffer } from "node:buffer";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readSettings } from "../../app/settings_file.ts";
import Libsql from "libsql";
import { VERSION } from "../../app/version.ts";
import { TABLE_NAMES } from "../../core/model/film.ts";
import { finishJobs } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { AUTHORED_TABLES, recordsOf } from "../support/records.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import {
  correctedReads,
  eventsOf,
  openStored,
  projectFiles,
  readFixture,
  recordReads,
  RELEASES,
  standingOf,
  storedProjects,
  storedReleases,
  unpackRelease,
  withoutWording,
} from "./release.ts";

Deno.test("this version has its fixtures", () => {
  expect(storedReleases()).toContain(VERSION);
});

Deno.test("this version's stored Projects have a record in every table", () => {
  const films = storedProjects().filter((name) => name.split("-")[0] === VERSION)
    .map((name) => readFixture(name, "records.json"));

  expect(TABLE_NAMES.filter((table) => films.every((film) => Object.keys(film[table] ?? {}).length === 0))).toEqual([]);
});

/** Format 1's fixtures have no `standing.json`. */
const FORMAT_1_STANDINGS: Record<string, object> = {
  "1.0.0": { stale: [], behind: ["1C.1"], held: [] },
  "1.0.0-boathouse": {
    stale: ["1A-1", "1A-2", "1B-1", "2A-1", "2B-1", "2B-2"],
    behind: ["3A.1"],
    held: ["2B-2"],
    cut: eventsOf(Deno.readTextFileSync(join(RELEASES, "1.0.0-boathouse", "cut.edl"))),
  },
};

for (const name of storedProjects()) {
  Deno.test(`the Project ${name} opens whole and plays the same Cut, with nothing newly stale, behind or held`, async () => {
    await using studio = await openStored(name);

    expect(recordsOf(studio.app.studio.requireProduction().project.film))
      .toMatchObject(readFixture(name, "records.json"));
    const reads = correctedReads(name);
    expect(await recordReads(studio, reads)).toMatchObject(withoutWording(reads));
    expect((await studio.filmmaker("check_media")).problems).toEqual([]);
    expect(await standingOf(studio)).toMatchObject(FORMAT_1_STANDINGS[name] ?? readFixture(name, "standing.json"));
  });
}

for (const version of storedReleases()) {
  Deno.test(`a Project made by ${version} undoes to its start, redoes, and carries on`, async () => {
    await using studio = await openStored(version);
    const { film, history } = studio.app.studio.requireProduction().project;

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

Deno.test("an export's Job and import steps name the place that the Project has been moved to", async () => {
  await using studio = await openStored("1.1.0");
  const [edit, movie] = (await studio.filmmaker("list_exports")).exports;

  const { report } = await studio.filmmaker("get_export_report", { name: edit.name });
  const timeline = join(studio.projectFolder, "exports", edit.name, `${edit.name}.xml`);
  expect(report.menu_steps[1]).toContain(timeline);
  expect(report.import_steps[1]).toContain(JSON.stringify(timeline));
  const { jobs } = await studio.call("get_queue", { job_ids: [movie.job_id] });
  expect(jobs[0].result).toBe(join(studio.projectFolder, "exports", movie.name));
});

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

    expect(files.reduce((sum, file) => sum + file.length, 0)).toBeLessThan(600_000);
    const path = /second-unit-(test|rehearsal)-|\/(tmp|home|Users|root|var|work)\/|[A-Z]:\\+Users/;
    expect([...files, ...unpacked].flatMap((file) => Buffer.from(file).toString("latin1").match(path) ?? [])).toEqual(
      [],
    );
  });
}
