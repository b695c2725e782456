import type { Film } from "../../model/film.ts";
import { memoized } from "../../model/memo.ts";
import type { NightShift } from "../../model/night_shift.ts";
import type { Shot } from "../../model/shot.ts";
import { HOUR } from "./budget.ts";
import { type Entry, isUnreached } from "./needs.ts";
import { shotOutcomes } from "./shot_outcome.ts";

/** The shifts that one morning report is about. */
export interface Night {
  readonly shifts: readonly NightShift[];
  /** One for each Shot, from the last shift that had it. */
  readonly entries: readonly Entry[];
}

/** A small order given over breakfast must not hide the night's report, and the next night's must not repeat it. */
const SAME_NIGHT = 12 * HOUR;

export const lastNight: (film: Film) => Night | undefined = memoized((film) => {
  const all = film.night_shifts.all();
  if (all.length === 0) return undefined;
  const since = Date.parse(all.at(-1)!.ordered_at) - SAME_NIGHT;
  const shifts = all.filter(({ ended_at }) => !ended_at || Date.parse(ended_at) >= since);
  const entries = shifts.flatMap((shift) => shotOutcomes(film, shift.id).map((outcome) => ({ shift, outcome })));
  return { shifts, entries: [...new Map(entries.map((entry) => [entry.outcome.shot.id, entry])).values()] };
});

/** The Shots that a budget left with no Take. Ordering them as a matter of course would defeat it. */
export function unreachedShots(film: Film): Shot[] {
  return lastNight(film)?.entries.filter(isUnreached).map(({ outcome }) => outcome.shot) ?? [];
}
