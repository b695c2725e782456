import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { planFigures, writtenFrames } from "../../tests/planning/plan_figures.ts";
import { noShared, sharedPath } from "../../tests/support/shared.ts";
import { startStudio } from "../../tests/support/studio.ts";
import { type Figure, median, rounded, timed } from "./figure.ts";
import { FEATURE_SCENES, screenplay } from "./screenplay.ts";

type Measured = ReturnType<typeof planFigures> & {
  name: string;
  milliseconds: number;
  standard: number;
  inCut: number;
};

/** What the default plan costs, on each screenplay in the folder that `SCREENPLAYS` names, or else on one feature. */
export async function run(): Promise<Figure[]> {
  const all: Measured[] = [];
  for (const [name, read] of screenplays()) all.push(await measure(name, await read()));

  const worst = (name: string, of: (each: Measured) => number, unit: string, target: Figure["target"]): Figure => {
    const sorted = all.toSorted((a, b) => of(a) - of(b));
    const found = target && "atLeast" in target ? sorted[0] : sorted.at(-1)!;
    const spread = `the worst of ${all.length}; the median is ${rounded(median(all.map(of)))}`;
    return { name, value: of(found), unit, target, baseline: all.length > 1 ? spread : found.name };
  };
  return [
    worst("Cost of the Cut", ({ ratio }) => ratio, "× the floor", { atMost: 1.5 }),
    worst("Time in wide Shots", ({ wideShare }) => 100 * wideShare, "%", { atMost: 40 }),
    worst("Time between cuts, mean", ({ secondsBetweenCuts }) => secondsBetweenCuts, "s", { atLeast: 3 }),
    worst("Shortest tail handle", ({ leastHandle }) => leastHandle, "frames", { atLeast: 6 }),
    worst("Running time over the script's own", ({ playedOverWritten }) => 100 * playedOverWritten, "%", undefined),
    worst("Planning, through MCP", ({ milliseconds }) => milliseconds, "ms", { atMost: 1000 }),
    worst("Cost of the `standard` style's Cut", ({ inCut }) => inCut, "× the floor", undefined),
    worst("Cost of all the `standard` style's Shots", ({ standard }) => standard, "× the floor", undefined),
  ];
}

function screenplays(): [name: string, read: () => Promise<Uint8Array | string>][] {
  const folder = Deno.env.get("SCREENPLAYS");
  if (!folder && noShared) return [["a synthetic feature.fountain", () => Promise.resolve(screenplay(FEATURE_SCENES))]];
  const paths = folder
    ? readdirSync(folder).sort().map((name) => join(folder, name))
    : [sharedPath("samples", "scripts", "charade.fountain")];
  return paths.map((path) => [basename(path), () => Deno.readFile(path)]);
}

async function measure(name: string, script: Uint8Array | string): Promise<Measured> {
  await using studio = await startStudio();
  await studio.call("import_script", { path: await studio.folder.write(name, script) });
  const { film } = studio.app.studio.requireProduction().project;
  const written = writtenFrames(film);
  const milliseconds = await timed(() => studio.call("plan_coverage"));
  const figures = planFigures(film, written);
  await studio.call("undo");
  const { cost, cost_in_cut = cost } = await studio.call("plan_coverage", { style: "standard", dry_run: true });
  return { ...figures, name, milliseconds, standard: cost.ratio, inCut: cost_in_cut.ratio };
}
