import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { comfyCatalogue as catalogue } from "../../comfy/catalogue.ts";
import { productionScenes } from "../../core/film/script_order.ts";
import { cacheFolder, cacheKey, entryName } from "../../core/export/edit_package/clip_cache.ts";
import { planPackage } from "../../core/export/edit_package/plan.ts";
import { Project } from "../../core/store/project.ts";
import { type Figure, median, percentile, rounded, sample, timed } from "./figure.ts";
import { sceneOf } from "./scene_calls.ts";
import { FEATURE_SCENES, screenplay } from "./screenplay.ts";
import { serveStudio } from "./served_feature.ts";

const READS_A_SECOND = 50;
const QUIET_MS = 2000;
const IMPORTS = 10;
const CLIPS_TO_TRANSCODE = 50;

type Read = (round: number) => Promise<unknown>;

export async function run(): Promise<Figure[]> {
  return [...await duringExport(), ...await duringImport()];
}

async function duringExport(): Promise<Figure[]> {
  await using studio = await serveStudio({ scale: 1 });
  await fillClipCache(studio.projectFolder);
  await studio.call("open_project", { path: studio.projectFolder });
  const read: Read = (round) => studio.call("get_coverage", { scene: `${sceneOf(round, FEATURE_SCENES)}` });
  await studio.call("get_status");
  const quiet = await readsDuring(sleep(QUIET_MS), read);
  const exporting = studio.call("export_edit_package");
  const reads = await readsDuring(exporting, read);
  const { takes, transcoded } = await exporting;
  return figures(`an export of ${takes.toLocaleString("en")} Takes (${transcoded} transcoded)`, reads, quiet);
}

/** An import is over in a moment, so there are several, each into a new Project. */
async function duringImport(): Promise<Figure[]> {
  await using studio = await serveStudio();
  const path = await studio.folder.write("feature.fountain", screenplay(FEATURE_SCENES));
  const read: Read = () => studio.call("get_project");
  await studio.call("create_project", { path: studio.projectFolder });
  const quiet = await readsDuring(sleep(QUIET_MS), read);
  const reads = await sample(IMPORTS, async (round) => {
    await studio.call("create_project", { path: studio.folder.join(`film ${round}`) });
    return await readsDuring(studio.call("import_script", { path }), read);
  });
  return figures(`${IMPORTS} imports of a feature`, reads.flat(), quiet);
}

/** Each read is sent when it is due, whether or not the last was answered, so a stall counts against all that it delays. */
async function readsDuring(work: Promise<unknown>, read: Read): Promise<number[]> {
  let isOver = false;
  const over = work.finally(() => isOver = true);
  const reads: Promise<number>[] = [];
  const started = performance.now();
  while (!isOver) {
    reads.push(timed(() => read(reads.length)));
    await Promise.race([over, sleep(Math.max(0, started + 1000 * reads.length / READS_A_SECOND - performance.now()))]);
  }
  return await Promise.all(reads);
}

function figures(work: string, reads: number[], quiet: number[]): Figure[] {
  return [{
    name: `During ${work}, p95`,
    value: percentile(reads, 95),
    unit: "ms",
    target: { atMost: 50 },
    baseline: `${rounded(percentile(quiet, 95))} ms with nothing else to do`,
  }, {
    name: `During ${work}, the slowest`,
    value: Math.max(...reads),
    unit: "ms",
    target: { atMost: 500 },
    baseline: `${reads.length} reads, median ${rounded(median(reads))} ms`,
  }];
}

/**
 * Leaves the cache as an earlier export would have, but for a few clips. Transcoding thousands would take many minutes,
 * and copying them 45 GB, and the reads that fell in that time would hide those that meet the planning and the timelines.
 * So the cached clips are small stand-ins.
 */
async function fillClipCache(folder: string): Promise<void> {
  const project = Project.open(folder);
  const { film, media } = project;
  const scenes = productionScenes(film);
  const { files } = planPackage(film, media, { scenes, takes: "all", codec: "dnxhr", catalogue, realHost: false });
  await Deno.mkdir(cacheFolder(media), { recursive: true });
  const standIn = join(folder, "stand-in");
  await Deno.writeFile(standIn, new Uint8Array(4096));
  const info = await Deno.stat(standIn);
  for (const key of [...new Set(files.map(cacheKey))].slice(CLIPS_TO_TRANSCODE)) {
    await Deno.link(standIn, join(cacheFolder(media), entryName(key, info)));
  }
  project.close();
}
