import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { TakeMarks } from "../../model/take_marks.ts";
import type { Transaction } from "../../model/transaction.ts";
import { marksOf, playedRendition } from "./played_take.ts";
import { takeStatus } from "./take_status.ts";

export type Verdict = Pick<TakeMarks, "circled" | "pinned" | "ng">;

/**
 * Circles, pins or rejects a Take. NG and the two good marks clear each other, and a Shot has one pin. Returns the
 * Takes that lost theirs to this one.
 */
export function markTake(tx: Transaction, take: Take, { circled, pinned, ng }: Verdict): Take[] {
  const isGood = circled || pinned;
  if (isGood && ng) {
    throw new StudioError("invalid_input", "A Take cannot be NG and also circled or pinned. Give one or the other.");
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
  const why = status === "queued" || status === "running"
    ? `is still ${status}. Wait for it with wait_for_jobs`
    : status === "finished"
    ? "was purged. Render it again with retry_takes and rebuild"
    : `${status === "failed" ? "failed" : "was cancelled"}. Render it again with retry_takes`;
  return new StudioError("refused", `Take ${take.label} has no Rendition: it ${why}.`);
}
