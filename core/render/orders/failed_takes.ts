import type { Notice } from "../../../notices/notice.ts";
import { latestRender, takeStatus } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { orderRefusals } from "./order_notices.ts";

export function wasNeverRendered(film: Film, take: Take): boolean {
  return ["failed", "cancelled"].includes(takeStatus(film, take));
}

/** Why a Take is not to be deleted. One whose render may be waiting on a host goes only when it is named. */
export function reasonToKeep(film: Film, take: Take, { isNamed }: { isNamed: boolean }): Notice | undefined {
  if (!wasNeverRendered(film, take)) return orderRefusals.not_failed({ remove: take, status: takeStatus(film, take) });
  const attempt = isNamed ? undefined : latestRender(film, take)?.uncollected;
  return attempt && orderRefusals.uncollected({ take, host: attempt.host });
}

export function deleteFailedTake(tx: Transaction, { id }: Take): void {
  const { film } = tx;
  // Its Jobs stay, because a host that is away may still have to be told to stop one.
  for (const job of film.jobs.by("subject_id", id)) tx.patch("jobs", job.id, { dismissed: true });
  const { reroll_of } = film.takes.require(id);
  for (const reroll of film.takes.by("reroll_of", id)) tx.patch("takes", reroll.id, { reroll_of });
  tx.remove("takes", id);
}
