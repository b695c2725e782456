import { type Mend, mendedBy, type Remedy } from "../../../notices/fix.ts";
import type { Film } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { lockableTiles } from "../references/lock_snapshot.ts";
import { pendingJobs } from "../takes/take_status.ts";

/** The next step on the way to locking a Reference set. */
export function lockingFix(film: Film, set: ReferenceSet): Required<Mend> {
  if (lockableTiles(film, set).length > 0) {
    return mendedBy("Lock it", "lock_reference_set", { reference_set: set.id });
  }
  const jobIds = set.tiles.flatMap((tile) => pendingJobs(film, tile.id)).map((job) => job.id);
  return jobIds.length > 0 ? waitingFix(jobIds) : remakingFix(set);
}

export function waitingFix(job_ids: readonly string[]): Required<Mend> {
  return {
    fix: { tool: "wait_for_jobs", arguments: { job_ids } },
    remedy: { label: "See the queue", place: { screen: "queue" } },
  };
}

/** Gives a Reference set a new version of a Tile. The window leads to the Tile, where the cost is shown first. */
export function remakingFix(set: ReferenceSet, tile = set.tiles[0]?.name): Required<Mend> {
  const link = (label: string): Remedy => ({
    label,
    place: { screen: "references", entity: set.owner_id, set: set.id, ...tile && { tile } },
  });
  if (isId("character", set.owner_id) || set.voice) {
    const fix = { tool: "import_voice_clip", arguments: { owner: set.owner_id, path: "‹audio file›" } };
    return { fix, remedy: link("Add a voice") };
  }
  const args = {
    owner: set.owner_id,
    ...(set.lighting_id && { lighting: set.lighting_id }),
    ...(set.setting && { setting: set.setting }),
    tile,
  };
  return { fix: { tool: "generate_tile", arguments: args }, remedy: link("Add a picture") };
}
