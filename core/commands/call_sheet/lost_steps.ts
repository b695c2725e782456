import { Notice } from "../../../notices/notice.ts";
import { playedRendition } from "../../film/takes/played_take.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { Take } from "../../model/take.ts";
import type { Ordering } from "../../render/orders/ordering.ts";
import { planTakeRetry } from "../../render/orders/retry.ts";
import type { Venue } from "../../render/orders/stuck_work.ts";
import { MAX_IN_BULK, type NextStep, step } from "./next_step.ts";
import { steps } from "./step_notices.ts";

/** The way back for played Takes whose video is gone. */
export function lostSteps(ordering: Ordering, lost: readonly Take[], venue: Venue): NextStep[] {
  const { film } = ordering.project;
  const waiting = lost.filter((take) => pendingJobs(film, take.id).length === 0);
  if (waiting.length === 0) return [];
  const canRebuild = (take: Take): boolean =>
    (venue !== "rehearsal" || playedRendition(film, take)?.rehearsal === true) &&
    !(planTakeRetry(ordering, take, { rebuild: true, isNamed: true }) instanceof Notice);
  const some = waiting.slice(0, MAX_IN_BULK);
  const rebuilt = some.filter(canRebuild);
  const count = waiting.length;
  return rebuilt.length > 0
    ? [step("retry_takes", { takes: labels(rebuilt), rebuild: true }, steps.lost_takes({ count, first: rebuilt[0] }))]
    : [step("mark_takes", { takes: labels(some), ng: true }, steps.lost_for_good({ count, first: some[0] }))];
}

function labels(takes: readonly Take[]): string[] {
  return takes.map(({ label }) => label);
}
