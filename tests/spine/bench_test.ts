import { expect } from "expect";
import { buildFeature } from "../../scripts/bench/feature.ts";
import { isMissed } from "../../scripts/bench/figure_table.ts";
import { circling, SCENE_READS } from "../../scripts/bench/scene_calls.ts";
import { LEAD } from "../../scripts/bench/screenplay.ts";
import { lockFace } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";

Deno.test("the benchmarks' film is rendered and current, and their calls do real work in it", async () => {
  await using studio = await startStudio({ project: false });
  expect(await buildFeature(studio.projectFolder, { scale: 0.01 })).toMatchObject({ scenes: 2, takes: 100 });
  await studio.call("open_project", { path: studio.projectFolder });

  expect((await studio.call("get_status")).next).toMatchObject([{ tool: "export_edit_package" }]);
  for (const [tool, argumentsFor] of Object.entries(SCENE_READS)) await studio.call(tool, argumentsFor(2));
  const mark = circling();
  for (const undo_label of ["Circle 2A-4", "Uncircle 2A-4"]) {
    expect(await studio.call("mark_takes", mark(2))).toMatchObject({ undo_label });
  }

  expect((await studio.call("get_takes", { stale: true })).total).toBe(0);
  await lockFace(studio, LEAD);
  for (const scene of ["1", "2"]) {
    expect((await studio.call("get_takes", { scene, stale: true })).total).toBeGreaterThan(0);
  }
});

Deno.test("a figure misses a target on the wrong side of it, or when nothing was measured", () => {
  const figure = { name: "Time", unit: "ms" };
  expect([4, 5, 6, NaN].map((value) => isMissed({ ...figure, value, target: { atMost: 5 } })))
    .toEqual([false, false, true, true]);
  expect([4, 5, 6].map((value) => isMissed({ ...figure, value, target: { atLeast: 5 } }))).toEqual([
    true,
    false,
    false,
  ]);
});
