import type { Film } from "../../model/film.ts";
import type { SceneId } from "../../model/ids.ts";
import type { Job, TableReadWork } from "../../model/job.ts";
import type { Scene } from "../../model/scene.ts";
import type { Take } from "../../model/take.ts";
import { shotLines } from "../script_order.ts";
import { isHidden, marksOf } from "../takes/played_take.ts";
import { isStale } from "../takes/stale.ts";
import { castOf } from "./casting.ts";
import { isTableRead, type Reading, readingOf } from "./reading.ts";

export type ReadingJob = Job & { readonly work: TableReadWork };

/** Names what a Scene's Performance holds, so that leave to replace it does not reach one that is imported later. */
export function recordingsKey(film: Film, sceneId: SceneId): string | undefined {
  return film.performances.get(sceneId)?.recordings.map(({ file }) => file.sha256).join();
}

/** What there is to speak in a Scene. Undefined if it has a real recording, other than the one that it `replaces`. */
export function readingFor(film: Film, scene: Scene, replaces?: string): Reading | undefined {
  const old = film.performances.get(scene.id);
  const afresh = old !== undefined && replaces === recordingsKey(film, scene.id);
  if (old && !afresh && !isTableRead(old)) return undefined;
  const cast = castOf(film);
  return readingOf(film, scene, (id) => cast.get(id), afresh);
}

export function readingJobs(film: Film, ...states: Job["state"][]): ReadingJob[] {
  return states.flatMap((state) => film.jobs.by("state", state))
    .filter((job): job is ReadingJob => job.work.kind === "table_read" && !job.dismissed);
}

export function scenesOf(jobs: readonly ReadingJob[]): Set<SceneId> {
  return new Set(jobs.flatMap(({ work }) => work.scenes.map(({ id }) => id)));
}

/** The fresh Takes that hold a Line which is about to be spoken. */
export function takesOutdatedBy(film: Film, scene: Scene, { turns }: Reading): Take[] {
  const old = film.performances.get(scene.id);
  if (isTableRead(old) && !old!.enabled) return [];
  const spoken = new Set(turns.flat(2).map(({ line }) => line.id));
  return film.takes.by("scene_id", scene.id).filter((take) =>
    !take.imported && !isHidden(film, take) && !marksOf(film, take).ng && !isStale(film, take) &&
    shotLines(film, film.shots.require(take.shot_id)).some(({ id }) => spoken.has(id))
  );
}
