// A format 1 Project in mid-shoot. It has dual dialogue, a SUPER, a dissolve, the inside and outside of one place, a
// Prompt override that is up to date (2A.1) and one that is behind (3A.1), and a paused queue: job_7 was released from a
// stale hold, and job_8 is still under one.

import { expect } from "expect";
import { join } from "node:path";
import { finishJobs } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { recordsOf } from "../support/records.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import { correctedReads, readFixture, recordReads, RELEASES, unpackRelease, withoutWording } from "./release.ts";

const BOATHOUSE = "1.0.0-boathouse";

async function openBoathouse() {
  const studio = await startQuickStudio({ project: false });
  await studio.call("open_project", { path: unpackRelease(BOATHOUSE, studio.projectFolder) });
  return studio;
}

function eventsOf(edl: string): string[] {
  return edl.split(/\r?\n/).filter((line) => /^\d{3} /.test(line));
}

Deno.test("a format 1 Project in mid-shoot plays the same Cut, with nothing newly stale or behind", async () => {
  await using studio = await openBoathouse();

  const { film } = studio.app.studio.requireProduction().project;
  expect(recordsOf(film)).toMatchObject(readFixture(BOATHOUSE, "records.json"));
  const reads = correctedReads(BOATHOUSE);
  expect(await recordReads(studio, reads)).toMatchObject(withoutWording(reads));
  const { takes } = await studio.call("get_takes", { stale: true });
  expect(takes.map((take: Json) => take.label)).toEqual(["1A-1", "1A-2", "1B-1", "2A-1", "2B-1", "2B-2"]);

  const { timelines } = await studio.call("export_edit_package", { codec: "source" });
  const released = await Deno.readTextFile(join(RELEASES, BOATHOUSE, "cut.edl"));
  expect(eventsOf(await Deno.readTextFile(timelines.edl))).toEqual(eventsOf(released));
});

Deno.test("a format 1 queue holds what it held, and renders the rest from their frozen inputs", async () => {
  await using studio = await openBoathouse();
  const held = async () =>
    (await studio.call("get_queue")).jobs.filter((job: Json) => job.held).map((job: Json) => job.id);
  expect(await held()).toEqual(["job_8"]);

  await studio.call("control_queue", { action: "resume" });
  await finishJobs(studio, ["job_7", "job_9", "job_10"]);

  expect(await held()).toEqual(["job_8"]);
  for (const shot of ["1A.1", "2A.1"]) {
    expect((await studio.call("get_takes", { shot })).takes.at(-1).stale).toEqual([]);
  }
});
