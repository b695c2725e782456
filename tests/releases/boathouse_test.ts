// A format 1 Project in mid-shoot. It has dual dialogue, a SUPER, a dissolve, the inside and outside of one place, a
// Prompt override that is up to date (2A.1) and one that is behind (3A.1), and a paused queue: job_7 was released from a
// stale hold, and job_8 is still under one.

import { expect } from "expect";
import { finishJobs } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { openStored } from "./release.ts";

Deno.test("a format 1 queue holds what it held, and renders the rest from their frozen inputs", async () => {
  await using studio = await openStored("1.0.0-boathouse");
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
