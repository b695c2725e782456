import { expect } from "expect";
import { startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { until } from "../support/faults.ts";
import { useTinyCanvas } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startProcess } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";

/** Fewer than 20 would leave no room for the one Shot in 64 that is spoiled three times. */
const SHOTS = Math.max(20, Math.min(100, Number(Deno.env.get("SOAK_ROUNDS") ?? 100)));

Deno.test(`a night of ${SHOTS} Shots, with one Take in four spoiled and a kill in the middle, leaves them good`, async () => {
  await using folder = await tempFolder();
  await using host = await startRehearsalHost({ readyMade: true, spoil: 4 });
  const flags = ["--comfy", host.url, "--read-root", folder.path, "--write-root", folder.path];
  const rendered = (): string[] => host.jobs.filter(({ startedAt }) => startedAt).map(({ title }) => title);
  const project = folder.join("film");
  {
    await using studio = await startProcess(folder.join("config"), flags);
    await studio.call("create_project", { path: project });
    await useTinyCanvas(studio);
    const script = Array.from({ length: SHOTS }, (_, index) => `EXT. FIELD ${index} - DAY\n\nWind blows.\n`).join("\n");
    await studio.call("import_script", { path: await folder.write("film.fountain", script) });
    await studio.call("plan_coverage");
    expect(await studio.call("queue_take", { in_cut: true, until_good: 3 })).toMatchObject({ queued: SHOTS });
    await until(() => rendered().length >= SHOTS * 0.6, 600_000);
  }

  await using studio = await startProcess(folder.join("config"), [...flags, "--project", project]);
  while ((await studio.call("wait_for_jobs", { timeout_seconds: 30 })).outcome === "timeout");
  const { report } = await studio.call("get_night_report");
  console.log(report.summary);
  expect(report).toMatchObject({ state: "ended", shots: SHOTS, renders: rendered().length });
  expect(report.good).toBeGreaterThanOrEqual(SHOTS * 0.95);
  expect(rendered().length).toBeLessThanOrEqual(SHOTS * 1.4);
  expect(new Set(rendered()).size).toBe(rendered().length);
  expect(rendered().slice(0, SHOTS).filter((slate) => !slate.endsWith("-1"))).toEqual([]);

  // The host's own count says which Takes were spoiled, so the checks are not taken at their word.
  const spoiled = new Set(rendered().filter((_, index) => (index + 1) % 4 === 0));
  const playing: string[] = [];
  for (let scene = 1; scene <= SHOTS; scene++) {
    const { takes } = await studio.call("get_takes", { scene: String(scene) });
    expect(takes.slice(0, -1).filter(({ label }: Json) => !spoiled.has(label))).toEqual([]);
    playing.push(takes.find(({ played }: Json) => played).label);
  }
  expect(playing.filter((slate) => !spoiled.has(slate))).toHaveLength(report.good);
});
