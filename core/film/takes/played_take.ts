import type { Film } from "../../model/film.ts";
import type { ShotId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import type { TakeMarks } from "../../model/take_marks.ts";
import { judge } from "./verdict.ts";

export { takeLineMarks } from "./line_marks.ts";

export function marksOf(film: Film, take: Take): TakeMarks {
  return film.take_marks.get(take.id) ?? { id: take.id };
}

/** Somebody has picked it by hand, with a circle or a pin. */
export function isChosen(film: Film, take: Take): boolean {
  const { circled, pinned } = marksOf(film, take);
  return Boolean(circled || pinned);
}

/** A Take is hidden while its Shot is deleted or undone, or its import is undone. */
export function isHidden(film: Film, take: Take): boolean {
  return !film.shots.get(take.shot_id) || isImportUndone(film, take);
}

export function isImportUndone(film: Film, take: Take): boolean {
  return take.imported !== undefined && !marksOf(film, take).admitted;
}

/** A Shot's Takes, oldest first, less those whose import is undone. */
export function shotTakes(film: Film, shotId: ShotId): Take[] {
  return film.takes.by("shot_id", shotId).filter((take) => !isImportUndone(film, take));
}

/** Whether its Shot could play it: it is not NG, and not a guide that nobody has chosen. */
export function isCandidate(film: Film, take: Take): boolean {
  const { ng, circled, pinned } = marksOf(film, take);
  return !ng && !isImportUndone(film, take) && Boolean(!take.imported?.guide || circled || pinned);
}

/** The Rendition a Take plays: a final before a draft. */
export function playedRendition(film: Film, take: Take): Rendition | undefined {
  const renditions = film.renditions.by("take_id", take.id);
  return renditions.findLast((rendition) => rendition.kind === "final") ?? renditions.at(-1);
}

/** A Shot's Takes that have a Rendition, oldest first. */
export function finishedTakes(film: Film, shot: Pick<Shot, "id">): Take[] {
  return shotTakes(film, shot.id).filter((take) => playedRendition(film, take));
}

/** The Take a Shot plays: the pinned one, else the newest circled, else the newest good one that is not NG. */
export function playedTake(film: Film, shot: Shot): Take | undefined {
  return playedInShot(film, shot.id);
}

const playedInShot = memoized((film, id: ShotId) => {
  const usable = finishedTakes(film, { id }).filter((take) => isCandidate(film, take));
  return usable.find((take) => marksOf(film, take).pinned) ??
    usable.findLast((take) => marksOf(film, take).circled) ??
    newestGood(film, usable);
});

/**
 * The newest Take, unless it has failed a check and an older one is good. That one must be of the Shot as it is in the
 * newest: old words are worse than a flaw, and so is a stand-in.
 */
function newestGood(film: Film, takes: readonly Take[]): Take | undefined {
  const newest = takes.at(-1);
  if (!newest?.gives_way || takes.length === 1 || !hasFailed(film, newest)) return newest;
  const isStandIn = (take: Take): boolean => playedRendition(film, take)!.rehearsal ?? false;
  const isAlike = (take: Take): boolean =>
    (take.imported !== undefined || take.fingerprints === newest.fingerprints) &&
    (!isStandIn(take) || isStandIn(newest));
  return takes.findLast((take) => isAlike(take) && !hasFailed(film, take)) ?? newest;
}

export function hasFailed(film: Film, take: Take): boolean {
  const rendition = playedRendition(film, take);
  return rendition !== undefined && judge(film, rendition).verdict === "failed";
}
