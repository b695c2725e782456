import { resolve } from "node:path";
import { comfyCatalogue as catalogue } from "../../comfy/catalogue.ts";
import { shotTiming } from "../../core/film/performance/mod.ts";
import { projectProfile } from "../../core/film/profiles/project_profile.ts";
import { referenceProgress } from "../../core/film/progress/reference_progress.ts";
import { changeMarks, markTake } from "../../core/film/takes/mark_take.ts";
import type { Rendition } from "../../core/model/rendition.ts";
import type { Shot } from "../../core/model/shot.ts";
import type { Transaction } from "../../core/model/transaction.ts";
import { freezeShot } from "../../core/render/inputs/freeze.ts";
import { keepInputs } from "../../core/render/inputs/kept_inputs.ts";
import { addTake } from "../../core/render/orders/add_takes.ts";
import { randomSeed, type TakePlan } from "../../core/render/orders/new_take.ts";
import { endJob } from "../../core/render/queue/job_changes.ts";
import type { Project } from "../../core/store/project.ts";
import { textCard } from "../../media/image/mod.ts";
import { type Crew, planFilm, renderTakes } from "../../tests/support/films.ts";
import { startStudio } from "../../tests/support/studio.ts";
import { FEATURE_SCENES, screenplay } from "./screenplay.ts";

const FEATURE_TAKES = 10_000;
const SHOTS_A_COMMIT = 500;

export interface FeatureSize {
  scenes: number;
  shots: number;
  takes: number;
}

/**
 * Makes a rendered and reviewed feature in an empty folder, or with `scale` a multiple of one. Its records come from
 * the real rules. Only one Take is really rendered: every Rendition shares that one's small files.
 */
export async function buildFeature(folder: string, { scale = 1 } = {}): Promise<FeatureSize> {
  await using studio = await startStudio({ project: false });
  await studio.filmmaker("create_project", { path: folder, title: "A Long Crossing" });
  const { project } = studio.app.studio.requireProduction();
  const { film } = project;
  await planFilm(studio, screenplay(FEATURE_SCENES * scale));
  await lockReferences(studio, project);

  const shots = film.shots.all();
  const frames = (shot: Shot): number => shotTiming(film, shot).frames;
  await renderTakes(studio, { shots: [shots.reduce((a, b) => frames(b) > frames(a) ? b : a).id] });
  const [rendered] = film.renditions.all();
  for (let from = 0; from < shots.length; from += SHOTS_A_COMMIT) {
    const some = shots.slice(from, from + SHOTS_A_COMMIT);
    const takesByThen = Math.round(FEATURE_TAKES * scale * (from + some.length) / shots.length);
    await shoot(project, some, takesByThen - film.takes.size, rendered);
    project.edit({ author: "filmmaker" }, (tx) => review(tx, some));
  }
  return { scenes: film.scenes.size, shots: film.shots.size, takes: film.takes.size };
}

async function lockReferences({ call, folder }: Crew, { film }: Project): Promise<void> {
  const { bytes } = await textCard({ width: 256, height: 256, text: "Reference", format: "png" });
  let source: object = { path: await folder.write("reference.png", bytes) };
  for (const { id, tiles } of referenceProgress(film, false).empty) {
    for (const { name } of tiles.slice(0, 2)) {
      const { source_sheet } = await call("import_tile_image", { owner: id, tile: name, ...source });
      source = { source_sheet };
    }
  }
  await call("lock_reference_set", { all: true });
}

/** Spreads `count` finished Takes over the Shots, as the queue would leave them. */
async function shoot(project: Project, shots: readonly Shot[], count: number, rendered: Rendition): Promise<void> {
  const profile = projectProfile(project.film, catalogue);
  const frozen = shots.map((shot) => freezeShot(project.film, shot, { profile, catalogue }));
  const plans = Array.from({ length: count }, (_, index): TakePlan => (
    { ...frozen[Math.floor(index * shots.length / count)], kind: "draft", seed: randomSeed() }
  ));
  const inputs = await keepInputs(project.media, new Set(plans.map((plan) => plan.frozen)), project.closed);
  project.record((tx) => {
    for (const plan of plans) {
      const { take, job } = addTake(tx, plan, inputs.get(plan.frozen)!, { realHost: false });
      const rendition = tx.put("renditions", { ...rendered, id: tx.newId("rendition"), take_id: take.id });
      endJob(tx, job.id, "finished", { result: rendition.id, started_at: job.queued_at });
    }
  });
}

/** Each Shot's first Take is NG. Two Shots in three have a circled one, and one in five a note. */
function review(tx: Transaction, shots: readonly Shot[]): void {
  shots.forEach((shot, index) => {
    const [first, second] = tx.film.takes.by("shot_id", shot.id);
    markTake(tx, first, { ng: true });
    if (index % 3 > 0) markTake(tx, second, { circled: true });
    if (index % 5 > 0) return;
    const note = { id: tx.newId("note"), text: "A little late on the turn.", frame: 20, author: "filmmaker" } as const;
    changeMarks(tx, second, { notes: [note] });
  });
  tx.label(`Review ${shots.length} Shots`);
}

if (import.meta.main) {
  const [folder, scale = "1"] = Deno.args;
  if (!folder) throw new Error("Give an empty folder for the Project, and optionally a scale such as 10 or 0.1.");
  console.log(JSON.stringify(await buildFeature(resolve(folder), { scale: Number(scale) })));
}
