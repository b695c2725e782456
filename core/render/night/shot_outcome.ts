import { isCandidate, isChosen, marksOf, playedRendition, playedTake } from "../../film/takes/played_take.ts";
import { movedSinceRelease } from "../../film/takes/release.ts";
import { takeStatus } from "../../film/takes/take_status.ts";
import { judge, type Judgement } from "../../film/takes/verdict.ts";
import type { Film } from "../../model/film.ts";
import { compareIds, type ShiftId } from "../../model/ids.ts";
import type { Job } from "../../model/job.ts";
import { memoized } from "../../model/memo.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { needsRender } from "../queue/rules/job_facts.ts";
import { type FailedTake, type Futility, futility } from "./futile.ts";
import { renderJobs, takesByShot } from "./shift_takes.ts";

/** One of a shift's Takes that has been rendered. */
export interface Try extends Judgement {
  readonly take: Take;
  readonly isNg: boolean;
}

type Standing =
  | { readonly state: "good"; readonly good: Try }
  /** Someone has circled or pinned one of its Takes, or given the Shot another, so the shift leaves it be. */
  | { readonly state: "chosen" | "replaced" }
  | { readonly state: "rendering" | "checking" }
  /** Another seed may help. Whether it gets one is for the budget to say. */
  | { readonly state: "wanting" }
  | { readonly state: "futile"; readonly futility: Futility }
  | { readonly state: "exhausted" | "changed" | "render_failed" | "cancelled" | "purged" };

/** Where one Shot of a shift stands. */
export type ShotOutcome = Standing & {
  readonly shot: Shot;
  readonly tries: readonly Try[];
  /** The shift's newest Take of it, and that Take's newest render. */
  readonly last: Take;
  readonly job: Job;
};

/** In the order that they were given. Shots that have left the film are left out. */
export function shotOutcomes(film: Film, shift: ShiftId): ShotOutcome[] {
  return [...takesByShot(film, shift).values()].flatMap(([first]) => outcomeFrom(film, first.id) ?? []);
}

const outcomeFrom = memoized((film, firstId: Take["id"]): ShotOutcome | undefined => {
  const { shot_id, shift_id } = film.takes.require(firstId);
  const shot = film.shots.get(shot_id);
  if (!shot || film.scenes.get(shot.scene_id)?.omitted) return undefined;
  const takes = film.takes.by("shot_id", shot_id).filter((take) => take.shift_id === shift_id);
  const tries = takes.flatMap((take): Try[] => {
    const rendition = playedRendition(film, take);
    return rendition ? [{ take, isNg: Boolean(marksOf(film, take).ng), ...judge(film, rendition) }] : [];
  });
  const last = takes.at(-1)!;
  const known = { shot, tries, last, job: renderJobs(film, last).at(-1)! };
  return { ...known, ...standing(film, known, film.night_shifts.require(shift_id!).until_good) };
});

function standing(film: Film, { shot, tries, last, job }: Omit<ShotOutcome, "state">, most: number): Standing {
  const good = tries.findLast(({ verdict, isNg }) => verdict === "good" && !isNg);
  if (good) return { state: "good", good };
  const played = playedTake(film, shot);
  if (played && isChosen(film, played) && played.shift_id === last.shift_id) return { state: "chosen" };
  if (film.takes.by("shot_id", shot.id).some((other) => isInPlaceOf(film, other, last))) return { state: "replaced" };

  if (needsRender(job)) return { state: "rendering" };
  if (tries.some(({ verdict, isNg }) => verdict === "checking" && !isNg)) return { state: "checking" };
  if (job.state === "failed") return { state: "render_failed" };
  if (job.state === "cancelled") return { state: "cancelled" };
  if (tries.at(-1)?.take !== last) return { state: "purged" };
  if (movedSinceRelease(film, job, last).length > 0) return { state: "changed" };
  const [before, latest] = tries.slice(-2).map(({ take, failed }): FailedTake => (
    { take, findings: failed, soundless: playedRendition(film, take)!.soundless }
  ));
  const why = latest && futility(before, latest);
  if (why) return { state: "futile", futility: why };
  return { state: (last.retake ?? 0) + 1 >= most ? "exhausted" : "wanting" };
}

function isInPlaceOf(film: Film, other: Take, last: Take): boolean {
  return compareIds(other.id, last.id) > 0 && isCandidate(film, other) &&
    !["failed", "cancelled"].includes(takeStatus(film, other));
}
