import { expect } from "expect";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { unpackRelease } from "../releases/release.ts";
import { renderTakes } from "../support/films.ts";
import { startQuickStudio } from "../support/whole_film.ts";

/** A rendered film in which every file of one media folder has been cut short, as by a copy that was stopped. */
async function startDamaged(part: string) {
  const studio = await startQuickStudio({ project: false });
  const path = unpackRelease("1.0.0", studio.projectFolder);
  for (const name of readdirSync(join(path, "media", part))) Deno.truncateSync(join(path, "media", part, name), 300);
  await studio.call("open_project", { path });
  return studio;
}

Deno.test("damaged frozen inputs fail only what needs them, and a new Take of the Shot writes them afresh", async () => {
  await using studio = await startDamaged("inputs");
  const message = expect.stringMatching(/The frozen inputs of \w+-\d .* missing or damaged.*reroll_takes/);

  expect(await studio.fail("import_keyframe", { shot: "1B.1", anchor: "end", take: "1A-1", frame: "last" }))
    .toEqual({ kind: "refused", message });
  await studio.call("control_queue", { action: "resume" });
  const { outcome, jobs } = await studio.call("wait_for_jobs", { job_ids: ["job_7"], timeout_seconds: 120 });
  expect([outcome, jobs[0].failure]).toMatchObject(["job_failed", { cause: "missing_input", message }]);
  await renderTakes(studio, { shots: ["2A.1"] });
});

Deno.test("a recording that is cut short is refused, and never taken for silence", async () => {
  await using studio = await startDamaged("performances");
  const failure = { cause: "missing_input", message: expect.stringContaining("is cut short") };

  const exported = await studio.call("export_edit_package", { codec: "source", scenes: ["1"], wait: false });
  const queued = await studio.call("queue_take", { shots: ["1B.1"] });
  await studio.call("control_queue", { action: "resume" });
  for (const { job_ids } of [exported, queued]) {
    expect((await studio.call("wait_for_jobs", { job_ids, timeout_seconds: 120 })).jobs).toMatchObject([{ failure }]);
  }
});
