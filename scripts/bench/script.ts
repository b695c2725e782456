import { startStudio } from "../../tests/support/studio.ts";
import { type Figure, percentile, timed } from "./figure.ts";
import { FEATURE_SCENES, screenplay } from "./screenplay.ts";

/** Imports into a new Project with coverage planned in between, over MCP, and gives the milliseconds of each import. */
async function importThenRevise(scenes: number): Promise<{ first: number; revision: number }> {
  await using studio = await startStudio();
  const path = await studio.folder.write("first.fountain", screenplay(scenes));
  const first = await timed(() => studio.call("import_script", { path }));
  await studio.call("plan_coverage");
  const revised = await studio.folder.write("revised.fountain", screenplay(scenes, { revised: true }));
  return { first, revision: await timed(() => studio.call("import_script", { path: revised })) };
}

export async function run(): Promise<Figure[]> {
  const features = [];
  for (let round = 0; round < 3; round++) features.push(await importThenRevise(FEATURE_SCENES));
  const feature = percentile(features.map(({ first }) => first), 50);
  const tenfold = await importThenRevise(FEATURE_SCENES * 10);
  return [
    { name: "Import a feature (200 Scenes)", value: feature, unit: "ms", target: { atMost: 500 } },
    {
      name: "Import a script ten times as long",
      value: tenfold.first / feature,
      unit: "× a feature",
      target: { atMost: 12 },
      baseline: `${Math.round(tenfold.first)} ms against ${Math.round(feature)} ms`,
    },
    {
      name: "Re-import a covered feature with 5% of Lines changed",
      value: percentile(features.map(({ revision }) => revision), 50),
      unit: "ms",
      target: { atMost: 1000 },
      baseline: `${Math.round(tenfold.revision)} ms at ten times the length`,
    },
  ];
}
