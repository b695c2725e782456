import { isPackageCurrent } from "../../export/last_package.ts";
import type { ShotState } from "../../film/progress/cut_progress.ts";
import type { FilmProgress } from "../../film/progress/film_progress.ts";
import type { ShotId } from "../../model/ids.ts";
import type { Project } from "../../store/project.ts";

export type StageName = "script" | "coverage" | "references" | "takes" | "review" | "package";

export interface Stage {
  stage: StageName;
  state: "todo" | "in_progress" | "done" | "blocked";
  done: number;
  total: number;
  /** What `done` and `total` count. */
  unit: string;
  blocked_by?: StageName;
  /** Further counts, none of them zero. */
  detail?: Record<string, number>;
}

export function stages(
  project: Project,
  { scenes, uncoveredScenes, sets, shots }: FilmProgress,
  lost: ReadonlySet<ShotId>,
): Stage[] {
  const kept = shots.filter(({ shot }) => !lost.has(shot.id));
  const count = (...states: ShotState[]): number => kept.filter(({ state }) => states.includes(state)).length;
  const locked = sets.locked.length + sets.changed.length;
  const needed = Object.values(sets).flat().length;
  const noScript = scenes.length === 0 ? "script" : undefined;
  const noShots = shots.length === 0 ? "coverage" : undefined;
  const played = count("rendered", "approved", "stale");
  return [
    stage("script", Number(!noScript), 1, "script", undefined, { scenes: scenes.length }),
    stage("coverage", scenes.length - uncoveredScenes.length, scenes.length, "Scenes covered", noScript, {
      shots: project.film.shots.size,
    }),
    stage("references", locked, needed, "sets locked", noScript, {
      empty: sets.empty.length,
      pending: sets.pending.length,
      unlocked: sets.unlocked.length,
      changed: sets.changed.length,
    }),
    stage(
      "takes",
      count("rendered", "approved"),
      shots.length,
      "Shots in the Cut rendered",
      noShots ?? (locked < needed ? "references" : undefined),
      { missing: count("missing"), waiting: count("waiting"), stale: count("stale"), lost: lost.size },
    ),
    stage("review", count("approved"), shots.length, "circled or pinned", played === 0 ? "takes" : undefined, {
      finals: kept.filter(({ rendition }) => rendition?.kind === "final").length,
      failed_checks: shots.filter(({ failedChecks }) => failedChecks).length,
    }),
    stage("package", Number(isPackageCurrent(project)), 1, "current Edit package", played === 0 ? "takes" : undefined),
  ];
}

/** A stage that has begun is not blocked, whatever came before it. */
function stage(
  name: StageName,
  done: number,
  total: number,
  unit: string,
  blockedBy?: StageName,
  counts: Record<string, number> = {},
): Stage {
  const detail = Object.entries(counts).filter(([, count]) => count > 0);
  const isBlocked = done === 0 && blockedBy !== undefined;
  return {
    stage: name,
    state: isBlocked ? "blocked" : done === total ? "done" : done > 0 ? "in_progress" : "todo",
    done,
    total,
    unit,
    blocked_by: isBlocked ? blockedBy : undefined,
    detail: detail.length > 0 ? Object.fromEntries(detail) : undefined,
  };
}
