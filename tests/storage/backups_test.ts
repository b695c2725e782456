import { expect } from "expect";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listBackups, outdatedBackups } from "../../core/store/backups.ts";
import { until } from "../support/faults.ts";
import { importFace, planFilm, renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { runCli } from "../support/studio_process.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import { copyWithoutLog, nextSlate, putBack, shootAcrossBackup, slates } from "./mishaps.ts";

const UNUSED = { kinds: ["unused_files"] };

function ageMedia(folder: string): void {
  for (const name of readdirSync(join(folder, "media"), { recursive: true })) {
    Deno.utimeSync(join(folder, "media", String(name)), 0, 0);
  }
}

Deno.test("an open Project's edits reach project.db and a backup by themselves, so a copy needs no log", async () => {
  await using studio = await startStudio();
  await using other = await startStudio({ project: false });
  await planFilm(studio);

  await until(() => Deno.statSync(join(studio.projectFolder, "project.db-wal")).size === 0);
  await other.call("open_project", { path: copyWithoutLog(studio, "copy") });
  expect(await other.call("get_coverage", { scene: "1" })).toEqual(await studio.call("get_coverage", { scene: "1" }));
  expect(await other.call("get_status")).not.toHaveProperty("warnings");
  await until(() => listBackups(studio.projectFolder).length > 0);
});

Deno.test("a restore takes edits back, keeps later Takes and the database it replaced, and can itself be restored", async () => {
  await using studio = await startQuickStudio();
  const { backup } = await shootAcrossBackup(studio);
  await importFace(studio, "Ada");

  await expect(studio.raw("restore_backup", { backup })).rejects.toThrow("There is no tool");
  const batch = await studio.call("run_batch", { steps: [{ tool: "restore_backup" }] });
  expect(batch.results[0].error.kind).toBe("not_found");

  const restored = await studio.filmmaker("restore_backup", { backup });
  expect(restored).toMatchObject({ backup, takes_back: 1, hidden_takes: 0, warnings: undefined });
  expect([(await studio.call("get_project")).author, await slates(studio)]).toEqual(["", ["1A-1", "1A-2"]]);
  expect((await studio.filmmaker("check_media")).problems).toEqual([]);
  expect(await nextSlate(studio)).toBe("1A-3");
  // The face was imported after the backup, and is needed to take this restore back.
  ageMedia(studio.projectFolder);
  await expect(studio.window("plan_purge", UNUSED)).rejects.toThrow("none is called unused");

  await studio.filmmaker("restore_backup", { backup: restored.replaced });
  expect((await studio.call("get_project")).author).toBe("After the backup");
  expect((await studio.filmmaker("check_media")).problems).toEqual([]);
  expect((await studio.filmmaker("plan_purge", UNUSED)).count).toBe(0);
  expect(await nextSlate(studio)).toBe("1A-4");
  const { backups } = await studio.filmmaker("get_backups");
  expect(backups.filter(({ kind }: Json) => kind === "replaced")).toHaveLength(2);
});

Deno.test("a restore renders nothing twice: a Job that waits in the backup is known to have finished", async () => {
  await using studio = await startQuickStudio();
  await planFilm(studio);
  await studio.call("control_queue", { action: "pause" });
  await studio.call("queue_take", { shots: ["1A.1"], allow_unlocked: true });
  await studio.call("generate_tile", { owner: "Ada", tile: "face" });
  const { backup } = await studio.filmmaker("make_backup");
  await studio.call("control_queue", { action: "resume" });
  await studio.call("wait_for_jobs", { timeout_seconds: 120 });
  const reads = async () => [await studio.call("get_takes"), await studio.call("get_reference_sets", { owner: "Ada" })];
  const before = await reads();

  await studio.filmmaker("restore_backup", { backup });

  expect((await studio.filmmaker("get_window")).queue).toMatchObject({ queued: 0, running: 0, paused: undefined });
  expect(await reads()).toEqual(before);
});

Deno.test("Takes outlive a database that is lost with every backup made since they were rendered", async () => {
  await using studio = await startQuickStudio();
  const { backup } = await shootAcrossBackup(studio);
  const folder = studio.projectFolder;
  await studio.app.studio.close();
  for (const { name, path } of listBackups(folder)) if (name !== backup) Deno.truncateSync(path, 5000);
  Deno.writeTextFileSync(join(folder, "project.db"), "scribbled over ".repeat(500));
  const flags = ["--project", folder, "--config-dir", studio.folder.join("cli"), "--port", "0"];

  const doctor = await runCli(["doctor", ...flags]);
  expect([doctor.code, doctor.stdout]).toEqual([
    1,
    expect.stringMatching(/FAIL +Project: .* is damaged.*restore-backup/),
  ]);
  expect((await runCli(["storage", "backups", ...flags])).stdout).toMatch(/_rolling +damaged[^]*_manual +after: /);
  expect((await runCli(["storage", "restore-backup", ...flags])).code).toBe(1);
  const { stdout } = await runCli(["storage", "restore-backup", "--yes", ...flags]);

  expect(stdout).toContain("Restored. 1 Take taken back.");
  const [, replaced] = stdout.match(/is the backup (\S+)\./)!;
  expect(Deno.readTextFileSync(join(folder, "backups", `${replaced}.db`))).toContain("scribbled over");
  expect(await studio.call("open_project", { path: folder })).not.toHaveProperty("warnings");
  expect([await slates(studio), await nextSlate(studio)]).toEqual([["1A-1", "1A-2"], "1A-3"]);
});

Deno.test("an older database is reported until it is accepted, and gets its later Takes back", async () => {
  await using studio = await startQuickStudio();
  const { backup } = await shootAcrossBackup(studio);
  await importFace(studio, "Ada");
  const path = studio.projectFolder;
  await studio.app.studio.close();
  putBack(path, backup);
  ageMedia(path);
  const warnings = [expect.stringMatching(/older than the rest of its folder.* 1 Take rendered since was taken back/)];

  const doctor = await runCli(["doctor", "--project", path, "--config-dir", studio.folder.join("cli"), "--port", "0"]);
  expect([doctor.code, doctor.stdout]).toEqual([1, expect.stringMatching(/FAIL +Project: project.db is older/)]);
  expect(await studio.call("open_project", { path })).toMatchObject({ warnings });
  expect(await studio.call("get_status")).toMatchObject({ warnings });
  expect(studio.logs).toEqual(warnings);
  expect(await slates(studio)).toEqual(["1A-1", "1A-2"]);
  for (const [command, args] of [["plan_purge", UNUSED], ["purge", { ...UNUSED, plan: "any" }]] as const) {
    await expect(studio.filmmaker(command, args)).rejects.toMatchObject({ kind: "refused" });
  }

  await studio.filmmaker("accept_database");
  expect(await studio.call("get_status")).not.toHaveProperty("warnings");
  const { items } = await studio.filmmaker("plan_purge", UNUSED);
  expect(items.length).toBeGreaterThan(0);
  expect(items.filter(({ id }: Json) => !/^media\/(references|originals|sheets)\//.test(id))).toEqual([]);
});

Deno.test("with no backups at all, masters alone show that a database is old: no slate or render is repeated", async () => {
  await using studio = await startQuickStudio();
  await planFilm(studio);
  await studio.call("control_queue", { action: "pause" });
  await studio.call("queue_take", { shots: ["1A.1"], allow_unlocked: true });
  await studio.app.studio.close();
  const [path, old] = [studio.projectFolder, studio.folder.join("old.db")];
  cpSync(join(path, "project.db"), old);
  await studio.call("open_project", { path });
  await studio.call("control_queue", { action: "resume" });
  await renderTakes(studio, { shots: ["1A.1"], allow_unlocked: true });
  await studio.call("wait_for_jobs", { timeout_seconds: 120 });
  await studio.app.studio.close();
  cpSync(old, join(path, "project.db"));
  rmSync(join(path, "backups"), { recursive: true });

  const { warnings } = await studio.call("open_project", { path });

  expect(warnings).toEqual([expect.stringContaining("No record is left of 1A-1, 1A-2, whose video is in media/takes")]);
  expect((await studio.filmmaker("get_window")).queue.paused).toContain("may have been rendered already");
  expect(await nextSlate(studio)).toBe("1A-3");
});

Deno.test("a copy that was worked on apart keeps its own Takes when it is put in the other's folder", async () => {
  await using studio = await startQuickStudio();
  await planFilm(studio);
  await studio.app.studio.close();
  const [here, apart] = [studio.projectFolder, studio.folder.join("apart")];
  cpSync(here, apart, { recursive: true });
  for (const [path, count, seed] of [[apart, 1, 7], [here, 2, 100]] as const) {
    await studio.call("open_project", { path });
    await renderTakes(studio, { shots: ["1A.1"], allow_unlocked: true, count, seed });
  }
  await studio.app.studio.close();
  for (const part of ["project.db", "media"]) cpSync(join(apart, part), join(here, part), { recursive: true });

  expect((await studio.call("open_project", { path: here })).warnings).toHaveLength(1);
  expect((await studio.call("get_takes", { shot: "1A.1" })).takes).toMatchObject([{ seed: 7 }]);
  expect(await nextSlate(studio)).toBe("1A-3");
});

Deno.test("a damaged backup is refused, and the Project stays open as it was", async () => {
  await using studio = await startStudio();
  const { backup } = await studio.filmmaker("make_backup");
  Deno.truncateSync(join(studio.projectFolder, "backups", `${backup}.db`), 9000);

  await expect(studio.window("restore_backup", { backup })).rejects.toThrow("nothing was restored");
  await expect(studio.window("restore_backup", { backup: "../project" })).rejects.toMatchObject({ kind: "not_found" });
  await studio.call("update_project", { author: "Still here" });
  await studio.filmmaker("delete_backup", { backup });
  expect(existsSync(join(studio.projectFolder, "backups", `${backup}.db`))).toBe(false);
});

Deno.test("a backup that cannot be made is told of, and costs no edit", async () => {
  await using studio = await startStudio();
  rmSync(join(studio.projectFolder, "backups"), { recursive: true, force: true });
  Deno.writeTextFileSync(join(studio.projectFolder, "backups"), "a file in the folder's place");
  await studio.call("update_project", { author: "Kept" });

  await until(async () => (await studio.call("get_status")).warnings);
  expect(studio.logs).toEqual([expect.stringContaining("The last backup could not be made")]);
  expect((await studio.call("get_project")).author).toBe("Kept");
});

Deno.test("rolling backups thin out with age, and a long rest does not cost the old ones", () => {
  let kept: { kind: "rolling" | "manual"; at: string }[] = [{ kind: "manual", at: "2026-01-01T00:00:00.000Z" }];
  function work(from: string, minutes: number): void {
    for (let minute = 0; minute < minutes; minute++) {
      kept.push({ kind: "rolling", at: new Date(Date.parse(from) + minute * 60_000).toISOString() });
      const outdated = outdatedBackups(kept);
      kept = kept.filter((backup) => !outdated.includes(backup));
    }
  }
  for (let day = 1; day <= 7; day++) work(`2026-03-0${day}T09:00:00Z`, 600);
  work("2026-05-01T09:00:00Z", 5);

  expect(kept.map(({ at }) => at.slice(5, 16))).toEqual([
    "01-01T00:00",
    ...["04", "05", "06", "07"].map((day) => `03-${day}T09:00`),
    ...["12", "13", "14", "15", "16", "17", "18"].map((hour) => `03-07T${hour}:00`),
    ...["10", "20", "30", "40", "50"].map((minute) => `03-07T18:${minute}`),
    ...["00", "02", "03", "04"].map((minute) => `05-01T09:${minute}`),
  ]);
});
