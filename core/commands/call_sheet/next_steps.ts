import { isPackageCurrent } from "../../export/last_package.ts";
import type { ShotState } from "../../film/progress/cut_progress.ts";
import type { FilmProgress } from "../../film/progress/film_progress.ts";
import { scenesDrawingOn } from "../../film/progress/reference_progress.ts";
import type { ReferenceSetId, ShotId } from "../../model/ids.ts";
import type { Job } from "../../model/job.ts";
import type { Shot } from "../../model/shot.ts";
import { openFailures, type Venue } from "../../render/orders/stuck_work.ts";
import type { Context } from "../command.ts";
import { orderingOf } from "../rendering/chosen_takes.ts";
import { lostSteps } from "./lost_steps.ts";
import { type NextStep, step, type Steps } from "./next_step.ts";
import { failureSteps, queueSteps } from "./queue_steps.ts";
import { recastSteps } from "./recast_steps.ts";
import { referenceSteps } from "./reference_steps.ts";
import { steps } from "./step_notices.ts";
import { tableReadSteps } from "./table_read_steps.ts";
import { takeSteps } from "./take_steps.ts";

/** Past this many Shots an export outlasts a client's patience, so it is offered as a Job. */
const LONG_EXPORT_SHOTS = 80;

/** A Shot that plays a Take is in one of these states only if that Take is stale. */
const OUTDATED: readonly ShotState[] = ["missing", "waiting", "stale"];

/**
 * Each stage is offered only once those before it are done, so no step spends GPU time that a later one would undo.
 * Work that has failed or is held keeps back only what is made from it.
 */
export function nextSteps(context: Context, progress: FilmProgress, lost: ReadonlySet<ShotId>): Steps {
  const { film, project, queue, studio } = context;
  const writing = writingStep(context, progress);
  if (writing) return { next: [writing], blocked: [] };

  const ordering = orderingOf(context);
  const venue: Venue = studio.hosts.length === 0 ? undefined : studio.hasRealHost ? "real" : "rehearsal";
  const failures = openFailures(ordering, venue);
  const failed = failureSteps(film, failures);
  const queued = queueSteps(ordering, queue.moment(), venue);
  const givenUp = failures.givenUp.map(({ job }) => job);
  const reads = tableReadSteps(context);
  const mending = [...reads.next, ...queued.next, ...failed.next];
  const blocked = [...reads.blocked, ...failed.blocked, ...queued.blocked];

  // A set with one picture that cannot be made is locked with the others.
  const troubled = new Set([
    ...setsOf([...failures.worthRetry, ...queued.stuck]),
    ...setsOf(givenUp).intersection(new Set(progress.sets.empty.map(({ id }) => id))),
  ]);
  const references = referenceSteps(film, progress, troubled);
  const isDrawing = queued.waiting.length > 0 && progress.sets.pending.some(({ id }) => !troubled.has(id));
  if (references.length > 0 || isDrawing) return { next: [...mending, ...references, ...queued.waiting], blocked };

  const scenes = scenesDrawingOn(film, new Set([...troubled, ...progress.sets.pending.map(({ id }) => id)]));
  const failedShots = shotsOf([...failures.worthRetry, ...givenUp]);
  const notReady = (shot: Shot): boolean =>
    scenes.has(shot.scene_id) || reads.unready.has(shot.scene_id) || failedShots.has(shot.id);
  const takes = takeSteps(ordering, progress.shots, notReady, queued.unpictured);
  // A lost Take that a new one is about to displace is not worth a render.
  const isOrdering = takes.next.length + queued.waiting.length > 0;
  const lostTakes = progress.shots
    .filter(({ shot, state }) =>
      lost.has(shot.id) && !failedShots.has(shot.id) && !(isOrdering && OUTDATED.includes(state))
    )
    .map(({ take }) => take!);

  const stale = progress.shots.flatMap(({ take, awaitsReroll }) => awaitsReroll ? [take!] : []);
  const recast = recastSteps(film, [...stale, ...queued.unpictured]);
  const next = [...mending, ...recast.next, ...takes.next, ...lostSteps(ordering, lostTakes, venue), ...queued.waiting];
  if (next.length === 0 && lost.size === 0 && !isPackageCurrent(project)) next.push(exportStep(progress));
  return { next, blocked: [...recast.blocked, ...blocked, ...takes.blocked] };
}

function writingStep({ film }: Context, { scenes, uncoveredScenes }: FilmProgress): NextStep | undefined {
  if (film.scenes.size === 0) return step("import_script", {}, steps.no_script(), ["path"]);
  if (scenes.length === 0) return step("get_script", {}, steps.all_omitted());
  return uncoveredScenes.length > 0
    ? step("plan_coverage", {}, steps.uncovered_scenes(uncoveredScenes.length))
    : undefined;
}

function exportStep({ shots }: FilmProgress): NextStep {
  const gaps = shots.filter(({ take }) => !take).length;
  const stale = shots.filter(({ take, state }) => take && OUTDATED.includes(state)).length;
  const args = shots.length > LONG_EXPORT_SHOTS ? { wait: false } : {};
  return step("export_edit_package", args, steps.ready_to_export({ gaps, stale }));
}

function setsOf(jobs: readonly Job[]): Set<ReferenceSetId> {
  return new Set(jobs.flatMap(({ work }) => work.kind === "reference_version" ? [work.set] : []));
}

/** A promotion that has failed leaves its Shot a draft, so it keeps nothing back. */
function shotsOf(jobs: readonly Job[]): Set<ShotId> {
  return new Set(
    jobs.flatMap(({ work }) => "shot" in work && (work.kind !== "promotion" || work.rebuild) ? [work.shot] : []),
  );
}
