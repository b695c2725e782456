import type { Film } from "../../model/film.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { pendingJobs } from "../takes/take_status.ts";
import { changedSinceLock, lockableTiles } from "./lock_snapshot.ts";

/** `changed` is locked, with current versions that production does not use yet. */
export type SetState = "empty" | "pending" | "unlocked" | "locked" | "changed";

export function setState(film: Film, set: ReferenceSet): SetState {
  if (set.tiles.some((tile) => pendingJobs(film, tile.id).length > 0)) return "pending";
  if (set.active_lock_id) return changedSinceLock(film, set) ? "changed" : "locked";
  return lockableTiles(film, set).length > 0 ? "unlocked" : "empty";
}
