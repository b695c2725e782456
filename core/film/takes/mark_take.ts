import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { TakeMarks } from "../../model/take_marks.ts";
import type { Transaction } from "../../model/transaction.ts";
import { marksOf, playedRendition } from "./played_take.ts";
import { reviewNotices } from "./review_notices.ts";
import { acceptedStale, type StaleOptions, staleReasons } from "./stale.ts";
import { takeStatus } from "./take_status.ts";

export type Verdict = Pick<TakeMarks, "circled" | "pinned" | "ng">;

/** Gives several Takes one verdict. Returns the Takes that lost their pins to them. */
export function giveVerdict(tx: Transaction, takes: readonly Take[], verdict: Verdict): Take[] {
  const rivals = Map.groupBy(takes, (take) => take.shot_id).values().find((ofShot) => ofShot.length > 1);
  if (verdict.pinned && rivals) throw new StudioError("invalid_input", reviewNotices.two_pins({ takes: rivals }));
  return takes.flatMap((take) => markTake(tx, take, verdict));
}

/**
 * Circles, pins or rejects a Take. NG and the two good marks clear each other, and a Shot has one pin. Returns the
 * Takes that lost theirs to this one.
 */
export function markTake(tx: Transaction, take: Take, { circled, pinned, ng }: Verdict): Take[] {
  const isGood = circled || pinned;
  if (isGood && ng) {
    throw new StudioError("invalid_input", reviewNotices.good_and_ng());
  }
  if (isGood && !playedRendition(tx.film, take)) throw nothingToWatch(tx.film, take);
  const marks = marksOf(tx.film, take);
  changeMarks(tx, take, {
    circled: !ng && (circled ?? marks.circled),
    pinned: !ng && (pinned ?? marks.pinned),
    ng: !isGood && (ng ?? marks.ng),
  });
  if (!pinned) return [];
  const unpinned = tx.film.takes.by("shot_id", take.shot_id)
    .filter((other) => other.id !== take.id && marksOf(tx.film, other).pinned);
  for (const other of unpinned) changeMarks(tx, other, { pinned: false });
  return unpinned;
}

/** Silences a Take's Stale reasons until their sources move again, and returns how many there were. */
export function acceptStale(tx: Transaction, take: Take, options: StaleOptions): number {
  const reasons = staleReasons(tx.film, take, options).length;
  if (reasons > 0) changeMarks(tx, take, { accepted_stale: acceptedStale(tx.film, take, options) });
  return reasons;
}

/** Nothing false or empty is stored, so saying again what is already so makes no undo step. */
export function changeMarks(tx: Transaction, take: Take, fields: Partial<TakeMarks>): void {
  const said = Object.entries({ ...marksOf(tx.film, take), ...fields })
    .filter(([, value]) => value && (typeof value !== "object" || Object.keys(value).length > 0));
  if (said.every(([field]) => field === "id")) tx.remove("take_marks", take.id);
  else tx.put("take_marks", { ...Object.fromEntries(said), id: take.id });
}

/** The refusal of anything that needs a Take's video while it has none. */
export function nothingToWatch(film: Film, take: Take): StudioError {
  const status = takeStatus(film, take);
  const notice = status === "finished"
    ? reviewNotices.take_purged({ take })
    : reviewNotices.take_not_rendered({ take, status });
  return new StudioError("refused", notice);
}
