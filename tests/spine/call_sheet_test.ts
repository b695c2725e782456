import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { startFaultyHost } from "../support/faults.ts";
import { lockFace, startFilm, TWO_HANDER } from "../support/films.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { startStudio } from "../support/studio.ts";
import { follow, nextTools, startOnHost, withoutWaits } from "./follow.ts";

Deno.test("with no Project the call sheet gives a call that makes one, then asks for the script's path", async () => {
  await using studio = await startStudio({ project: false });
  await studio.filmmaker("update_app_settings", { write_roots: [studio.folder.path] });

  const { project, next: [create] } = await studio.call("get_status");
  await studio.call(create.tool, create.arguments);

  const { next, stages } = await studio.call("get_status");
  expect(project).toBeNull();
  expect(next).toMatchObject([{ tool: "import_script", needs: ["path"] }]);
  expect(stages[1]).toMatchObject({ stage: "coverage", state: "blocked", blocked_by: "script" });
});

Deno.test("a finished film has no next step, until a new lock calls for a re-roll and a new package", async () => {
  await using studio = await startOnHost();
  await studio.call("import_script", { path: await studio.folder.write("a.fountain", TWO_HANDER) });

  expect(withoutWaits(await follow(studio)))
    .toEqual(["plan_coverage", "generate_tile", "lock_reference_set", "queue_take", "export_edit_package"]);
  await studio.app.studio.close();
  await studio.call("open_project", { path: studio.projectFolder });
  expect(await nextTools(studio)).toEqual([]);

  await lockFace(studio, "Ben");
  expect(withoutWaits(await follow(studio))).toEqual(["reroll_takes", "export_edit_package"]);
});

Deno.test("a failed Job is retried once, and after a second failure the call sheet spends no more", async () => {
  await using studio = await startOnHost();
  await studio.call("import_script", {
    path: await studio.folder.write("a.fountain", "INT. HALL - DAY\n\nRain falls.\n"),
  });
  await follow(studio, "queue_take");
  studio.host.failJobs(undefined, { times: Infinity, message: "The weights are corrupt" });

  expect(withoutWaits(await follow(studio))).toEqual(["queue_take", "retry_takes", "export_edit_package"]);
  expect((await studio.call("get_status")).blocked[0].why).toContain("The weights are corrupt");
});

Deno.test("a Shot that waits on the caller's words is listed as blocked, and the rest of the film goes on", async () => {
  await using studio = await startOnHost();
  const script = "INT. HALL - DAY\n\nRain falls.\n\nINT. CAFE - DAY\n\nADA\n(in French)\nGood morning.\n";
  await studio.call("import_script", { path: await studio.folder.write("a.fountain", script) });

  expect(await follow(studio)).toContain("export_edit_package");
  expect((await studio.call("get_status")).blocked).toMatchObject([{ tool: "update_lines", needs: ["lines"] }]);
});

Deno.test("the call sheet says what keeps the queue still: no host, or a pause", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  await studio.call("generate_tile", { all: true });

  expect((await studio.call("get_status")).next).toMatchObject([{
    tool: "get_preflight",
    why: expect.stringContaining("--comfy"),
  }]);
  await studio.call("control_queue", { action: "pause" });
  expect((await studio.call("get_status")).next).toMatchObject([{
    tool: "control_queue",
    arguments: { action: "resume" },
  }]);
});

Deno.test("going from rehearsal to a real host, the call sheet has the references and Takes made again", async () => {
  await using host = await startFaultyHost({ readyMade: true });
  await using studio = await startFilm("planned", {
    renderers: [connectHost({ name: "rehearsal", url: host.url, rehearsal: true })],
  });
  await follow(studio, "export_edit_package");

  studio.app.studio.hosts = [connectHost({ name: "gpu", url: host.url })];

  expect(withoutWaits(await follow(studio, "export_edit_package"))).toEqual([
    "generate_tile",
    "lock_reference_set",
    "queue_take",
  ]);
});

Deno.test("the call sheet of a feature stays under 4,000 characters", { ignore: noShared }, async () => {
  await using studio = await startStudio({ renderers: [] });
  await studio.filmmaker("import_script", { path: sharedPath("samples", "scripts", "charade.fountain") });

  expect(await follow(studio, "get_preflight")).toEqual(["plan_coverage", "generate_tile"]);
});
