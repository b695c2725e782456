import { expect } from "expect";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { readUiSecret } from "../../app/token.ts";
import { startUiListener } from "../../app/ui_listener.ts";
import { Database } from "../../core/store/database.ts";
import { unpackRelease } from "../releases/release.ts";
import { FROM_CHECKOUT, runCli } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { startQuickStudio } from "../support/whole_film.ts";

const RELEASE = "1.0.0";

Deno.test("a fault that doctor says is in its log is there", async () => {
  await using folder = await tempFolder();
  const path = unpackRelease(RELEASE, folder.join("film"));
  const database = new Database(join(path, "project.db"));
  database.exec("DROP TABLE undo_steps; CREATE TABLE bookkeeping (unlike TEXT)");
  database.close();

  const { code, stdout, stderr } = await runCli([
    "doctor",
    "--project",
    path,
    "--config-dir",
    folder.path,
    "--port",
    "0",
  ]);

  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/ok +libSQL: loads[^]*FAIL +Project: .*which is in its log/),
  ]);
  expect(stderr).toMatch(/bookkeeping already exists.* at /);
});

Deno.test("doctor fails where libSQL cannot load, with no Project to open", async () => {
  await using folder = await tempFolder();
  // As on a Windows that lacks the Visual C++ runtime: the library is there, and the system will not load it.
  const refuse = await folder.write(
    "refuse.js",
    `import Module from "node:module";
    const load = Module._extensions[".node"];
    Module._extensions[".node"] = (module, path) => {
      if (path.includes("libsql")) throw new Error("The specified module could not be found.");
      return load(module, path);
    };`,
  );
  const command = FROM_CHECKOUT.toSpliced(-1, 0, "--preload", refuse);

  const { code, stdout } = await runCli(["doctor", "--config-dir", folder.path, "--port", "0"], { command });

  expect([code, stdout]).toEqual([1, expect.stringMatching(/FAIL +libSQL: .*does not load.*could not be found/)]);
});

Deno.test("a picture that the window could not be given, and an export that failed unwatched, are in the log", async () => {
  await using studio = await startQuickStudio({ project: false });
  await studio.call("open_project", { path: unpackRelease(RELEASE, studio.projectFolder) });
  const { film, media } = studio.app.studio.requireProduction().project;
  Deno.writeTextFileSync(media.path(film.versions.require("version_1").file), "no picture");
  await using ui = await startUiListener(studio.app);
  const headers = { authorization: `Bearer ${readUiSecret(studio.app.configFolder)}` };

  await (await fetch(`${ui.origin}/media/version_1?side=160`, { headers })).arrayBuffer();
  expect(studio.logs).toEqual([expect.stringMatching(/^GET \/media\/version_1 failed: /)]);

  const { job_ids } = await studio.call("render_animatic", { wait: false });
  rmSync(media.path("media"), { recursive: true });
  const { jobs: [{ failure }] } = await studio.call("wait_for_jobs", { job_ids, timeout_seconds: 120 });
  expect(studio.logs.at(-1)).toContain(`failed: ${failure.message}`);
});
