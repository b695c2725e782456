import type { Film } from "../../model/film.ts";
import type { Aspect } from "../../model/finding.ts";
import type { SceneId, ShotId, TakeId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { assignments, isChosenForALine, isPassedOver, shotsInCut } from "../cut/mod.ts";
import { marksOf, playedRendition, playedTake } from "../takes/played_take.ts";
import { isStale } from "../takes/stale.ts";
import { finishedReroll, hasUsableTake, isRerolled, pendingJobs } from "../takes/take_status.ts";
import { hasDoubts, judge } from "../takes/verdict.ts";

export interface SceneCoverage {
  readonly uncoveredLines: number;
  /** The Shots that the Cut plays. */
  readonly shots: readonly Shot[];
}

/** `stale` plays a Take that no longer matches its Shot; `approved` plays a circled or pinned one. */
export type ShotState = "missing" | "waiting" | "stale" | "rendered" | "approved";

export interface ShotProgress {
  readonly shot: Shot;
  readonly state: ShotState;
  /** The Take it plays, and that Take's video. */
  readonly take?: Take;
  readonly rendition?: Rendition;
  readonly failedChecks: boolean;
  readonly hasDoubts: boolean;
  /** What its Take has not been examined for. A stand-in is not worth it. */
  readonly notRun: readonly Aspect[];
  /** Its Take is stale and nobody has queued another in its place. */
  readonly awaitsReroll: boolean;
  /** The re-roll that its stale Take, being circled or pinned, keeps out of the Cut. */
  readonly passedOver?: Take;
}

export const sceneCoverage: (film: Film, sceneId: SceneId) => SceneCoverage = memoized((film, sceneId: SceneId) => {
  const scene = film.scenes.require(sceneId);
  return {
    uncoveredLines: assignments(film, scene).filter(({ shot }) => !shot).length,
    shots: [...shotsInCut(film, scene)].map((id) => film.shots.require(id)),
  };
});

/** Whether the Cut plays this Take. */
export function isInCut(film: Film, take: Take): boolean {
  const shot = film.shots.get(take.shot_id);
  if (!shot) return false;
  return isChosenForALine(film, take) || (playedTake(film, shot) === take &&
    sceneCoverage(film, shot.scene_id).shots.includes(shot) && !isPassedOver(film, take));
}

export function shotProgress(film: Film, shot: Shot, realHost: boolean): ShotProgress {
  const current = (realHost ? unlessStaleForRealHost : unlessStaleInRehearsal)(film, shot.id);
  const { take, state } = current;
  if (!take || state === "missing" || !isStale(film, take, { realHost })) return current;
  return { ...current, ...whenStale(film, take.id) };
}

// Staleness is kept out of these, so that they outlive a lock which touches every Shot.
const [unlessStaleForRealHost, unlessStaleInRehearsal] = [true, false].map((realHost) =>
  memoized((film, shotId: ShotId): ShotProgress => {
    const shot = film.shots.require(shotId);
    const take = playedTake(film, shot);
    const rendition = take && playedRendition(film, take);
    const judged = rendition && judge(film, rendition);
    return {
      shot,
      state: hasUsableTake(film, shot, "draft", realHost) ? stateOf(film, take) : "missing",
      take,
      rendition,
      failedChecks: judged?.verdict === "failed",
      hasDoubts: hasDoubts(film, rendition),
      notRun: !rendition?.rehearsal && judged?.notRun || [],
      awaitsReroll: false,
    };
  })
);

const whenStale = memoized((film, takeId: TakeId): Pick<ShotProgress, "state" | "awaitsReroll" | "passedOver"> => {
  const take = film.takes.require(takeId);
  const isBeingMadeAgain = film.takes.by("shot_id", take.shot_id).some(({ id }) => pendingJobs(film, id).length > 0);
  if (isBeingMadeAgain) return { state: "waiting", awaitsReroll: false };
  return { state: "stale", awaitsReroll: !isRerolled(film, take), passedOver: finishedReroll(film, take) };
});

function stateOf(film: Film, played: Take | undefined): ShotState {
  if (!played) return "waiting";
  const { circled, pinned } = marksOf(film, played);
  return circled || pinned ? "approved" : "rendered";
}
