import { startStudio } from "../../tests/support/studio.ts";
import { type Figure, percentile, timed } from "./figure.ts";

const FEATURE_SCENES = 200;
const PARAGRAPHS_A_SCENE = 12;
const WORDS = ("the a and to of you it we never always door river money night letter brother train window wait run " +
  "knows left said took cold late again here nothing someone tomorrow").split(" ");

/** A screenplay of made-up speeches. With `revised`, every twentieth paragraph has another ending. */
function screenplay(scenes: number, { revised = false } = {}): string {
  let state = 1;
  const random = (below: number): number => (state = state * 48_271 % 2_147_483_647) % below;
  const sentence = (): string =>
    `So ${Array.from({ length: 3 + random(9) }, () => WORDS[random(WORDS.length)]).join(" ")}.`;
  const blocks: string[] = [];
  for (let index = 0; index < scenes * PARAGRAPHS_A_SCENE; index++) {
    if (index % PARAGRAPHS_A_SCENE === 0) {
      blocks.push(`INT. PLACE ${random(scenes / 2)} - ${random(2) ? "DAY" : "NIGHT"}`);
    }
    const cue = index % 3 === 0 ? "" : `PLAYER ${random(scenes / 5)}\n`;
    const text = Array.from({ length: random(20) === 0 ? 8 : 1 + random(2) }, sentence).join(" ");
    blocks.push(cue + text + (revised && index % 20 === 0 ? " Or not." : ""));
  }
  return blocks.join("\n\n");
}

/** Imports into a new Project with coverage planned in between, over MCP, and gives the milliseconds of each import. */
async function importThenRevise(scenes: number): Promise<{ first: number; revision: number }> {
  await using studio = await startStudio();
  const path = await studio.folder.write("first.fountain", screenplay(scenes));
  const first = await timed(() => studio.call("import_script", { path }));
  await studio.call("plan_coverage");
  const revised = await studio.folder.write("revised.fountain", screenplay(scenes, { revised: true }));
  return { first, revision: await timed(() => studio.call("import_script", { path: revised })) };
}

/** The milliseconds of each read that a client makes, one after another, while a feature is imported. */
async function readsDuringImport(): Promise<number[]> {
  await using studio = await startStudio();
  const path = await studio.folder.write("feature.fountain", screenplay(FEATURE_SCENES));
  let finished = false;
  const importing = studio.call("import_script", { path }).finally(() => finished = true);
  const reads: number[] = [];
  while (!finished) reads.push(await timed(() => studio.call("get_project")));
  await importing;
  return reads;
}

export async function run(): Promise<Figure[]> {
  const features = [];
  for (let round = 0; round < 3; round++) features.push(await importThenRevise(FEATURE_SCENES));
  const feature = percentile(features.map(({ first }) => first), 50);
  const tenfold = await importThenRevise(FEATURE_SCENES * 10);
  const reads = await readsDuringImport();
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
    {
      name: "Slowest read during a feature's import",
      value: Math.max(...reads),
      unit: "ms",
      target: { atMost: 500 },
      baseline: `${reads.length} reads, median ${Math.round(percentile(reads, 50))} ms`,
    },
  ];
}
