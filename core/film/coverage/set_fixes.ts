import type { Film } from "../../model/film.ts";
import { isId } from "../../model/ids.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { lockableTiles } from "../references/lock_snapshot.ts";
import { pendingJobs } from "../takes/take_status.ts";
import type { Fix } from "./notice.ts";

/** The next call on the way to locking a Reference set. */
export function lockingFix(film: Film, set: ReferenceSet): Fix {
  if (lockableTiles(film, set).length > 0) {
    return { tool: "lock_reference_set", arguments: { reference_set: set.id } };
  }
  const jobs = set.tiles.flatMap((tile) => pendingJobs(film, tile.id));
  if (jobs.length > 0) return { tool: "wait_for_jobs", arguments: { job_ids: jobs.map((job) => job.id) } };
  return remakingFix(set);
}

/** The call that gives a Reference set a new version of a Tile. */
export function remakingFix(set: ReferenceSet, tile = set.tiles[0]?.name): Fix {
  if (isId("character", set.owner_id)) {
    return { tool: "import_voice_clip", arguments: { owner: set.owner_id, path: "‹audio file›" } };
  }
  return {
    tool: "generate_tile",
    arguments: {
      owner: set.owner_id,
      ...(set.lighting_id && { lighting: set.lighting_id }),
      ...(set.setting && { setting: set.setting }),
      tile,
    },
  };
}
