import type { Film } from "../../model/film.ts";
import type { ReferenceSetId, SceneId, VersionId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import { distinctSets } from "../references/location_sets.ts";
import { lockableTiles } from "../references/lock_snapshot.ts";
import { sceneSets, sceneVoices } from "../references/scene_sets.ts";
import { type SetState, setState } from "../references/set_state.ts";
import { setKind } from "../references/sets.ts";
import { productionScenes } from "../script_order.ts";

const setsOfScene = memoized((film, sceneId: SceneId) => {
  const scene = film.scenes.require(sceneId);
  return [...sceneSets(film, scene), ...sceneVoices(film, scene)];
});

/** The pictures and voices that the Scenes in production draw on. */
export const neededSets: (film: Film) => readonly ReferenceSet[] = memoized((film) =>
  distinctSets(productionScenes(film).flatMap(({ id }) => setsOfScene(film, id)))
);

/** The Reference sets that the film needs, by state. For a real host, a set of stand-ins is as good as empty. */
export function referenceProgress(film: Film, realHost: boolean): Record<SetState, ReferenceSet[]> {
  const sets = neededSets(film);
  const byState = Object.groupBy(sets, (set) => realHost ? stateForRealHost(film, set) : setState(film, set));
  // A voice is optional, and cannot be generated.
  const empty = byState.empty?.filter((set) => setKind(set) !== "voice") ?? [];
  return { pending: [], unlocked: [], locked: [], changed: [], ...byState, empty };
}

/** The Scenes in production that draw on any of these sets. */
export function scenesDrawingOn(film: Film, sets: ReadonlySet<ReferenceSetId>): Set<SceneId> {
  const ids = sets.size === 0 ? [] : productionScenes(film).map(({ id }) => id);
  return new Set(ids.filter((id) => setsOfScene(film, id).some((set) => sets.has(set.id))));
}

function stateForRealHost(film: Film, set: ReferenceSet): SetState {
  const hasStandIn = (tiles: readonly { version_id: VersionId }[] = []): boolean =>
    tiles.some(({ version_id }) => film.versions.get(version_id)?.rehearsal);
  const state = setState(film, set);
  const lock = film.locks.get(set.active_lock_id);
  if (state === "pending" || (lock && !hasStandIn(lock.tiles))) return state;
  return state === "empty" || hasStandIn(lockableTiles(film, set)) ? "empty" : "unlocked";
}
