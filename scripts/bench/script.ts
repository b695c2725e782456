import type { Styled } from "../../tests/script/formats.ts";
import { asPdf, printed } from "../../tests/script/printing.ts";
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

const PDF_PAGES = 120;

/** The first PDF that a studio meets, so that the time includes loading the library. */
async function importPdf(): Promise<number> {
  const script = screenplay(FEATURE_SCENES).split("\n\n").flatMap((paragraph): Styled[] => {
    const [first, words] = paragraph.split("\n");
    return words
      ? [["Character", first], ["Dialogue", words]]
      : [[first.startsWith("INT.") ? "Scene Heading" : "Action", first]];
  });
  await using studio = await startStudio();
  const path = await studio.folder.write("feature.pdf", asPdf(printed(script, { shooting: true }).slice(0, PDF_PAGES)));
  return await timed(() => studio.call("import_script", { path }));
}

export async function run(): Promise<Figure[]> {
  const pdf = await importPdf();
  const features = [];
  for (let round = 0; round < 3; round++) features.push(await importThenRevise(FEATURE_SCENES));
  const feature = percentile(features.map(({ first }) => first), 50);
  const tenfold = await importThenRevise(FEATURE_SCENES * 10);
  return [
    { name: "Import a feature (200 Scenes)", value: feature, unit: "ms", target: { atMost: 500 } },
    { name: `Import a PDF of ${PDF_PAGES} pages`, value: pdf, unit: "ms", target: { atMost: 3000 } },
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
